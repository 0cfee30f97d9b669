#pragma once

#include "base/rules/random.h"
#include "tournament/rules/state.h"

// Each of these leaves someone up who can play, or else the stage over and its points on show.

namespace parlour::tournament {

/// Draws the current stage among those who are here. A round robin that has grown too large is a knockout.
void openStage(State &state, std::int64_t startScore, Random &random);
/// Ends one of the open turns. A game of two has a winner.
void endTurn(State &state, const Seats &seats, int winner = nobody);

/// Someone who comes late, or comes back, plays from the next stage on: alone, or in the smallest team.
void join(State &state, std::int64_t player);
/// An entrant with nobody left forfeits the stage under way.
void leave(State &state, std::int64_t player);

} // namespace parlour::tournament
