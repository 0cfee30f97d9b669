#pragma once

#include "base/rules/random.h"
#include "games/nim/rules/position.h"

namespace parlour::nim {

/// In order of strength, which is what the ranking compares. A second player has none.
enum class Opponent { Person, Easy, Medium, Perfect, Classic };

/// A winning move, or else as many as possible from the largest heap. The game must not be over.
Move bestMove(const Position &position);

/// The move of a computer opponent. Classic and Perfect draw nothing. The game must not be over.
Move computerMove(Opponent opponent, const Position &position, Random &random);
/// A winning move. Without one it is any move, but not one that loses at once while there are others.
Move ladderMove(const Position &position, Random &random);

} // namespace parlour::nim
