#include "games/fishing/rules/fairness.h"

#include <algorithm>
#include <deque>
#include <numeric>

namespace parlour::fishing {
namespace {

/// The narrowest range of counts that leaves no more than `tail` of the probability on either side.
std::pair<std::int64_t, std::int64_t> binomialRange(std::int64_t trials, double chance, double tail)
{
    // Weights relative to the likeliest count: no factorials, and nothing to overflow.
    constexpr double negligible = 1e-18;
    const double odds = chance / (1 - chance);
    const auto growthAfter = [&](std::int64_t count) {
        return odds * static_cast<double>(trials - count) / static_cast<double>(count + 1);
    };
    auto fewest = static_cast<std::int64_t>(static_cast<double>(trials) * chance);
    auto most = fewest;
    std::deque<double> weights{1};
    while (most < trials && weights.back() > negligible)
        weights.push_back(weights.back() * growthAfter(most++));
    while (fewest > 0 && weights.front() > negligible)
        weights.push_front(weights.front() / growthAfter(--fewest));

    const double allowed = tail * std::reduce(weights.begin(), weights.end());
    for (double cut = weights.front(); cut <= allowed; cut += weights.front()) {
        weights.pop_front();
        ++fewest;
    }
    for (double cut = weights.back(); cut <= allowed; cut += weights.back()) {
        weights.pop_back();
        --most;
    }
    return {fewest, most};
}

Verdict verdictOn(const Fairness &fairness)
{
    if (fairness.casts == 0)
        return Verdict::NoCasts;
    if (!std::ranges::all_of(fairness.checks, &CatchCheck::isInRange))
        return Verdict::Unusual;
    return fairness.casts < minCastsToJudge ? Verdict::TooFew : Verdict::Fair;
}

} // namespace

Fairness judge(Water water, const Tally &tally)
{
    Fairness fairness{water, castsIn(tally)};
    const auto table = catchTable(water);
    const double tail = falseAlarmRate / (2 * static_cast<double>(table.size()));
    for (const Catch &line : table) {
        const auto [fewest, most] = binomialRange(fairness.casts, line.percent / 100.0, tail);
        fairness.checks.push_back({line, tally[line.species], fewest, most});
    }
    fairness.verdict = verdictOn(fairness);
    return fairness;
}

} // namespace parlour::fishing
