#pragma once

#include "base/rules/random.h"
#include "tournament/rules/state.h"

namespace parlour::tournament {

// Each of these leaves someone up who can play, or else the stage over and its points on show.

/// Draws the current stage among those who are here. A round robin that has grown too large is a knockout.
void openStage(State &state, std::int64_t startScore, Random &random);
/// Ends one of the open turns. A game of two has a winner.
void endTurn(State &state, const Seats &seats, int winner = nobody);
/// Counts the games at the desks, which must all have a winner, and pairs the next round.
void endDeskRound(State &state);
/// Follows the changes made by join() and leave(). Whoever is away misses turns and keeps their score, and
/// forfeits a game when it falls due. A latecomer plays at once, unless the stage's games are drawn already.
void followAttendance(State &state, std::int64_t startScore);

/// Someone new plays alone, or in the smallest team.
void join(State &state, std::int64_t player);
void leave(State &state, std::int64_t player);

/// Whether a round has been played to its end, so that there is something to rank.
bool hasResults(const State &state);
/// Drops the games of the round under way, and all later stages, and goes to the podium. It needs results.
void endEarly(State &state);

} // namespace parlour::tournament
