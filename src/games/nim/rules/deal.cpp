#include "games/nim/rules/deal.h"

namespace parlour::nim {

Position dealTable(bool hasThreeHeaps, Random &random)
{
    constexpr int minDealt = 9;
    if (!hasThreeHeaps) {
        const int pieces = minDealt + random.below(maxDealt - minDealt + 1);
        return {{pieces}, 2 + random.below(3)};
    }
    for (;;) {
        const int small = 1 + random.below(3);
        const int middle = small + 1 + random.below(3);
        const int large = middle + 1 + random.below(3);
        if (const int pieces = small + middle + large; pieces >= minDealt && pieces <= maxDealt)
            return {{small, middle, large}, large};
    }
}

Position winnableNear(const Position &start)
{
    for (const int change : {0, 1, -1}) {
        Position changed = start;
        changed.heaps.front() += change;
        if (changed.isValidStart() && changed.isWinning())
            return changed;
    }
    return start;
}

} // namespace parlour::nim
