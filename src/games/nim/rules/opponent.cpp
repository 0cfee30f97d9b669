#include "games/nim/rules/opponent.h"

#include <algorithm>

namespace parlour::nim {
namespace {

/// A move that wins at once, if there is one.
std::optional<Move> finishingMove(const Position &position)
{
    const std::vector<Move> moves = position.moves();
    const int leftToWin = position.ending == Ending::LastWins ? 0 : 1;
    const auto found = std::ranges::find(moves, position.piecesLeft() - leftToWin, &Move::count);
    return found != moves.end() ? std::optional(*found) : std::nullopt;
}

Move anyOf(const std::vector<Move> &moves, Random &random)
{
    return moves[random.below(static_cast<int>(moves.size()))];
}

} // namespace

Move bestMove(const Position &position)
{
    const auto largest = static_cast<int>(std::ranges::max_element(position.heaps) - position.heaps.begin());
    return position.winningMove().value_or(Move{largest, position.maxFrom(largest)});
}

Move computerMove(Opponent opponent, const Position &position, Random &random)
{
    if (opponent != Opponent::Easy && (opponent != Opponent::Medium || random.below(10) < 7))
        return bestMove(position);
    const auto finishing = finishingMove(position);
    return finishing ? *finishing : anyOf(position.moves(), random);
}

Move ladderMove(const Position &position, Random &random)
{
    if (const auto winning = position.winningMove())
        return *winning;
    std::vector<Move> safe = position.moves();
    std::erase_if(safe, [&](Move move) { return finishingMove(position.after(move)).has_value(); });
    return anyOf(safe.empty() ? position.moves() : safe, random);
}

} // namespace parlour::nim
