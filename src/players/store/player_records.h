#pragma once

#include "db/transaction.h"
#include "players/player.h"

namespace parlour::storage {

using PlayerIds = std::span<const PlayerId>;

/// Something that a reset would take away.
struct Loss {
    int count = 0;
    QString line; ///< Says what it is, and how many.
};

/// A game of several that is under way. No two who are in it can be joined.
struct UnfinishedGame {
    QString title;
    std::vector<PlayerId> players;  ///< They cannot be deleted.
    QString whyNotDeleted;          ///< %1 is the name.
    std::vector<PlayerId> absent;   ///< They can.
    std::optional<RosterId> roster; ///< One that cannot be deleted either.
    QString whyRosterNotDeleted;

    bool has(PlayerId player) const
    {
        return std::ranges::count(players, player) + std::ranges::count(absent, player) > 0;
    }
};

/// What one subject keeps about players: all that the Players page must know of it. Each part is optional. A
/// join and a deletion find its tables by themselves, through their references to `players`.
struct PlayerRecords {
    std::function<std::vector<Loss>(Transaction &, PlayerIds)> losses;
    std::function<void(Transaction &, PlayerIds)> reset;
    std::function<std::vector<UnfinishedGame>(Transaction &)> unfinishedGames;
    /// What a change of the current roster means for a game under way, if anything.
    std::function<QString(Transaction &)> rosterNote;
    /// Names a finished game that both took part in. Empty if there is none.
    std::function<QString(Transaction &, PlayerId, PlayerId)> meeting;
    /// These run before and after one player's rows pass to the heir. Where both have a row, the heir's
    /// stays.
    std::function<void(Transaction &, PlayerId leaver, PlayerId heir)> beforeJoin;
    std::function<void(Transaction &, PlayerId heir)> afterJoin;
    /// Drops any game that cannot go on without those players, and any mention of the roster.
    std::function<void(Transaction &, PlayerIds, const std::optional<Roster> &)> beforeErasing;
};

using AllRecords = std::vector<PlayerRecords>;

inline std::vector<UnfinishedGame> unfinishedGames(Transaction &tx, const AllRecords &records)
{
    std::vector<UnfinishedGame> games;
    for (const PlayerRecords &kept : records) {
        if (kept.unfinishedGames)
            std::ranges::move(kept.unfinishedGames(tx), std::back_inserter(games));
    }
    return games;
}

} // namespace parlour::storage
