#include "kit/plot.h"

#include "base/text_format.h"
#include "kit/art.h"
#include "kit/painting.h"

#include <QPainter>

namespace parlour {
namespace {

using Style = Plot::Series::Style;

/// The points are the painter's own. A bar is `wide`, and stands on the `floor`.
void paintSeries(QPainter &painter, Style style, const QColor &colour, const QPolygonF &points, qreal dot,
                 qreal wide, qreal floor)
{
    const qreal line = std::clamp(dot / 2.5, 2.0, painter.font().pixelSize() / 3.0 + 2);
    painter.setPen(QPen(colour, line, style == Style::Dashes ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap,
                        Qt::RoundJoin));
    if (style == Style::Line || style == Style::Dashes) {
        // Stroke by stroke: one long wide path takes far longer.
        for (qsizetype index = 1; index < points.size(); ++index)
            painter.drawLine(points[index - 1], points[index]);
        return;
    }
    for (qsizetype index = 0; index < points.size(); index += style == Style::Ranges ? 2 : 1) {
        const QPointF at = points[index];
        const QRectF square = squareAt(at, dot * 0.75);
        const QPointF side(wide / 2, 0);
        if (style == Style::Dots)
            paintBox(painter, squareAt(at, dot), dot / 2, colour);
        else if (style == Style::Crosses)
            painter.drawLines(QList<QPointF>{square.topLeft(), square.bottomRight(), square.topRight(),
                                             square.bottomLeft()});
        else if (style == Style::Levels)
            painter.drawLine(at - side, at + side);
        else if (style == Style::Bars)
            painter.fillRect(QRectF(at - side * 0.55, QPointF(at.x() + wide * 0.275, floor)), colour);
        else
            painter.fillRect(QRectF(at - side, points[index + 1] + side), withAlpha(colour, 0.35));
    }
}

/// Brings the series' mapped points down to the top, and writes the value over each dot that was above it.
void pinToTop(QPainter &painter, const Plot::Series &series, QPolygonF &points, qreal top, qreal em,
              const Theme &colours)
{
    QRectF lastValue;
    for (qsizetype index = 0; index < points.size(); ++index) {
        QPointF &point = points[index];
        const QRectF place(point.x() - em * 1.4, top - em * 1.2, em * 2.8, em);
        if (series.style == Style::Dots && point.y() < top - 1 && !place.intersects(lastValue))
            paintFitted(painter, lastValue = place, formatNumber(series.points[index].y()),
                        sceneFont(em * 0.8), colours.text);
        point.ry() = std::max(point.y(), top);
    }
}

void paintLegend(QPainter &painter, const Plot &plot, QRectF row, qreal em, const Theme &colours)
{
    const auto widthOf = [](const Plot::Series &series, qreal type) {
        return series.name.isEmpty()
                   ? 0
                   : QFontMetricsF(sceneFont(type, QFont::Normal)).horizontalAdvance(series.name) +
                         type * 2.4;
    };
    qreal wanted = 1;
    for (const Plot::Series &series : plot.series)
        wanted += widthOf(series, em * 0.85);
    const qreal type = std::floor(em * 0.85 * std::min(1.0, row.width() / wanted));
    for (const Plot::Series &series : plot.series) {
        if (series.name.isEmpty())
            continue;
        const QPointF key(row.left() + type * 0.6, row.center().y());
        const bool isLine = series.style == Style::Line || series.style == Style::Dashes;
        const QPointF reach = isLine ? QPointF(type / 2, 0)
                              : series.style == Style::Ranges || series.style == Style::Bars
                                  ? QPointF(0, type * 0.4)
                                  : QPointF();
        paintSeries(painter, series.style, series.colour.isValid() ? series.colour : colours.text,
                    QPolygonF{key - reach, key + reach}, type * 0.6, type, key.y() + type * 0.4);
        paintText(painter,
                  {row.left() + type * 1.5, row.top(), widthOf(series, type) - type * 2, row.height()},
                  series.name, sceneFont(type, QFont::Normal), colours.text);
        row.setLeft(row.left() + widthOf(series, type));
    }
}

void paintAxes(QPainter &painter, const Plot &plot, const QRectF &area, const QTransform &map, qreal em,
               const Theme &colours)
{
    const QFont font = sceneFont(em * 0.85, QFont::Normal);
    const QRectF &range = plot.range;
    painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 2), colours.outline);
    const qint64 up = tickFor(range.height(), area.height() / (em * 2));
    for (qint64 value = qCeil(range.top() / qreal(up)) * up; plot.hasYAxis && qreal(value) <= range.bottom();
         value += up) {
        const qreal y = std::round(map.map(QPointF(0, qreal(value))).y());
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), colours.line);
        paintText(painter, {area.left() - em * 8.4, y - em / 2, em * 8, em}, formatNumber(value), font,
                  colours.muted, Qt::AlignRight);
    }
    for (int index = 0; const Plot::Category &category : plot.categories) {
        QRectF label(map.map(QPointF(index++ - 0.5, 0)).x(), area.bottom() + em * 0.3, map.m11(), em * 1.5);
        if (!category.picture.isEmpty()) {
            art::paint(painter, category.picture, label.adjusted(0, 0, 0, em * 0.3));
            label = label.adjusted(1, em * 1.8, -1, em * 2.6);
        }
        paintParagraph(painter, label, category.text, sceneFont(em * 0.9), colours.text,
                       Qt::AlignHCenter | Qt::AlignTop);
    }
    const qreal widest = QFontMetricsF(font).horizontalAdvance(formatNumber(range.right())) + em;
    const qint64 across = tickFor(range.width(), area.width() / widest);
    for (qint64 value = qCeil(range.left() / qreal(across)) * across;
         plot.categories.empty() && qreal(value) <= range.right(); value += across)
        paintText(
            painter,
            {map.map(QPointF(qreal(value), 0)).x() - widest / 2, area.bottom() + em * 0.2, widest, em * 1.1},
            formatNumber(value), font, colours.muted, Qt::AlignHCenter);
}

} // namespace

