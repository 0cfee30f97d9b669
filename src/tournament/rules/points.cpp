#include "tournament/rules/points.h"

#include "base/rules/ranker.h"

#include <limits>

namespace parlour::tournament {
namespace {

/// In the order given, with each entrant still to be filled in.
std::vector<Rank> ranksAmong(const std::vector<std::int64_t> &scores)
{
    const std::vector<int> numbers = ranksOf(scores);
    std::vector<Rank> ranks;
    ranks.reserve(numbers.size());
    for (const int number : numbers) {
        const int tied = static_cast<int>(std::ranges::count(numbers, number)) - 1;
        ranks.push_back({nobody, static_cast<int>(numbers.size()) - number - tied, tied, number});
    }
    return ranks;
}

} // namespace

std::vector<Rank> ranksIn(const Stage &stage)
{
    std::vector<std::int64_t> scores(stage.scores.size());
    std::ranges::transform(stage.scores, scores.begin(), [](const StageScore &each) {
        return each.ranksLast ? std::numeric_limits<std::int64_t>::min() : each.score;
    });
    std::vector<Rank> ranks = ranksAmong(scores);
    for (std::size_t index = 0; index < ranks.size(); ++index)
        ranks[index].entrant = stage.scores[index].entrant;
    std::ranges::stable_sort(ranks, {}, &Rank::rank);
    return ranks;
}

std::vector<PointsRow> pointsTable(const State &state)
{
    std::vector<PointsRow> rows(state.entrants.size());
    for (int entrant = 0; PointsRow & row : rows)
        row.overall.entrant = entrant++;
    for (const Stage &stage : state.stages) {
        for (PointsRow &row : rows)
            row.stages.push_back(stage.isOver() ? std::optional(0) : std::nullopt);
        for (const Rank &rank : stage.isOver() ? ranksIn(stage) : std::vector<Rank>()) {
            rows[rank.entrant].stages.back() = rank.halves();
            rows[rank.entrant].halves += rank.halves();
        }
    }
    std::erase_if(rows, [&](const PointsRow &row) {
        const int entrant = row.overall.entrant;
        return row.halves == 0 && !state.stage().find(entrant) &&
               (state.isFinished() || !state.entrants[entrant].isHere());
    });
    std::ranges::stable_sort(rows, std::greater(), &PointsRow::halves);
    std::vector<std::int64_t> sums(rows.size());
    std::ranges::transform(rows, sums.begin(), &PointsRow::halves);
    for (std::size_t index = 0; Rank rank : ranksAmong(sums)) {
        rank.entrant = rows[index].overall.entrant;
        rows[index++].overall = rank;
    }
    return rows;
}

} // namespace parlour::tournament
