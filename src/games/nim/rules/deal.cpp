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

} // namespace parlour::nim
