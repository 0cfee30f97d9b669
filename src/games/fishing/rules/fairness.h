#pragma once

#include "games/fishing/rules/waters.h"

#include <vector>

namespace parlour::fishing {

/// A fair game is called Unusual at most this often, whatever the number of casts.
inline constexpr double falseAlarmRate = 0.01;
/// Below this, the rarest catch is not even expected once, so a pass says little.
inline constexpr int minCastsToJudge = 100;

enum class Verdict { NoCasts, TooFew, Fair, Unusual };

/// How often one catch came up, beside the counts that chance allows.
struct CatchCheck {
    Catch line;
    std::int64_t count = 0;
    std::int64_t fewest = 0;
    std::int64_t most = 0;

    bool isInRange() const { return fewest <= count && count <= most; }
};

struct Fairness {
    Water water = Water::Lake;
    std::int64_t casts = 0;
    std::vector<CatchCheck> checks; ///< In the order of the water's table.
    Verdict verdict = Verdict::NoCasts;

    double percentOf(std::int64_t count) const
    {
        return casts == 0 ? 0 : 100.0 * static_cast<double>(count) / static_cast<double>(casts);
    }
};

/// Compares each count with its exact binomial distribution, so that small samples are judged soundly.
/// The false alarms are shared equally among the catches and their two tails (Bonferroni).
Fairness judge(Water water, const Tally &tally);

} // namespace parlour::fishing
