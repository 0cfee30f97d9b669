#pragma once

#include "base/rules/random.h"
#include "games/nim/rules/position.h"

namespace parlour::nim {

inline constexpr int maxDealt = 13;

/// A table for a short game: one heap with a small limit, or else three different heaps without one.
Position dealTable(bool hasThreeHeaps, Random &random);

/// The table with as few pieces added to its first heap, or taken from it, as let the first to move win. It
/// stays as it is where no such change helps.
Position winnableNear(const Position &start);

} // namespace parlour::nim
