#include "players/store/picker_store.h"

#include "base/player_name.h"
#include "players/store/player_store.h"
#include "players/store/roster_store.h"

namespace parlour::storage {
namespace {

constexpr int maxVisitors = 36;
constexpr int newestSearched = 1000; ///< For visitors, so that a whole school costs no more than a class.

std::vector<Player> playersIn(Rows &&rows)
{
    std::vector<Player> players;
    while (rows.next())
        players.push_back(playerAt(rows, 0, 2));
    return players;
}

std::vector<Player> visitorsOf(Transaction &tx, RosterId roster, const QString &hidden)
{
    return playersIn(tx.select(R"sql(
SELECT id, name, ifnull(avatar, dealt_avatar) FROM players WHERE id IN (
    SELECT player_id FROM choices c
    WHERE NOT EXISTS (SELECT 1 FROM roster_members m WHERE m.player_id = c.player_id AND m.roster_id = ?)
    UNION SELECT * FROM (
        SELECT id FROM players WHERE id > max(2, (SELECT max(id) FROM players) - ?)
        AND NOT EXISTS (SELECT 1 FROM roster_members WHERE player_id = id)
        AND id NOT IN (SELECT value FROM json_each(?)) ORDER BY id DESC LIMIT ?))
ORDER BY +search_key, name_key)sql",
                               roster, newestSearched, hidden, maxVisitors));
}

} // namespace

std::vector<PlayerId> idleDemoPlayers(Transaction &tx, const AllRecords &records)
{
    // They are the first people of every database. One who has been renamed is somebody's own player.
    std::vector<PlayerId> players = playerIds(tx.select(R"sql(
SELECT p.id FROM players p WHERE p.id BETWEEN 3 AND 5 AND p.name_key IN ('boba', 'jango', 'din')
AND p.id IS NOT (SELECT player_id FROM choices)
AND EXISTS (SELECT 1 FROM roster_members WHERE player_id > 5)
AND NOT EXISTS (SELECT 1 FROM roster_members CROSS JOIN rosters r ON r.id = roster_id
                WHERE player_id = p.id AND r.name_key <> 'knuckleheads'))sql"));
    std::erase_if(players, [&](PlayerId player) {
        return !scoresToLose(tx, records, {&player, 1}).isEmpty();
    });
    return players;
}

Offer offerFor(Transaction &tx, const QString &search, std::vector<PlayerId> hidden)
{
    if (search.isEmpty()) {
        const Roster roster = currentRoster(tx);
        const QString ids = idList(hidden);
        const int listed = roster.size - tx.count("SELECT count(*) FROM roster_members WHERE +roster_id = ? "
                                                  "AND player_id IN (SELECT value FROM json_each(?))",
                                                  roster.id, ids);
        if (listed > 0)
            return {{roster.id}, std::move(hidden), listed, visitorsOf(tx, roster.id, ids)};
    } else if (const auto named = findPlayer(tx, search)) {
        std::erase(hidden, named->id);
    }
    const int listed =
        countPlayers(tx, search) - tx.count("SELECT count(*) FROM players WHERE instr(search_key, ?) "
                                            "AND id IN (SELECT value FROM json_each(?))",
                                            PlayerName::searchKey(search), idList(hidden));
    return {{std::nullopt, search}, std::move(hidden), listed};
}

std::vector<Player> offeredPlayers(Transaction &tx, const Offer &offer, int first, int count)
{
    if (offer.filter.roster) {
        return playersIn(tx.select(
            "SELECT id, name, ifnull(avatar, dealt_avatar) FROM (SELECT player_id, position FROM roster_members "
            "WHERE roster_id = ? AND player_id NOT IN (SELECT value FROM json_each(?)) "
            "ORDER BY position LIMIT ? OFFSET ?) CROSS JOIN players ON id = player_id ORDER BY position",
            *offer.filter.roster, idList(offer.hidden), count, first));
    }
    return playersIn(tx.select("SELECT id, name, ifnull(avatar, dealt_avatar) FROM players WHERE +id > 2 "
                               "AND instr(search_key, ?) AND id NOT IN (SELECT value FROM json_each(?)) "
                               "ORDER BY " +
                                   byName(tx) + " LIMIT ? OFFSET ?",
                               PlayerName::searchKey(offer.filter.search), idList(offer.hidden), count,
                               first));
}

} // namespace parlour::storage
