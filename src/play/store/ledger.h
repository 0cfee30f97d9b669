#pragma once

#include "play/board.h"
#include "play/store/totals.h"

#include <QPointF>

/// The one record of every finished result.
namespace parlour::storage {

/// One seat's part in a result.
struct Entry {
    std::optional<PlayerId> player; ///< None for a guest or the computer, who are ranked and not kept.
    qint64 score = 0;
    qint64 variant = 0;
    qint64 detail = 0;               ///< Whatever else its game needs of one seat.
    std::vector<PlayerId> teamMates; ///< They share the seat.
};

/// What the ledger must know of a kind of result.
struct KindRule {
    ResultKind kind;
    QString title; ///< Of its game.
    /// Whether play could have given that entry, in a result with so many seats.
    std::function<bool(const Entry &entry, int seats)> isPossible;
    /// Whether two who turn out to be one player keep only the first of their seats in a result.
    bool isOneSeatEach = false;
};

/// Records a finished result, with the entries in order of seat. The highest score ranks first. Of a player
/// who has two seats, only the first is kept.
void recordResult(Transaction &tx, ResultKind kind, const std::vector<Entry> &entries);

/// Takes a result from everyone who has a part in it, and for good: no merge brings it back.
void strikeOut(Transaction &tx, qint64 result);

/// The latest first.
std::vector<PastResult> latestResults(Transaction &tx, const Ranking &ranking, PlayerId player, int count);
/// The chart of a player's record, against the number of the result: 150 points at most.
QList<QPointF> progressOf(Transaction &tx, const Board &board, PlayerId player);

/// To be called once entries have passed to those players, by a join or a merge.
void settleArrivals(Transaction &tx, const std::vector<KindRule> &kinds, PlayerIds players);

/// Aborts unless play could have given every entry, and the totals agree with them.
void checkLedger(Transaction &tx, const std::vector<KindRule> &kinds);

/// A reset takes a player's entries. The results stay, as identities without a name.
PlayerRecords ledgerRecords(const std::vector<KindRule> &kinds);

} // namespace parlour::storage
