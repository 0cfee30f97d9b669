#pragma once

#include "players/store/roster_store.h"

#include <span>

namespace parlour::storage {

struct ListedPlayer {
    Player player;
    int health = defaultHealth; ///< Only in the list of a roster.
    QStringList rosters;        ///< The names of all that hold the player.
};

/// A player's place in a roster.
struct Membership {
    RosterId roster{};
    PlayerId player{};
    int health = defaultHealth;
    bool byComputer = false;
    std::optional<int> position;
};

int countListed(Transaction &tx, const MemberFilter &filter);
std::vector<ListedPlayer> listedPlayers(Transaction &tx, const MemberFilter &filter, int first, int count);
/// The same rows, without what takes time to look up.
std::vector<PlayerId> listedIds(Transaction &tx, const MemberFilter &filter, int first, int count);

/// Appends those who are not yet members, and returns how many they are. Aborts past the size limit.
int addMembers(Transaction &tx, RosterId roster, std::span<const PlayerId> players,
               int health = defaultHealth);
void removeMembers(Transaction &tx, RosterId roster, std::span<const PlayerId> players);
/// The rows of a query for `roster_id, player_id, health, by_computer, position`.
std::vector<Membership> placesAt(Rows &&rows);
std::vector<Membership> placesOf(Transaction &tx, std::span<const PlayerId> players);
std::vector<Membership> placesIn(Transaction &tx, RosterId roster);
/// Gives each their place, at the end where it has no position or that is taken. Passes over members, and
/// rosters that have gone. Returns how many were added, and aborts past the size limit.
int addPlaces(Transaction &tx, std::span<const Membership> places);
void setHealth(Transaction &tx, RosterId roster, PlayerId player, int health);

} // namespace parlour::storage
