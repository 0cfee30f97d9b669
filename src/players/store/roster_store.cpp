#include "players/store/roster_store.h"

#include "base/player_name.h"
#include "base/text_format.h"
#include "players/store/avatar_store.h"
#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

Roster rosterAt(const Rows &rows)
{
    return {RosterId{rows.count(0)}, rows.text(1), rows.smallCount(2)};
}

void requireFreeRosterName(Transaction &tx, const QString &name, std::optional<RosterId> owner = {})
{
    if (const auto holder = findRoster(tx, name); holder && holder->id != owner) {
        Transaction::abort({Transaction::tr("There is already a group called “%1”. Choose another name.")
                                .arg(isolated(holder->name))});
    }
}

} // namespace

std::vector<Roster> listRosters(Transaction &tx)
{
    std::vector<Roster> rosters;
    for (Rows rows = tx.select("SELECT id, name, size FROM rosters ORDER BY name_key"); rows.next();)
        rosters.push_back(rosterAt(rows));
    return rosters;
}

std::optional<Roster> findRoster(Transaction &tx, const QString &name)
{
    Rows rows = tx.select("SELECT id, name, size FROM rosters WHERE name_key = ?", PlayerName::key(name));
    return rows.next() ? std::optional(rosterAt(rows)) : std::nullopt;
}

Roster currentRoster(Transaction &tx)
{
    Rows rows = tx.select(
        "SELECT r.id AS roster_id, r.name, r.size FROM choices c JOIN rosters r ON r.id = c.roster_id");
    rows.expect();
    return rosterAt(rows);
}

void setCurrentRoster(Transaction &tx, RosterId roster)
{
    tx.run("UPDATE choices SET roster_id = ?, roster_revision = roster_revision + 1", roster);
    separateLookalikes(tx, roster);
}

int rosterRevision(Transaction &tx)
{
    return tx.count("SELECT roster_revision FROM choices");
}

void checkRosters(Transaction &tx)
{
    currentRoster(tx);
    tx.require(
        !tx.select(
               "SELECT 1 FROM rosters WHERE size <> (SELECT count(*) FROM roster_members WHERE roster_id = id)")
             .next(),
        "rosters.size");
}

void noteFormerMembers(Transaction &tx, const QString &rosterName, std::span<const PlayerId> players)
{
    tx.run(
        "INSERT OR IGNORE INTO former_members SELECT id, ? FROM players WHERE id IN (SELECT value FROM json_each(?))",
        digestOfName(Named::Roster, rosterName), idList(players));
}

std::vector<PlayerId> memberIds(Transaction &tx, RosterId roster)
{
    return playerIds(
        tx.select("SELECT player_id FROM roster_members WHERE roster_id = ? ORDER BY position", roster));
}

QList<Member> allMembers(Transaction &tx, RosterId roster)
{
    QList<Member> members;
    Rows rows =
        tx.select("SELECT p.name, m.health FROM roster_members m JOIN players p ON p.id = m.player_id "
                  "WHERE m.roster_id = ? ORDER BY m.position",
                  roster);
    while (rows.next())
        members.append({rows.text(0), static_cast<int>(rows.integer(1, -healthLimit, healthLimit))});
    return members;
}

Roster rosterWith(Transaction &tx, RosterId id)
{
    Rows rows = tx.select("SELECT name, size FROM rosters WHERE id = ?", id);
    if (!rows.next())
        Transaction::abort({Transaction::tr("That group no longer exists.")});
    return {id, rows.text(0), rows.smallCount(1)};
}

Roster createRoster(Transaction &tx, const QString &name)
{
    requireFreeRosterName(tx, name);
    return {RosterId{
                tx.insert("INSERT INTO rosters (name, name_key) VALUES (?, ?)", name, PlayerName::key(name))},
            name};
}

void renameRoster(Transaction &tx, RosterId roster, const QString &name)
{
    requireFreeRosterName(tx, name, roster);
    const QString before = rosterWith(tx, roster).name;
    noteFormerName(tx, Named::Roster, before);
    tx.run(
        "INSERT OR IGNORE INTO former_members SELECT player_id, ? FROM former_members WHERE roster_digest = ?",
        digestOfName(Named::Roster, name), digestOfName(Named::Roster, before));
    tx.run("UPDATE rosters SET name = ?, name_key = ? WHERE id = ?", name, PlayerName::key(name), roster);
}

Roster currentRosterWithout(Transaction &tx, RosterId roster)
{
    if (Roster current = currentRoster(tx); current.id != roster)
        return current;
    std::vector<Roster> rosters = listRosters(tx);
    std::ranges::stable_partition(rosters, [](const Roster &other) { return other.size > 0; });
    for (const Roster &other : rosters) {
        if (other.id != roster)
            return other;
    }
    Transaction::abort({Transaction::tr(
        "The last group cannot be deleted, because the studio game needs one. Make or import another first.")});
}

void deleteRoster(Transaction &tx, RosterId roster)
{
    if (const Roster next = currentRosterWithout(tx, roster); next != currentRoster(tx))
        setCurrentRoster(tx, next.id);
    const QString name = rosterWith(tx, roster).name;
    noteFormerName(tx, Named::Roster, name);
    noteFormerMembers(tx, name, memberIds(tx, roster));
    tx.run("DELETE FROM rosters WHERE id = ?", roster);
}

} // namespace parlour::storage
