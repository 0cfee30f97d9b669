#include "players/store/member_store.h"

#include "base/player_name.h"
#include "base/text_format.h"
#include "players/store/player_store.h"
#include "players/store/roster_store.h"

namespace parlour::storage {

void noteRosterChange(Transaction &tx, RosterId roster, int growth)
{
    if (const Roster before = rosterWith(tx, roster); before.size + growth > rosterSizeLimit) {
        Transaction::abort(
            {Transaction::tr("“%1” would hold more than %2 players, which is the limit for a group.")
                 .arg(isolated(before.name), formatNumber(rosterSizeLimit))});
    }
    tx.run("UPDATE rosters SET size = size + ? WHERE id = ?", growth, roster);
    if (currentRoster(tx).id == roster)
        setCurrentRoster(tx, roster);
}

std::vector<PlayerId> listedIds(Transaction &tx, const MemberFilter &filter)
{
    if (filter.roster) {
        return playerIds(tx.select("SELECT id FROM roster_members CROSS JOIN players ON id = player_id "
                                   "WHERE roster_id = ? AND instr(search_key, ?) ORDER BY position",
                                   *filter.roster, PlayerName::searchKey(filter.search)));
    }
    const std::vector<Player> players = listPlayers(tx, filter.search);
    std::vector<PlayerId> ids(players.size());
    std::ranges::transform(players, ids.begin(), &Player::id);
    return ids;
}

std::vector<ListedPlayer> listedPlayers(Transaction &tx, std::span<const PlayerId> players,
                                        std::optional<RosterId> roster)
{
    std::vector<ListedPlayer> all;
    for (const PlayerId id : players) {
        ListedPlayer &listed = all.emplace_back();
        Rows rows = tx.select(
            "SELECT p.id, p.name, r.id, r.name, m.health, ifnull(avatar, dealt_avatar) FROM players p "
            "LEFT JOIN roster_members m ON m.player_id = p.id "
            "LEFT JOIN rosters r ON r.id = m.roster_id WHERE p.id = ? ORDER BY r.name_key",
            id);
        while (rows.next()) {
            listed.player = playerAt(rows, 0, 5);
            if (rows.isNull(2))
                continue;
            listed.rosters.append(rows.text(3));
            if (RosterId{rows.count(2)} == roster)
                listed.health = static_cast<int>(rows.integer(4, -healthLimit, healthLimit));
        }
    }
    return all;
}

int addMembers(Transaction &tx, RosterId roster, std::span<const PlayerId> players, int health)
{
    rosterWith(tx, roster);
    const int position =
        tx.count("SELECT coalesce(max(position) + 1, 0) FROM roster_members WHERE roster_id = ?", roster);
    const int added =
        tx.run("INSERT INTO roster_members (roster_id, position, player_id, health) "
               "SELECT ?, ? + key, value, ? FROM json_each(?) WHERE true ON CONFLICT DO NOTHING",
               roster, position, health, idList(players));
    if (added > 0)
        noteRosterChange(tx, roster, added);
    return added;
}

void removeMembers(Transaction &tx, RosterId roster, std::span<const PlayerId> players)
{
    noteFormerMembers(tx, rosterWith(tx, roster).name, players);
    // The + keeps SQLite on the index of players, so that it does not walk through the whole roster.
    const int removed = tx.run("DELETE FROM roster_members WHERE +roster_id = ? "
                               "AND player_id IN (SELECT value FROM json_each(?))",
                               roster, idList(players));
    if (removed > 0)
        noteRosterChange(tx, roster, -removed);
}

std::map<RosterId, int> placesByRoster(Transaction &tx, std::span<const PlayerId> players)
{
    std::map<RosterId, int> places;
    Rows rows = tx.select("SELECT roster_id, count(*) FROM roster_members "
                          "WHERE player_id IN (SELECT value FROM json_each(?)) GROUP BY 1",
                          idList(players));
    while (rows.next())
        places[RosterId{rows.count(0)}] = rows.smallCount(1);
    return places;
}

void setHealth(Transaction &tx, RosterId roster, PlayerId player, int health)
{
    if (health < -healthLimit || health > healthLimit)
        Transaction::abort({Transaction::tr("Health must be from %1 to %2.")
                                .arg(formatNumber(-healthLimit), formatNumber(healthLimit))});
    if (tx.run("UPDATE roster_members SET health = ? WHERE roster_id = ? AND player_id = ? AND health <> ?",
               health, roster, player, health) > 0)
        noteRosterChange(tx, roster, 0);
}

} // namespace parlour::storage
