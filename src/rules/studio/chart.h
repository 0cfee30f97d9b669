#pragma once

#include "rules/studio/table.h"

namespace parlour::studio {

/// The first round after this one whose scores join the trails.
inline std::int64_t nextChartedRound(std::int64_t round, int seatCount)
{
    std::int64_t next = round + 1;
    while (!isCharted(next, seatCount))
        next += next & -next;
    return next;
}

} // namespace parlour::studio
