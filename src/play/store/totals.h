#pragma once

#include "play/standing.h"
#include "players/store/player_records.h"

// The ledger summed up over all time, in `totals` and `variant_totals`.
namespace parlour::storage {

/// One player's results of one kind and variant.
struct VariantTotals {
    qint64 variant = 0;
    qint64 results = 0;
    qint64 firstAt = 0; ///< In seconds since 1970.
    qint64 best = 0;
    qint64 bestDetail = 0;
};

/// The seven columns from this one on, in the order of the struct.
Totals totalsAt(const Rows &rows, int column);
Totals totalsOf(Transaction &tx, ResultKind kind, PlayerId player);
std::vector<VariantTotals> variantTotalsOf(Transaction &tx, ResultKind kind, PlayerId player);
int countResults(Transaction &tx, ResultKind kind, PlayerIds players);

/// Counts the entries of a result that has just been recorded.
void addToTotals(Transaction &tx, qint64 result, PlayerIds players);
/// Counts the entries that a merge has just added, and has left in the temporary table `arrivals`.
void addArrivalsToTotals(Transaction &tx);
/// Counts those players' entries anew, after any other change to them.
void recountTotals(Transaction &tx, PlayerIds players);
/// Aborts if the totals are not those of the ledger.
void checkTotals(Transaction &tx);

} // namespace parlour::storage
