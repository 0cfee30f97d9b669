#pragma once

#include "play/model/stage.h"
#include "tournament/tournament.h"

// A stored tournament, as its games see it.
namespace parlour {

using StageGames = std::vector<StageGame>;

/// Null for a stage that no game offers.
const StageGame *gameOf(const StageGames &games, const tournament::Stage &stage);

/// Each game has checked what it keeps there.
Tournament checkedTournament(storage::Transaction &tx, const StageGames &games, qint64 id);
/// The same for the current roster's, finished or not.
std::optional<Tournament> latestTournament(storage::Transaction &tx, const StageGames &games);

/// Deals the tables that the present stage now needs, and clears away the others.
void updateTables(Tournament &held, const StageGame &game, Random &random);

// These need a stage under way.
/// The decision that is next at the table of those entrants, whether or not it is open yet.
StageTurn turnAt(const Tournament &held, const StageGame &game, const tournament::Seats &entrants);
/// In the order of play.
std::vector<StageTurn> openTurns(const Tournament &held, const StageGame &game);

} // namespace parlour
