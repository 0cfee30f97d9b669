#pragma once

#include "games/fishing/rules/habits.h"

#include <optional>
#include <vector>

namespace parlour::fishing {

inline constexpr int castsPerOuting = 10;

// Distances are in centimetres from the boat.
inline constexpr int shortestThrow = 400;
inline constexpr int longestThrow = 3000;
inline constexpr int biteRange = 220;

/// A fish before it is hooked.
struct Shadow {
    Fish fish;
    int size = 0; ///< Only a hint: neighbouring species overlap.
    int home = 0;
    int lap = 0; ///< How long it takes to swim to and fro.
    int start = 0;

    int distanceAt(int clock) const;
};

/// The nearest first.
using Shoal = std::array<Shadow, 4>;

/// How far a throw goes that was held so long. It grows, shrinks and grows again.
int reachAfter(int heldSteps);
/// Which shadow would come to a bait at that distance.
std::optional<int> shadowNear(const Shoal &shoal, int clock, int reach);

/// Casts of Angler in one water: ten, or fewer in a tournament.
struct Outing {
    Water water = Water::Lake;
    std::vector<Species> haul; ///< One for each cast thrown: Nothing, until its fish is landed.
    bool isUnhurried = false;  ///< Some of it was played with Take my time.
    std::uint64_t shoalSeed = 0;
    int length = castsPerOuting;

    int casts() const { return static_cast<int>(haul.size()); }
    bool isSpent() const { return casts() == length; }
    int score() const;
    /// What the next cast can aim at. A water's greatest prize is there for every tenth cast, and a legendary
    /// one for no other, so luck gives nobody a second.
    Shoal shoal() const;
    bool operator==(const Outing &) const = default;
};

Outing beginOuting(Water water, Random &random);
/// Counts a cast as thrown and lost, and draws the next shoal. Returns the generator for that cast alone.
Random spendCast(Outing &outing, Random &random);
/// No outing in that water scores more.
int perfectScore(Water water);

} // namespace parlour::fishing
