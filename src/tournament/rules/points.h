#pragma once

#include "tournament/rules/state.h"

namespace parlour::tournament {

/// Where an entrant stands among some others.
struct Rank {
    int entrant = 0;
    int beaten = 0;
    int tied = 0;
    int rank = 0;

    /// Of a stage: 1, plus 1 for each entrant beaten, plus ½ for each one tied.
    int halves() const { return 2 + 2 * beaten + tied; }
};

/// By score, best first, as it stands.
std::vector<Rank> ranksIn(const Stage &stage);

/// An entrant's row in the table of points. Points are counted in halves.
struct PointsRow {
    Rank overall;
    std::vector<std::optional<int>> stages; ///< None until a stage ends; 0 for one that was missed.
    int halves = 0;
};

/// Best first. It leaves out a latecomer who has not played, and will not.
std::vector<PointsRow> pointsTable(const State &state);

} // namespace parlour::tournament
