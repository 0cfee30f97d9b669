#pragma once

#include "games/nim/rules/ladder.h"
#include "play/standing.h"

namespace parlour {

namespace nim {

/// A loss scores 0, and a win 1 more than the number of the Opponent, which is also the variant. So the best
/// score tells the strongest opponent beaten.
inline constexpr ResultKind rankedKind{"nim"};
inline constexpr ResultKind practiceKind{"nim-practice"};
/// A win on the Ladder: its score is the stars and its variant the level.
inline constexpr ResultKind ladderKind{"ladder"};

/// What the NIM page shows. A championship is three single games.
enum class Mode { Single, Ladder };

inline Opponent strongestBeaten(const Totals &totals)
{
    return static_cast<Opponent>(std::max<qint64>(totals.best - 1, 0));
}

} // namespace nim

/// A game and those who started it. A side without a player is a guest or the computer.
struct NimGame {
    qint64 id = 0; ///< 0 unless it is stored among NIM's own games.
    nim::Match match;
    std::optional<Player> home;
    std::optional<Player> away;
    int level = 0; ///< On the Ladder, as are the stars that it has earned.
    int stars = 0;

    const std::optional<Player> &player(nim::Side side) const
    {
        return side == nim::Side::Home ? home : away;
    }
    bool operator==(const NimGame &) const = default;
};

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
