#include "tournament/rules/points.h"

#include "base/rules/ranker.h"

#include <limits>

namespace parlour::tournament {
namespace {

/// Best first. Equals stay in the order given.
std::vector<Rank> ranksAmong(const std::vector<StageScore> &scores)
{
    const std::vector<int> numbers = ranksOf(scores, [](const StageScore &each) {
        return each.ranksLast ? std::numeric_limits<std::int64_t>::min() : each.score;
    });
    std::vector<Rank> ranks;
    ranks.reserve(numbers.size());
    for (const int number : numbers) {
        const int tied = static_cast<int>(std::ranges::count(numbers, number)) - 1;
        ranks.push_back(
            {scores[ranks.size()].entrant, static_cast<int>(numbers.size()) - number - tied, tied, number});
    }
    std::ranges::stable_sort(ranks, {}, &Rank::rank);
    return ranks;
}

} // namespace

std::vector<Rank> ranksIn(const Stage &stage)
{
    return ranksAmong(stage.scores);
}

std::vector<PointsRow> pointsTable(const State &state)
{
    std::vector<PointsRow> rows(state.entrants.size());
    for (const Stage &stage : state.stages) {
        for (PointsRow &row : rows)
            row.stages.push_back(stage.isOver() ? std::optional(0) : std::nullopt);
        for (const Rank &rank : stage.isOver() ? ranksIn(stage) : std::vector<Rank>()) {
            rows[rank.entrant].stages.back() = rank.halves();
            rows[rank.entrant].halves += rank.halves();
        }
    }
    std::vector<StageScore> sums;
    for (int entrant = 0; entrant < std::ssize(rows); ++entrant) {
        if (rows[entrant].halves > 0 || state.stage().find(entrant) ||
            (!state.isFinished() && state.entrants[entrant].isHere()))
            sums.push_back({entrant, rows[entrant].halves});
    }
    std::vector<PointsRow> table;
    for (const Rank &rank : ranksAmong(sums))
        table.emplace_back(rows[rank.entrant]).overall = rank;
    return table;
}

} // namespace parlour::tournament
