#pragma once

#include "games/studio/rules/table.h"

namespace parlour::studio {

/// The chance, from 0 to 1, that a Daredevil turn ends in the lead.
struct Chances {
    double roll = 0;            ///< By rolling until the haul is enough, and then banking.
    std::optional<double> bank; ///< 0 or 1. Empty while there is nothing to bank.
};

/// The fewest whole points, of treasure and health, that the seat must gain beyond its haul to pass `rival`,
/// the best score of the others. It is 0 or less where banking would do.
std::int64_t neededToLead(const Table &table, const Seat &seat, Points rival);

/// For the regular seat whose turn it is, before its first roll or after any other.
Chances chancesOf(const Table &table, std::int64_t needed);

} // namespace parlour::studio
