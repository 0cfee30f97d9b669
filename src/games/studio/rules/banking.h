#pragma once

#include "games/studio/rules/table.h"

/// A round of Daredevil that opens with one treasure, as it does for a room, under a fixed rule for banking.
namespace parlour::studio {

struct BankingRule {
    enum class Counts { Points, Treasures };

    int atLeast = 0;
    Counts counts = Counts::Points;

    bool banks(const Table &table) const
    {
        return (counts == Counts::Points ? table.haulPoints() : std::ssize(table.haul)) >= atLeast;
    }
};

struct Expectation {
    double gain = 0;  ///< Of haul and health.
    double banks = 0; ///< The chance of banking, from 0 to 1.
};

/// Exact.
Expectation expectationOf(BankingRule rule);
/// Plays one round, and returns its gain.
int playRound(BankingRule rule, Random random);

} // namespace parlour::studio
