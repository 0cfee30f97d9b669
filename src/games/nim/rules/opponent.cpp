#include "games/nim/rules/opponent.h"

#include <algorithm>

namespace parlour::nim {
namespace {

/// Random, but it takes a win that is one move away.
Move easyMove(const Position &position, Random &random)
{
    const std::vector<Move> moves = position.moves();
    const int leftToWin = position.ending == Ending::LastWins ? 0 : 1;
    const auto finisher = std::ranges::find(moves, position.piecesLeft() - leftToWin, &Move::count);
    return finisher != moves.end() ? *finisher : moves[random.below(static_cast<int>(moves.size()))];
}

} // namespace

Move bestMove(const Position &position)
{
    const auto largest = static_cast<int>(std::ranges::max_element(position.heaps) - position.heaps.begin());
    return position.winningMove().value_or(Move{largest, position.maxFrom(largest)});
}

Move computerMove(Opponent opponent, const Position &position, Random &random)
{
    const bool careless =
        opponent == Opponent::Easy || (opponent == Opponent::Medium && random.below(10) >= 7);
    return careless ? easyMove(position, random) : bestMove(position);
}

} // namespace parlour::nim
