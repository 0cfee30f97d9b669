#include "players/store/picker_store.h"

#include "players/store/member_store.h"
#include "players/store/player_store.h"
#include "players/store/roster_store.h"

namespace parlour::storage {
namespace {

std::vector<PlayerId> visitorsOf(Transaction &tx, RosterId roster)
{
    constexpr int maxVisitors = 36;
    return playerIds(tx.select(R"sql(
SELECT id FROM players WHERE id IN (
    SELECT player_id FROM choices c
    WHERE NOT EXISTS (SELECT 1 FROM roster_members m WHERE m.player_id = c.player_id AND m.roster_id = ?)
    UNION SELECT * FROM (
        SELECT id FROM players WHERE id > 2 AND NOT EXISTS (SELECT 1 FROM roster_members WHERE player_id = id)
        ORDER BY id DESC LIMIT ?))
ORDER BY +search_key, name_key)sql",
                               roster, maxVisitors));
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
    std::erase_if(players,
                  [&](PlayerId player) { return !scoresToLose(tx, records, {&player, 1}).isEmpty(); });
    return players;
}

std::vector<PlayerId> offeredPlayers(Transaction &tx, const QString &search, std::vector<PlayerId> hidden)
{
    const auto shown = [&hidden](std::vector<PlayerId> players) {
        std::erase_if(players, [&](PlayerId player) { return std::ranges::count(hidden, player) > 0; });
        return players;
    };
    if (search.isEmpty()) {
        const RosterId roster = currentRoster(tx).id;
        if (std::vector<PlayerId> offered = shown(memberIds(tx, roster)); !offered.empty()) {
            std::ranges::copy(shown(visitorsOf(tx, roster)), std::back_inserter(offered));
            return offered;
        }
    } else if (const auto named = findPlayer(tx, search)) {
        std::erase(hidden, named->id);
    }
    return shown(listedIds(tx, {std::nullopt, search}));
}

void joinCurrentRoster(Transaction &tx, PlayerId player, const QString &ownRosterName)
{
    const Roster current = currentRoster(tx);
    const bool hasOwnPlayers =
        tx.select("SELECT 1 FROM roster_members CROSS JOIN players ON id = player_id WHERE roster_id = ? "
                  "AND NOT (id BETWEEN 3 AND 5 AND name_key IN ('boba', 'jango', 'din'))",
                  current.id)
            .next();
    if (current.name == "Knuckleheads" && !hasOwnPlayers) {
        const auto own = findRoster(tx, ownRosterName);
        setCurrentRoster(tx, own ? own->id : createRoster(tx, ownRosterName).id);
    }
    addMembers(tx, currentRoster(tx).id, {&player, 1});
}

} // namespace parlour::storage
