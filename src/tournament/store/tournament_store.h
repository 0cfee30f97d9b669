#pragma once

#include "play/store/action.h"
#include "tournament/tournament.h"

namespace parlour::storage {

inline constexpr GeneratorId tournamentGenerator{3};

/// The current roster's, finished or not.
std::optional<qint64> latestTournamentId(Transaction &tx);
std::vector<qint64> allTournamentIds(Transaction &tx);
/// What its games keep in it is yet to be checked.
Tournament loadTournament(Transaction &tx, qint64 id);
/// Gives a new one its id. One that is finished takes the place of its roster's earlier one.
void saveTournament(Transaction &tx, Tournament &tournament);
void deleteTournament(Transaction &tx, qint64 id);

GameStore tournamentStore();

} // namespace parlour::storage
