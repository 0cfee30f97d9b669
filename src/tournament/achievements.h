#pragma once

#include "play/achievement.h"
#include "tournament/rules/points.h"

namespace parlour::tournament {

/// How a finished tournament went for one entrant.
struct Finish {
    const State &state;
    const PointsRow &points;
};

AchievementRules<Finish> achievements();

} // namespace parlour::tournament
