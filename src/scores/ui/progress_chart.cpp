#include "scores/ui/progress_chart.h"

#include "base/text_format.h"
#include "kit/chart_ticks.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QPainter>

#include <cmath>

namespace parlour {

void ProgressChart::setPoints(const QList<QPointF> &points)
{
    m_points = points;
    setAccessibleDescription(
        points.isEmpty() ? QString()
                         : tr("It starts at %1 and ends at %2.")
                               .arg(formatNumber(points.first().y()), formatNumber(points.last().y())));
    update();
}

void ProgressChart::paintEvent(QPaintEvent * /*event*/)
{
    if (m_points.isEmpty())
        return;
    const Theme &colours = theme();
    const QRectF data = QPolygonF(m_points).boundingRect();
    const auto step =
        static_cast<qreal>(tickFor(std::max(data.bottom(), 0.0) - std::min(data.top(), 0.0), 5));
    const int lowest = std::min(qFloor(data.top() / step), 0);
    const int highest = std::max(qCeil(data.bottom() / step), lowest + 1);
    const qreal bottom = lowest * step;
    const qreal top = std::max(highest * step, 0.0);

    const QFont font = scaledFont(0.85);
    const QFontMetricsF metrics(font);
    const qreal line = metrics.height();
    const qreal labels = std::max(metrics.horizontalAdvance(formatNumber(top)),
                                  metrics.horizontalAdvance(formatNumber(bottom)));
    const QRectF plot = QRectF(rect()).adjusted(labels + line, line / 2 + 2, -1.5 * line, -1.6 * line);
    const auto place = [&](qreal x, qreal y) {
        const qreal along = data.width() > 0 ? (x - data.left()) / data.width() : 0.5;
        return QPointF(plot.left() + along * plot.width(),
                       plot.bottom() - (y - bottom) / (top - bottom) * plot.height());
    };

    QPainter painter(this);
    for (int mark = lowest; mark * step <= top; ++mark) {
        const qreal y = std::round(place(0, mark * step).y());
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), colours.line);
        paintText(painter, {0, y - line / 2, labels + 2, line}, formatNumber(mark * step), font,
                  colours.muted, Qt::AlignRight);
    }
    const auto stride =
        static_cast<qreal>(tickFor(data.width(), std::max(1, qFloor(plot.width() / (4 * line)))));
    for (int mark = qCeil(data.left() / stride); mark * stride <= data.right(); ++mark) {
        paintText(painter, {place(mark * stride, 0).x() - 3 * line, height() - line, 6 * line, line},
                  formatNumber(mark * stride), font, colours.muted, Qt::AlignHCenter);
    }

    QPolygonF curve;
    for (const QPointF &point : std::as_const(m_points))
        curve += place(point.x(), point.y());
    QLinearGradient wash(plot.topLeft(), plot.bottomLeft());
    wash.setColorAt(0, withAlpha(colours.accent, 0.3));
    wash.setColorAt(1, withAlpha(colours.accent, 0.03));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(QPolygonF(curve) << place(data.right(), 0) << place(data.left(), 0));
    painter.setPen(QPen(colours.accent, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);
    painter.setBrush(colours.card);
    if (plot.width() / static_cast<qreal>(curve.size()) > line) {
        for (const QPointF &point : std::as_const(curve))
            painter.drawEllipse(point, 3, 3);
    }
    painter.setPen(QPen(colours.card, 2));
    painter.setBrush(colours.primary);
    painter.drawEllipse(curve.last(), 6, 6);
}

} // namespace parlour
