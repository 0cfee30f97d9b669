#include "players/store/member_store.h"

#include "base/player_name.h"
#include "base/text_format.h"
#include "players/store/player_store.h"
#include "players/store/roster_store.h"

#include <QLocale>

namespace parlour::storage {
namespace {

Rows selectIds(Transaction &tx, const MemberFilter &filter, int first, int count)
{
    const QString search = PlayerName::searchKey(filter.search);
    if (!filter.roster) {
        return tx.select("SELECT id FROM players WHERE +id > 2 AND instr(search_key, ?) "
                         "ORDER BY " +
                             byName(tx) + " LIMIT ? OFFSET ?",
                         search, count, first);
    }
    if (search.isEmpty()) {
        return tx.select("SELECT player_id FROM roster_members WHERE roster_id = ? "
                         "ORDER BY position LIMIT ? OFFSET ?",
                         *filter.roster, count, first);
    }
    return tx.select("SELECT id FROM roster_members CROSS JOIN players ON id = player_id "
                     "WHERE roster_id = ? AND instr(search_key, ?) ORDER BY position LIMIT ? OFFSET ?",
                     *filter.roster, search, count, first);
}

ListedPlayer describe(Transaction &tx, PlayerId id, std::optional<RosterId> roster)
{
    ListedPlayer listed;
    Rows rows =
        tx.select("SELECT p.id, p.name, r.id, r.name, m.health, ifnull(avatar, dealt_avatar) FROM players p "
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
    return listed;
}

void noteChange(Transaction &tx, RosterId roster, int growth)
{
    if (const Roster before = rosterWith(tx, roster); before.size + growth > rosterSizeLimit) {
        Transaction::abort(
            {Transaction::tr("“%1” would hold more than %2 players, which is the limit for a roster.")
                 .arg(isolated(before.name), QLocale().toString(rosterSizeLimit))});
    }
    tx.run("UPDATE rosters SET size = size + ? WHERE id = ?", growth, roster);
    if (currentRoster(tx).id == roster)
        setCurrentRoster(tx, roster);
}

} // namespace

int countListed(Transaction &tx, const MemberFilter &filter)
{
    if (!filter.roster)
        return countPlayers(tx, filter.search);
    if (filter.search.isEmpty())
        return tx.count("SELECT coalesce(max(size), 0) FROM rosters WHERE id = ?", *filter.roster);
    return tx.count("SELECT count(*) FROM roster_members CROSS JOIN players ON id = player_id "
                    "WHERE roster_id = ? AND instr(search_key, ?)",
                    *filter.roster, PlayerName::searchKey(filter.search));
}

std::vector<PlayerId> listedIds(Transaction &tx, const MemberFilter &filter, int first, int count)
{
    return playerIds(selectIds(tx, filter, first, count));
}

std::vector<ListedPlayer> listedPlayers(Transaction &tx, const MemberFilter &filter, int first, int count)
{
    std::vector<ListedPlayer> players;
    for (const PlayerId id : listedIds(tx, filter, first, count))
        players.push_back(describe(tx, id, filter.roster));
    return players;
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
        noteChange(tx, roster, added);
    return added;
}

void removeMembers(Transaction &tx, RosterId roster, std::span<const PlayerId> players)
{
    // The + keeps SQLite on the index of players, so that it does not walk through the whole roster.
    const int removed = tx.run("DELETE FROM roster_members WHERE +roster_id = ? "
                               "AND player_id IN (SELECT value FROM json_each(?))",
                               roster, idList(players));
    if (removed > 0)
        noteChange(tx, roster, -removed);
}

std::vector<Membership> placesAt(Rows &&rows)
{
    std::vector<Membership> places;
    while (rows.next()) {
        places.push_back({RosterId{rows.count(0)}, PlayerId{rows.count(1)},
                          static_cast<int>(rows.integer(2, -healthLimit, healthLimit)), rows.flag(3),
                          rows.isNull(4) ? std::nullopt : std::optional(rows.smallCount(4))});
    }
    return places;
}

std::vector<Membership> placesOf(Transaction &tx, std::span<const PlayerId> players)
{
    return placesAt(
        tx.select("SELECT roster_id, player_id, health, by_computer, position FROM roster_members "
                  "WHERE player_id IN (SELECT value FROM json_each(?)) ORDER BY roster_id, position",
                  idList(players)));
}

std::vector<Membership> placesIn(Transaction &tx, RosterId roster)
{
    return placesAt(tx.select(
        "SELECT roster_id, player_id, health, by_computer, position FROM roster_members WHERE roster_id = ?",
        roster));
}

int addPlaces(Transaction &tx, std::span<const Membership> places)
{
    std::map<RosterId, int> growths;
    for (const Membership &place : places) {
        growths[place.roster] += tx.run(
            "INSERT OR IGNORE INTO roster_members SELECT id, "
            "iif(wanted IS NULL OR EXISTS (SELECT 1 FROM roster_members WHERE roster_id = id AND position = wanted), "
            "(SELECT ifnull(max(position) + 1, 0) FROM roster_members WHERE roster_id = id), wanted), ?, ?, ? "
            "FROM rosters, (SELECT ? AS wanted) WHERE id = ?",
            place.player, place.health, place.byComputer, place.position, place.roster);
    }
    int added = 0;
    for (const auto &[roster, growth] : growths) {
        if (growth > 0)
            noteChange(tx, roster, growth);
        added += growth;
    }
    return added;
}

void setHealth(Transaction &tx, RosterId roster, PlayerId player, int health)
{
    if (tx.run("UPDATE roster_members SET health = ? WHERE roster_id = ? AND player_id = ? AND health <> ?",
               health, roster, player, health) > 0)
        noteChange(tx, roster, 0);
}

} // namespace parlour::storage
