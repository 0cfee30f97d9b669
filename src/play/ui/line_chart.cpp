#include "play/ui/line_chart.h"

#include "base/text_format.h"

#include "kit/gentle.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "players/ui/avatar.h"

#include <QPainter>

namespace parlour {
namespace {

/// The smallest of 1, 2, 5, 10, 20… that cuts the span into no more than that many parts.
qint64 tickFor(qreal span, qreal parts)
{
    for (qint64 power = 1;; power *= 10) {
        for (const qint64 digit : {1, 2, 5}) {
            if (static_cast<qreal>(digit * power) * std::max(parts, 1.0) >= span)
                return digit * power;
        }
    }
}

} // namespace

void LineChart::setLines(std::vector<Series> lines)
{
    m_lines = std::move(lines);
    QPolygonF all{{0, 0}, {1, 1}};
    for (const Series &line : m_lines)
        all += line.scores;
    m_range = all.boundingRect();
    update();
}

QTransform LineChart::paintAxes(QPainter &painter, QRectF &plot) const
{
    const Theme &colours = theme();
    const QFont font = scaledFont(0.85);
    const QFontMetricsF metrics(font);
    const qreal line = metrics.height();
    const auto widthOf = [&](qreal value) {
        return metrics.horizontalAdvance(formatNumber(std::round(value)));
    };
    plot.adjust(std::max(widthOf(m_range.top()), widthOf(m_range.bottom())) + 8, line / 2 + 2, 0, -line - 4);
    const qreal perRound = plot.width() / m_range.width();
    const qreal perPoint = plot.height() / m_range.height();
    const QTransform map(perRound, 0, 0, -perPoint, plot.left(), plot.bottom() + m_range.top() * perPoint);

    const auto scoreTick = static_cast<qreal>(tickFor(m_range.height(), plot.height() / (line * 1.6)));
    for (auto tick = qRound64(std::ceil(m_range.top() / scoreTick));; ++tick) {
        const qreal score = static_cast<qreal>(tick) * scoreTick;
        if (score > m_range.bottom())
            break;
        const qreal y = std::round(map.map(QPointF(0, score)).y());
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), colours.line);
        paintText(painter, {0, y - line / 2, plot.left() - 6, line}, formatNumber(score), font, colours.muted,
                  Qt::AlignRight);
    }
    const qint64 roundTick = tickFor(m_range.width(), plot.width() / (widthOf(m_range.right()) + 22));
    for (qint64 round = 0; round <= qRound64(m_range.right()); round += roundTick) {
        const qreal x = plot.left() + static_cast<qreal>(round) * perRound;
        paintText(painter, {x - 60, plot.bottom() + 4, 120, line}, formatNumber(round), font, colours.muted,
                  Qt::AlignHCenter);
    }
    return map;
}

void LineChart::paintEvent(QPaintEvent * /*event*/)
{
    if (m_lines.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QFont font = scaledFont(0.9, QFont::Bold);
    const qreal pitch = QFontMetricsF(font).height() + 3;
    qreal longestName = 0;
    for (const Series &line : m_lines)
        longestName = std::max(longestName, QFontMetricsF(font).horizontalAdvance(line.player.name));
    QRectF plot = QRectF(rect()).adjusted(
        0, 0, m_lines.size() == 1 ? -2 * pitch : -std::min(width() * 0.38, longestName + pitch + 18), 0);
    const QTransform map = paintAxes(painter, plot);

    // The names stand in ranking order, each as near to the end of its line as the others allow.
    const int count =
        std::min(static_cast<int>(m_lines.size()), hidesLowRanks(*this) ? gentleRanks : maxLines);
    qreal y = -pitch / 2;
    for (int index = 0; index < count; ++index) {
        const Series &line = m_lines[index];
        const QPolygonF points = map.map(line.scores);
        const qreal lowest = plot.bottom() - (count - 1 - index) * pitch;
        y = std::max(y + pitch, std::min(points.back().y(), lowest));
        const QRectF avatar = squareAt({plot.right() + 12 + pitch / 2, y}, std::round(pitch - 2));

        painter.setPen(QPen(line.colour, index == 0 ? 3 : 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
        painter.setBrush(line.colour);
        painter.drawEllipse(points.back(), 2, 2);
        if (m_lines.size() == 1)
            break;
        painter.setPen(QPen(line.colour, 1));
        painter.drawLine(points.back(), QPointF(avatar.left(), y));
        art::paint(painter, art::avatar(line.player), avatar);
        paintText(painter, {avatar.topRight() + QPointF(4, 0), QPointF(width(), avatar.bottom())},
                  line.player.name, font, theme().text);
    }
}

} // namespace parlour
