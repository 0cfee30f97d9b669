#include "games/studio/ui/race_layout.h"

#include "games/studio/ui/studio_art.h"
#include "kit/painting.h"

namespace parlour {
namespace {

constexpr qreal columnGap = 8;

} // namespace

RaceLayout::RaceLayout(const QSizeF &size, int seatCount, int scrollBarWidth, qreal least) : minType(least)
{
    const qreal tightestPitch = std::max(22.0, least * 1.2);
    const qreal scrollingPitch = std::max(29.0, least * 1.4);
    const qreal narrowestLane = std::max(310.0, least * 18);
    const qreal margin = marginOf(size);
    const qreal share = seatCount > 12 ? 0.22 : 0.27;
    const qreal stage =
        std::round(std::clamp(std::min(size.height() * share, size.width() / 4.7), 100.0, 230.0));
    const qreal gap = std::round(margin * 0.8);
    const qreal stageWidth = std::min(size.width() - 2 * margin, stage * 5.6);
    die = {std::round((size.width() - stageWidth) / 2), margin, stage, stage};
    shelf = {0, margin, std::max(204.0, std::round(stage * 1.8)), stage};
    shelf.moveRight(size.width() - die.left());
    board = {QPointF(die.right() + gap, margin), QPointF(shelf.left() - gap, shelf.bottom())};
    lanes = {QPointF(margin, die.bottom() + margin), QPointF(size.width() - margin, size.height() - margin)};

    const auto pitchWith = [&](int count) {
        return lanes.height() / std::max(1, (seatCount + count - 1) / count);
    };
    const int maxColumns = std::clamp(static_cast<int>(lanes.width() / narrowestLane), 1, 3);
    while (columns < maxColumns && pitchWith(columns) < (columns == 1 ? scrollingPitch : tightestPitch))
        ++columns;
    if (pitchWith(columns) >= tightestPitch) {
        rows = (seatCount + columns - 1) / columns;
        lanesInView = seatCount;
    } else {
        columns = 1;
        const qreal wanted = std::max(scrollingPitch, lanes.height() / 18);
        lanesInView = rows = std::min(seatCount, std::max(1, static_cast<int>(lanes.height() / wanted)));
        lanes.setWidth(lanes.width() - scrollBarWidth - 4);
    }
    pitch = std::min(lanes.height() / std::max(rows, 1), lanes.width() / columns / 7);
}

QRectF RaceLayout::lane(int slot) const
{
    const qreal width = std::floor((lanes.width() - (columns - 1) * columnGap) / columns);
    const qreal gap = std::clamp(pitch / 10, 2.0, 10.0);
    const int column = slot / rows;
    return {lanes.left() + column * (width + columnGap), std::round(lanes.top() + (slot % rows) * pitch),
            width, std::round(pitch - gap)};
}

QRectF RaceLayout::shelfCell(studio::Treasure treasure) const
{
    const qreal padding = shelf.height() * 0.04;
    const QSizeF cell((shelf.width() - 2 * padding) / 3, (shelf.height() - 2 * padding) / 2);
    const auto [row, column] = std::div(static_cast<int>(treasure), 3);
    return {shelf.topLeft() + QPointF(padding + column * cell.width(), padding + row * cell.height()), cell};
}

QRectF RaceLayout::shelfPicture(studio::Treasure treasure) const
{
    const QRectF cell = shelfCell(treasure);
    return squareAt(cell.topLeft() + QPointF(cell.width() * 0.3, cell.height() * 0.37),
                    std::round(cell.height() * 0.58));
}

} // namespace parlour