qint64 tickFor(qreal span, qreal parts)
{
    for (qint64 power = 1;; power *= 10) {
        for (const qint64 digit : {1, 2, 5}) {
            if (static_cast<qreal>(digit * power) * std::max(parts, 1.0) >= span)
                return digit * power;
        }
    }
}

void Plot::paint(QPainter &painter, const QRectF &box, qreal em, const Theme &colours) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF area = box;
    const auto takeTop = [&](qreal height) {
        area.setTop(area.top() + height);
        return QRectF(box.left(), area.top() - height, box.width(), height);
    };
    if (!title.isEmpty())
        paintFitted(painter, takeTop(em * 1.6), title, sceneFont(em * 1.15), colours.text);
    if (std::ranges::any_of(series, [](const Series &each) { return !each.name.isEmpty(); }))
        paintLegend(painter, *this, takeTop(em * 1.4), em, colours);
    if (!xTitle.isEmpty()) {
        area.setBottom(area.bottom() - em * 1.2);
        paintFitted(painter, {box.left(), area.bottom(), box.width(), em * 1.2}, xTitle,
                    sceneFont(em * 0.85, QFont::Normal), colours.muted);
    }
    const QFontMetricsF figures(sceneFont(em * 0.85));
    const qreal yLabels = std::max(figures.horizontalAdvance(formatNumber(qRound64(range.bottom()))),
                                   figures.horizontalAdvance(formatNumber(qRound64(range.top()))));
    const bool hasPictures = !categories.empty() && !categories.front().picture.isEmpty();
    area.adjust(hasYAxis ? yLabels + em * 0.6 : em, em * 1.2, -em * 1.4, -em * (hasPictures ? 4.5 : 1.8));
    const qreal perX = area.width() / range.width();
    const qreal perY = area.height() / range.height();
    const QTransform map(perX, 0, 0, -perY, area.left() - range.left() * perX,
                         area.bottom() + range.top() * perY);
    paintAxes(painter, *this, area, map, em, colours);
    for (const Series &each : series) {
        QPolygonF points = map.map(each.points);
        painter.save();
        if (each.style == Style::Line)
            painter.setClipRect(area.adjusted(-em, -2, em, em), Qt::IntersectClip);
        else
            pinToTop(painter, each, points, area.top(), em, colours);
        painter.setFont(sceneFont(em));
        const bool isDots = each.style == Style::Dots || each.style == Style::Crosses;
        paintSeries(painter, each.style, each.colour.isValid() ? each.colour : colours.text, points,
                    isDots ? std::min(em * dotSize, categories.empty() ? em : perX * 0.8) : em / 2,
                    perX * 0.8, area.bottom());
        painter.restore();
    }
}

void PlotView::setPlots(std::vector<Plot> plots)
{
    m_plots = std::move(plots);
    update();
}

void PlotView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const qreal wide = width() / std::max<qreal>(1, static_cast<qreal>(m_plots.size()));
    const qreal em = std::max(fontInfo().pixelSize() * 0.9, std::min(height() / 19.0, wide / 20));
    for (int index = 0; const Plot &plot : m_plots)
        plot.paint(painter, {wide * index++ + 4, 0, wide - 8, static_cast<qreal>(height())}, em, theme());
}

} // namespace parlour
