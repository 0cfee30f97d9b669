#pragma once

#include "players/store/roster_store.h"

#include <map>
#include <span>

namespace parlour::storage {

struct ListedPlayer {
    Player player;
    int health = defaultHealth; ///< Only in the list of a roster.
    QStringList rosters;        ///< The names of all that hold the player.
};

/// In the order of the list.
std::vector<PlayerId> listedIds(Transaction &tx, const MemberFilter &filter);
/// One who has gone has no name.
std::vector<ListedPlayer> listedPlayers(Transaction &tx, std::span<const PlayerId> players,
                                        std::optional<RosterId> roster = {});

/// Appends those who are not yet members, and returns how many they are. Aborts past the size limit.
int addMembers(Transaction &tx, RosterId roster, std::span<const PlayerId> players,
               int health = defaultHealth);
void removeMembers(Transaction &tx, RosterId roster, std::span<const PlayerId> players);
/// The rosters that any of them are on, and how many of them are on each.
std::map<RosterId, int> placesByRoster(Transaction &tx, std::span<const PlayerId> players);
/// To be called when members have been added to a roster or taken from it, or changed. Aborts past the size
/// limit.
void noteRosterChange(Transaction &tx, RosterId roster, int growth);
/// Aborts if it is out of range.
void setHealth(Transaction &tx, RosterId roster, PlayerId player, int health);

} // namespace parlour::storage
