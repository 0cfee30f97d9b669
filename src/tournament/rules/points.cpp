#include "tournament/rules/points.h"

#include "base/rules/ranker.h"

#include <limits>

namespace parlour::tournament {
namespace {

/// In the order given, with each entrant still to be filled in.
std::vector<Rank> ranksAmong(const std::vector<std::int64_t> &scores)
{
    const std::vector<int> ranks = ranksOf(scores);
    std::vector<Rank> places;
    places.reserve(ranks.size());
    for (const int rank : ranks) {
        const int tied = static_cast<int>(std::ranges::count(ranks, rank)) - 1;
        places.push_back({nobody, static_cast<int>(ranks.size()) - rank - tied, tied, rank});
    }
    return places;
}

} // namespace

std::vector<Rank> ranksIn(const Stage &stage)
{
    std::vector<std::int64_t> scores(stage.scores.size());
    std::ranges::transform(stage.scores, scores.begin(), [](const StageScore &line) {
        return line.hasLeft ? std::numeric_limits<std::int64_t>::min() : line.score;
    });
    std::vector<Rank> places = ranksAmong(scores);
    for (std::size_t index = 0; index < places.size(); ++index)
        places[index].entrant = stage.scores[index].entrant;
    std::ranges::stable_sort(places, {}, &Rank::rank);
    return places;
}

std::vector<PointsRow> pointsTable(const State &state)
{
    std::vector<PointsRow> totals(state.entrants.size());
    for (int entrant = 0; PointsRow & total : totals)
        total.place.entrant = entrant++;
    for (const Stage &stage : state.stages) {
        for (PointsRow &total : totals)
            total.stages.push_back(stage.isOver() ? std::optional(0) : std::nullopt);
        for (const Rank &place : stage.isOver() ? ranksIn(stage) : std::vector<Rank>()) {
            totals[place.entrant].stages.back() = place.halves();
            totals[place.entrant].halves += place.halves();
        }
    }
    std::erase_if(totals, [&](const PointsRow &total) {
        const int entrant = total.place.entrant;
        return total.halves == 0 && !state.stage().find(entrant) &&
               !state.entrants[entrant].playsIn(state.current + 1);
    });
    std::ranges::stable_sort(totals, std::greater(), &PointsRow::halves);
    std::vector<std::int64_t> sums(totals.size());
    std::ranges::transform(totals, sums.begin(), &PointsRow::halves);
    for (std::size_t index = 0; Rank place : ranksAmong(sums)) {
        place.entrant = totals[index].place.entrant;
        totals[index++].place = place;
    }
    return totals;
}

} // namespace parlour::tournament
