#include "games/nim/ui/table_layout.h"

#include <algorithm>
#include <bit>

namespace parlour {
namespace {

int dividedUp(int count, int by)
{
    return (count + by - 1) / by;
}

QRect centredOn(QPoint centre, int width, int height)
{
    return {centre.x() - width / 2, centre.y() - height / 2, width, height};
}

} // namespace

TableLayout::TableLayout(QSize size, int footer, const nim::Position &start, bool forCoach)
    : bounds({}, size), unit(std::max(14, 4 + std::min(size.width() / 50, size.height() / 30)))
{
    const int side = unit * 11 / 2;
    felt = bounds.adjusted(side, unit * 3 / 2, -side, -footer - unit / 2);
    heading = centredOn({felt.center().x(), felt.top()}, bounds.width() - unit, unit * 5 / 2);
    plaque = centredOn(heading.center(), unit * 13, unit * 2);
    caption =
        centredOn({felt.center().x(), felt.bottom() - unit * 5 / 4}, felt.width() - 2 * unit, unit * 5 / 4);

    QRect area = felt.adjusted(unit, unit * 5 / 4, -unit, -unit * 2);
    if (forCoach && start.heaps.size() > 1) {
        const int largestRemainder = std::min(std::ranges::max(start.heaps), start.limit);
        bits = static_cast<int>(std::bit_width(static_cast<unsigned>(largestRemainder)));
        bitWidth = std::min(unit * 3 / 2, area.width() * 2 / 5 / bits);
        area.adjust(0, unit, -bits * bitWidth - unit / 2, -unit);
    }
    arrangeHeaps(area, start, forCoach ? start.limit + 1 : 1);
}

/// Finds the largest pieces with which every heap fits.
void TableLayout::arrangeHeaps(QRect area, const nim::Position &start, int group)
{
    const int heaps = static_cast<int>(start.heaps.size());
    const int largest = std::ranges::max(start.heaps);
    const int labelWidth = heaps > 1 ? unit * 4 : 0;
    const int width = area.width() - labelWidth;
    const int shortest = std::min(unit * 2, area.height() / heaps);
    int height = 0;
    for (cell = unit * 9 / 2; cell > 0; --cell) {
        const int fitting = std::max(1, width / cell);
        // Rows come out even, and end with a group unless that would waste most of the felt.
        const int step = group <= fitting || group <= 8 ? group : 1;
        const int widest = largest <= fitting ? largest : std::max(step, fitting / step * step);
        columns = std::min(widest, dividedUp(dividedUp(largest, dividedUp(largest, widest)), step) * step);
        height = 0;
        for (const int pieces : start.heaps)
            height += laneHeight(pieces, shortest);
        // Several heaps read best as one row each, which is worth somewhat smaller pieces.
        const bool wrapsNeedlessly = heaps > 1 && columns < largest && width / largest >= unit * 5 / 4;
        if ((columns <= fitting && height <= area.height() && !wrapsNeedlessly) || cell == 1)
            break;
    }

    const int left = area.left() + labelWidth + (heaps > 1 ? 0 : (width - columns * cell) / 2);
    int top = area.top() + (area.height() - height) / 2;
    for (const int pieces : start.heaps) {
        const QRect lane(area.left(), top, area.width(), laneHeight(pieces, shortest));
        lanes.push_back(
            {lane, {left, top + (lane.height() - dividedUp(pieces, columns) * cell) / 2}, pieces - 1});
        if (group > 1 && pieces > columns) // Groups count from the end, so the last row is the full one.
            lanes.back().lastCell = dividedUp(pieces, columns) * columns - 1;
        top += lane.height();
    }
}

int TableLayout::laneHeight(int pieces, int shortest) const
{
    return std::max(shortest, dividedUp(pieces, columns) * cell + unit / 3);
}

TableLayout::Seat TableLayout::seat(nim::Side side) const
{
    const int x = side == nim::Side::Home ? felt.left() / 2 : (felt.right() + bounds.right()) / 2;
    const int y = felt.center().y();
    return {centredOn({x, y - unit * 13 / 2}, unit * 5, unit * 5 / 4),
            centredOn({x, y - unit * 4}, unit * 7 / 2, unit * 7 / 2),
            centredOn({x, y - unit * 5 / 4}, unit * 5, unit * 3 / 2),
            centredOn({x, y + unit * 5 / 2}, unit * 9 / 2, unit * 9 / 2),
            centredOn({x, y + unit * 5}, unit * 4, unit * 3 / 2)};
}

QRect TableLayout::cellOf(Spot spot) const
{
    const auto [row, column] = std::div(lanes[spot.heap].lastCell - spot.piece, columns);
    return {lanes[spot.heap].origin + QPoint(column, row) * cell, QSize(cell, cell)};
}

std::optional<TableLayout::Spot> TableLayout::spotAt(QPoint point) const
{
    for (int heap = 0; heap < std::ssize(lanes); ++heap) {
        const QPoint within = point - lanes[heap].origin;
        const int piece = lanes[heap].lastCell - within.y() / cell * columns - within.x() / cell;
        if (lanes[heap].area.contains(point) && within.x() >= 0 && within.y() >= 0 &&
            within.x() < columns * cell && piece >= 0)
            return Spot{heap, piece};
    }
    return std::nullopt;
}

std::vector<QRect> TableLayout::runOf(int heap, int firstPiece, int count) const
{
    std::vector<QRect> rows;
    const int end = firstPiece + count;
    for (int piece = firstPiece; piece < end;) {
        const int rowEnd = std::min(end, piece + (lanes[heap].lastCell - piece) % columns + 1);
        rows.push_back(cellOf({heap, piece}) | cellOf({heap, rowEnd - 1}));
        piece = rowEnd;
    }
    return rows;
}

QRect TableLayout::binaryColumn(int bit) const
{
    const int left = lanes.front().area.right() + unit / 2 + (bits - 1 - bit) * bitWidth;
    return {QPoint(left, lanes.front().area.top() - unit),
            QPoint(left + bitWidth - 1, lanes.back().area.bottom() + unit)};
}

} // namespace parlour
