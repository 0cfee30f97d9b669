#pragma once

#include "play/game_value.h"
#include "play/standing.h"
#include "tournament/rules/state.h"

namespace parlour {

namespace tournament {

/// The score is the sum of points in halves, the variant the number of entrants met, and the detail twice
/// those beaten plus those tied. A team's members share its seat.
inline constexpr ResultKind resultKind{"tournament"};

} // namespace tournament

/// One match of the stage's game: an entrant's own, for all the rounds, or that of a game between two. The
/// one that all desks play on has no entrants.
struct StageTable {
    tournament::Seats entrants;
    GameValue state;
    int turn = 0;                  ///< The id of the next decision at it.
    bool hasMoved = false;         ///< In the turn under way.
    bool hasJoined = false;        ///< The round under way, where all share their draws.
    std::optional<GameValue> mark; ///< A choice that has been made and not yet played.

    bool operator==(const StageTable &) const = default;
};

/// What a move left for Look back.
struct StageNote {
    int stage = 0;
    GameValue value;
};

/// A tournament, with the people in it as they are called now.
struct Tournament {
    qint64 id = 0; ///< 0 until it is first saved.
    Roster roster;
    std::optional<QDateTime> finishedAt;
    tournament::State state;
    QHash<qint64, Player> players;
    std::vector<StageTable> tables; ///< Of the latest stage. A finished game's stays until the next is dealt.
    int lastTurn = 0;               ///< The highest id that a turn has had.
    std::vector<StageNote> notes;

    /// It must be there.
    StageTable &tableOf(const tournament::Seats &entrants)
    {
        return *std::ranges::find(tables, entrants, &StageTable::entrants);
    }
    const StageTable &tableOf(const tournament::Seats &entrants) const
    {
        return *std::ranges::find(tables, entrants, &StageTable::entrants);
    }

    std::optional<Player> playerOf(const tournament::Person &person) const
    {
        return person.player ? std::optional(players.value(*person.player)) : std::nullopt;
    }
};

/// Someone who might take part.
struct Attendee {
    Player player;
    bool isHere = true;
    int team = tournament::nobody;
    bool isVisitor = false;
};

} // namespace parlour
