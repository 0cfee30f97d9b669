#pragma once

#include "games/nim/rules/ladder.h"
#include "players/player.h"

namespace parlour {

/// Where the current player stands on the Ladder.
struct Climber {
    std::optional<Player> player;
    nim::LadderStars stars;
    std::vector<int> waiting;      ///< The levels that have an unfinished table.
    std::optional<nim::Rung> open; ///< None at the map.

    bool isWaiting(int level) const { return std::ranges::count(waiting, level) > 0; }
    /// Whether the open table is of a level that the player has yet to reach. It earns no star.
    bool isOnlyShown() const { return open && open->level > stars.highestOpen(); }
    int starsEarned() const { return open && !isOnlyShown() ? open->stars() : 0; }
    bool operator==(const Climber &) const = default;
};

} // namespace parlour
