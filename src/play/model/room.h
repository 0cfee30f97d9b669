#pragma once

#include "play/model/stage.h"

namespace parlour {

/// An entrant, as it is shown. All of it is plain text.
struct EntrantViewModel {
    QString name;
    QString shortName;           ///< A first name and enough of the rest to tell it from the others'.
    std::vector<Player> players; ///< One, unless it is a team or its player has been deleted.
    std::optional<int> team;
    QString members; ///< Of a team.
};

/// An entrant's place in a stage that is played together.
struct RoomSeat {
    EntrantViewModel entrant;
    int number = 0; ///< The entrant's, in the tournament.
    int key = 0;    ///< Its number key, if it has one.
    bool isAway = false;
    bool isOpen = false;         ///< It has yet to decide, in this round.
    bool isMarked = false;       ///< At the desks, as the winner.
    int medal = 0;               ///< 1 to 3, or none.
    std::optional<qint64> score; ///< None where Gentle results hide it.
    // In rounds only.
    StageTurn turn;
    std::optional<GameValue> choice; ///< What it would do now: its mark, a robot's plan, or the game's habit.
    std::optional<qint64> gain;      ///< In its latest turn, if that was in this round or the one before.
};

/// A stage that is played together, as it stands.
struct Room {
    /// In the entrants' order, which never changes. At the desks, pair by pair: the one who chooses comes
    /// first.
    std::vector<RoomSeat> seats;
    GameValue table; ///< The one that all desks play on.
    bool isOver = false;
};

} // namespace parlour
