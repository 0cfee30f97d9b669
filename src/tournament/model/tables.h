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

/// Deals the tables that the stage under way now needs, and clears away the others.
void updateTables(Tournament &held, const StageGame &game, Random &random);
/// Whether a game of two has ended, in a stage that goes on, and the next has yet to be dealt.
bool isBetweenGames(const Tournament &held);

/// Whether the host must name the winner of a game at the desks. The computer plays one with no person in it.
bool needsWinner(const tournament::State &state, const tournament::Pairing &game);

/// The decision that is next at that table, whether or not it is open yet.
StageTurn turnAt(const Tournament &held, const StageGame &game, const StageTable &table);
/// In the order of play. There are none at the desks, or between games.
std::vector<StageTurn> openTurns(const Tournament &held, const StageGame &game);

} // namespace parlour
