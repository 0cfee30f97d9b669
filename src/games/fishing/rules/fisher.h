#pragma once

#include "games/fishing/rules/waters.h"

#include <optional>
#include <vector>

namespace parlour::fishing {

inline constexpr int castsPerTrip = 20;
inline constexpr int recentCastsKept = 5; ///< The longest run that an achievement asks about.

struct Trip {
    int casts = 0;
    std::int64_t score = 0;

    bool isOver() const { return casts == castsPerTrip; }
    bool operator==(const Trip &) const = default;
};

/// Everything that the rules know of one player's fishing.
struct Fisher {
    std::int64_t score = 0;
    std::int64_t casts = 0;
    std::vector<Species> recent; ///< The latest casts, oldest first.
    std::optional<Trip> trip;    ///< The trip under way.
    std::optional<std::int64_t> bestTrip;

    bool operator==(const Fisher &) const = default;
};

/// What one cast did.
struct Cast {
    Water water = Water::Lake;
    Catch caught;
    std::optional<Trip> trip; ///< The trip that it was part of, this cast included.
};

/// Adds a catch from that water to the fisher's record, and to the trip under way.
Cast land(Fisher &fisher, Water water, const Catch &caught);

} // namespace parlour::fishing
