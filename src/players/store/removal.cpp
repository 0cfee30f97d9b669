#include "players/store/removal.h"

#include "base/text_format.h"
#include "players/store/joining.h"
#include "players/store/member_store.h"
#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

constexpr int playersPerSlice = 2000;

std::vector<PlayerId> nextInLine(Transaction &tx, Removal removal)
{
    return playerIds(
        tx.select("SELECT player_id FROM removals WHERE removal = ? LIMIT ?", removal, playersPerSlice));
}

/// So that a merge can tell what was removed here from what was never here.
void noteWipe(Transaction &tx, const QString &ids)
{
    const std::string wipe =
        "REPLACE INTO wipes SELECT identity, ?, (SELECT ifnull(max(id), 0) FROM results) FROM ";
    tx.run(chosen(wipe + "players WHERE id"), Transaction::now(), ids);
    tx.run(chosen(wipe + "former_identities WHERE player_id"), Transaction::now(), ids);
}

void resetSome(Transaction &tx, const AllRecords &records, const QString &ids)
{
    for (const PlayerRecords &kept : records) {
        for (const std::string &statement : kept.reset)
            tx.run(chosen(statement), ids);
    }
    noteWipe(tx, ids);
    tx.run(chosen("DELETE FROM removals WHERE player_id"), ids);
}

void deleteSome(Transaction &tx, const AllRecords &records)
{
    // Play goes on between slices. Someone who has joined a game since is spared.
    for (const PlayerRecords &kept : records) {
        if (!kept.playing.empty())
            tx.run("DELETE FROM removals WHERE player_id IN (" + kept.playing + ')');
    }
    const std::vector<PlayerId> players = nextInLine(tx, Removal::Deletion);
    const QString ids = idList(players);
    for (const Roster &roster : listRosters(tx))
        removeMembers(tx, roster.id, players);
    noteWipe(tx, ids);
    for (Rows rows = tx.select(chosen("SELECT name FROM players WHERE id"), ids); rows.next();)
        noteFormerName(tx, Named::Player, rows.text(0));
    tx.run(chosen("INSERT OR IGNORE INTO former_identities SELECT identity, NULL FROM players WHERE id"),
           ids);
    deletePlayers(tx, players);
}

} // namespace

QStringList scoresToLose(Transaction &tx, const AllRecords &records, std::span<const PlayerId> players)
{
    const auto count = [&tx, ids = idList(players)](const std::string &query) {
        return tx.count(chosen(query), ids);
    };
    QStringList lines;
    for (const PlayerRecords &kept : records) {
        for (const PlayerRecords::Loss &loss :
             kept.losses ? kept.losses(count) : std::vector<PlayerRecords::Loss>()) {
            if (loss.count > 0)
                lines += loss.line;
        }
    }
    return lines;
}

int rosterPlacesOf(Transaction &tx, std::span<const PlayerId> players)
{
    return tx.count(chosen("SELECT count(*) FROM roster_members WHERE player_id"), idList(players));
}

void requireNotPlaying(Transaction &tx, const AllRecords &records, std::span<const PlayerId> players)
{
    for (const QString ids = idList(players); const PlayerRecords &kept : records) {
        if (kept.playing.empty())
            continue;
        Rows rows =
            tx.select(chosen("SELECT name FROM players WHERE id IN (" + kept.playing + ") AND +id"), ids);
        if (rows.next())
            Transaction::abort({kept.whyPlaying.arg(isolated(rows.text(0)))});
    }
}

void requireNotInPlay(Transaction &tx, const AllRecords &records, const Roster &roster)
{
    for (const PlayerRecords &kept : records) {
        if (!kept.rostersInPlay.empty() &&
            tx.count("SELECT ? IN (" + kept.rostersInPlay + ')', roster.id) == 1)
            Transaction::abort({kept.whyRosterInPlay.arg(isolated(roster.name))});
    }
}

void orderRemoval(Transaction &tx, Removal removal, std::span<const PlayerId> players)
{
    tx.run(
        chosen(
            "INSERT OR REPLACE INTO removals SELECT id, ?, (SELECT ifnull(max(id), 0) FROM results) FROM players WHERE id"),
        removal, idList(players));
}

int countSpared(Transaction &tx, Removal removal, std::span<const PlayerId> players)
{
    return tx.count(chosen(removal == Removal::Reset
                               ? "SELECT count(DISTINCT player_id) FROM totals WHERE player_id"
                               : "SELECT count(*) FROM players WHERE id"),
                    idList(players));
}

Chore removalChore(const AllRecords &records)
{
    return {[](Transaction &tx) { return tx.count("SELECT count(*) FROM removals"); },
            [records](Transaction &tx) {
                if (const std::vector<PlayerId> players = nextInLine(tx, Removal::Reset); !players.empty())
                    resetSome(tx, records, idList(players));
                else
                    deleteSome(tx, records);
            }};
}

} // namespace parlour::storage
