#pragma once

#include "db/transaction.h"
#include "play/standing.h"

// All time is read from the totals; a period or a variant is summed up from the ledger. Nothing here writes.
namespace parlour::storage {

/// The best of those who have a result. Equals come in the order of PlayerName::searchKey().
std::vector<Standing> leaders(Transaction &tx, const Ranking &ranking, int count);

/// Who came first in the latest result of that kind, in order of seat.
std::vector<Player> latestWinners(Transaction &tx, ResultKind kind);
/// The totals of all who have a result.
QHash<PlayerId, Totals> totalsByPlayer(Transaction &tx, const Ranking &ranking);
/// Ranks them anew by those totals, as standingsByName() does.
void rankBy(std::vector<Standing> &standings, const Ranking &ranking, const QHash<PlayerId, Totals> &totals);

enum class NameSorting { ByLanguage, ForScripts };

/// Every player, or each member of a roster, in order of name and ranked among the others. One without a
/// result has no rank or, where the ranking ranks everyone, the last; the special players are then left out.
std::vector<Standing> standingsByName(Transaction &tx, const Ranking &ranking,
                                      std::optional<RosterId> roster = {},
                                      NameSorting sorting = NameSorting::ByLanguage);

/// One player's place among everyone. It has no rank without a result.
Standing standingOf(Transaction &tx, const Ranking &ranking, PlayerId player);

/// Whether anyone has a result of that kind and of at least that score.
bool hasScoreOf(Transaction &tx, ResultKind kind, const Period &period, qint64 least);
/// Those in which the kind has results in that period, in order.
std::vector<qint64> variantsPlayed(Transaction &tx, ResultKind kind, const Period &period);

} // namespace parlour::storage
