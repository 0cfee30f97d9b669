#include "games/nim/rules/position.h"

#include <algorithm>
#include <numeric>

namespace parlour::nim {

bool Position::isValidStart() const
{
    const auto inRange = [](int count) { return count >= 1 && count <= maxPieces; };
    return !heaps.empty() && std::ssize(heaps) <= maxHeaps && std::ranges::all_of(heaps, inRange) &&
           inRange(limit);
}

int Position::piecesLeft() const
{
    return std::reduce(heaps.begin(), heaps.end());
}

bool Position::isLimited() const
{
    return std::ranges::max(heaps) > limit;
}

int Position::maxFrom(int heap) const
{
    return heap >= 0 && heap < std::ssize(heaps) ? std::min(limit, heaps[heap]) : 0;
}

std::vector<Move> Position::moves() const
{
    std::vector<Move> all;
    for (int heap = 0; heap < std::ssize(heaps); ++heap) {
        for (int count = 1; count <= maxFrom(heap); ++count)
            all.push_back({heap, count});
    }
    return all;
}

Position Position::after(Move move) const
{
    Position next = *this;
    next.heaps[move.heap] -= move.count;
    return next;
}

int Position::nimSum() const
{
    int sum = 0;
    for (int heap = 0; heap < std::ssize(heaps); ++heap)
        sum ^= remainder(heap);
    return sum;
}

bool Position::isDownToSingles() const
{
    return std::ranges::all_of(heaps, [this](int pieces) { return pieces % (limit + 1) <= 1; });
}

bool Position::isWinning() const
{
    if (ending == Ending::LastLoses && isDownToSingles())
        return nimSum() == 0;
    return nimSum() != 0;
}

std::optional<Move> Position::winningMove() const
{
    for (const Move move : moves()) {
        if (!after(move).isWinning())
            return move;
    }
    return std::nullopt;
}

} // namespace parlour::nim
