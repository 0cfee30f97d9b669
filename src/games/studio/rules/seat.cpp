#include "games/studio/rules/seat.h"

#include <algorithm>

namespace parlour::studio {

Points Seat::worthOf(Treasure treasure) const
{
    return {treasureValues[treasure] * (role == Role::Klutz ? 1 : 2)};
}

Points Seat::points() const
{
    Points total;
    for (const Treasure treasure : allTreasures)
        total.halves += pointsFrom(treasure).halves;
    return total;
}

bool Seat::isValid() const
{
    return std::ranges::all_of(allTreasures, [this](Treasure treasure) {
        return finds[treasure] >= 0 &&
               std::ranges::count(foundOrder, treasure) == (finds[treasure] > 0 ? 1 : 0);
    });
}

} // namespace parlour::studio
