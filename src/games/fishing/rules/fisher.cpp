#include "games/fishing/rules/fisher.h"

#include <algorithm>

namespace parlour::fishing {

Cast land(Fisher &fisher, Water water, const Catch &caught)
{
    fisher.score += caught.points;
    ++fisher.casts;
    fisher.recent.push_back(caught.species);
    if (std::ssize(fisher.recent) > recentCastsKept)
        fisher.recent.erase(fisher.recent.begin());
    if (!fisher.trip)
        return {water, caught, std::nullopt};

    const Trip trip{fisher.trip->casts + 1, fisher.trip->score + caught.points};
    fisher.trip = trip;
    if (trip.isOver()) {
        fisher.bestTrip = std::max(fisher.bestTrip.value_or(0), trip.score);
        fisher.trip.reset();
    }
    return {water, caught, trip};
}

} // namespace parlour::fishing
