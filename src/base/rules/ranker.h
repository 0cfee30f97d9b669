#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace parlour {

/// The rank of each score, in the order given. The highest is first, and equals share a rank: 1, 2, 2, 4.
/// Every rank in Parlour comes from here.
template <typename Score>
std::vector<int> ranksOf(const std::vector<Score> &scores)
{
    std::vector<Score> best = scores;
    std::ranges::sort(best, std::greater());
    std::vector<int> ranks(scores.size());
    std::ranges::transform(scores, ranks.begin(), [&](const Score &score) {
        return 1 + static_cast<int>(std::ranges::lower_bound(best, score, std::greater()) - best.begin());
    });
    return ranks;
}

/// The same for items that have a score.
template <typename Item>
std::vector<int> ranksOf(const std::vector<Item> &items, const auto &scoreOf)
{
    std::vector<std::decay_t<std::invoke_result_t<decltype(scoreOf), const Item &>>> scores(items.size());
    std::ranges::transform(items, scores.begin(), scoreOf);
    return ranksOf(scores);
}

} // namespace parlour
