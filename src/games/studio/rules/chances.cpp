#include "games/studio/rules/chances.h"

#include <algorithm>

namespace parlour::studio {
namespace {

constexpr int unit = 5;              ///< Every treasure and change of health is a multiple of this.
constexpr int rollsAndFinds = 3 * 6; ///< The outcomes and treasures of one roll, which are equally likely.
constexpr std::int64_t farthest = 20'000; ///< The chance is below 1e-20 here, and is given for all beyond.

/// For a player who holds a haul, the chance of gaining that much by way of one more roll, before a blam.
double chanceByRolling(std::int64_t needed)
{
    std::vector<double> known; // For each multiple of the unit.
    const auto chance = [&](std::int64_t need) {
        return need <= 0 ? 1 : known[(std::min(need, farthest) - 1) / unit];
    };
    const auto byRolling = [&](std::int64_t need) {
        double sum = 0;
        for (const int treasure : treasureValues)
            sum += chance(need - treasure) + chance(need - treasure - healthChanges[Outcome::W00ted]);
        return sum / rollsAndFinds;
    };
    for (std::int64_t need = unit; need < std::min(needed, farthest) + unit; need += unit)
        known.push_back(byRolling(need));
    return byRolling(needed);
}

} // namespace

std::int64_t neededToLead(const Table &table, const Seat &seat, Points rival)
{
    // The shift rounds down on both sides of zero.
    return ((rival.halves - seat.score().halves) >> 1) + 1 - table.haulPoints();
}

Chances chancesOf(const Table &table, std::int64_t needed)
{
    // A blam ends the turn: the first roll's with its treasure, and a later one's without the haul.
    const auto blamsThatDo = std::ranges::count_if(treasureValues, [&](int treasure) {
        return healthChanges[Outcome::Blammed] + (table.haul.empty() ? treasure : -table.haulPoints()) >=
               needed;
    });
    Chances chances{chanceByRolling(needed) + static_cast<double>(blamsThatDo) / rollsAndFinds, {}};
    if (!table.haul.empty())
        chances.bank = needed <= 0 ? 1 : 0;
    return chances;
}

} // namespace parlour::studio
