#pragma once

#include "players/player.h"

namespace parlour {

/// What a merge does with a player of the other file whom it does not know by identity.
enum class MatchChoice {
    Same, ///< They are the one of that name here.
    NewPlayer,
    LeaveOut,
};

/// The user's word on some of one file's players, by their identity in it.
using MatchChoices = QHash<qint64, MatchChoice>;

/// One such player, and what was done.
struct NameMatch {
    qint64 identity = 0;
    QString name; ///< In the other file.
    MatchChoice choice = MatchChoice::NewPlayer;
    std::optional<Player> namesake; ///< The one here whom they are, or might have been.
    std::optional<Player> player;   ///< Who they now are here, unless they were left out.
};

/// What a merge did to the players here.
struct Matches {
    struct Change {
        QString from;
        QString to;
    };

    std::vector<NameMatch> byName; ///< All who were not known by identity.
    /// Players who had come by a merge, and have since been renamed or joined to another over there.
    std::vector<Change> changes;
};

} // namespace parlour
