#include "players/store/removal.h"

#include "base/text_format.h"
#include "players/store/member_store.h"
#include "players/store/player_store.h"

#include <unordered_set>

namespace parlour::storage {
namespace {

/// So that a merge can tell what was removed here from what was never here.
void noteWipe(Transaction &tx, PlayerIds players)
{
    const QString ids = idList(players);
    tx.run("REPLACE INTO wipes SELECT identity, ?, (SELECT ifnull(max(id), 0) FROM results) FROM ("
           "SELECT identity FROM players WHERE id IN (SELECT value FROM json_each(?)) UNION ALL "
           "SELECT identity FROM former_identities WHERE player_id IN (SELECT value FROM json_each(?)))",
           Transaction::now(), ids, ids);
}

} // namespace

QStringList scoresToLose(Transaction &tx, const AllRecords &records, PlayerIds players)
{
    QStringList lines;
    for (const PlayerRecords &kept : records) {
        for (const Loss &loss : kept.losses ? kept.losses(tx, players) : std::vector<Loss>()) {
            if (loss.count > 0)
                lines += loss.line;
        }
    }
    return lines;
}

int rosterPlacesOf(Transaction &tx, PlayerIds players)
{
    return tx.count("SELECT count(*) FROM roster_members WHERE player_id IN (SELECT value FROM json_each(?))",
                    idList(players));
}

void requireNotPlaying(Transaction &tx, const AllRecords &records, PlayerIds players)
{
    const std::unordered_set chosen(players.begin(), players.end());
    for (const UnfinishedGame &game : unfinishedGames(tx, records)) {
        for (const PlayerId player : game.players) {
            if (chosen.contains(player))
                Transaction::abort({game.whyNotDeleted.arg(isolated(playerWith(tx, player).name))});
        }
    }
}

void requireNotInPlay(Transaction &tx, const AllRecords &records, const Roster &roster)
{
    for (const UnfinishedGame &game : unfinishedGames(tx, records)) {
        if (game.roster == roster.id)
            Transaction::abort({game.whyRosterNotDeleted.arg(isolated(roster.name))});
    }
}

void resetPlayers(Transaction &tx, const AllRecords &records, PlayerIds players, const Progress &progress)
{
    forEachBatch(players, progress, [&](PlayerIds batch) {
        for (const PlayerRecords &kept : records) {
            if (kept.reset)
                kept.reset(tx, batch);
        }
        noteWipe(tx, batch);
    });
}

void deletePlayers(Transaction &tx, const AllRecords &records, PlayerIds players, const Progress &progress)
{
    requireNotPlaying(tx, records, players);
    const std::map<RosterId, int> placesLost = placesByRoster(tx, players);
    forEachBatch(players, progress, [&](PlayerIds batch) {
        const QString ids = idList(batch);
        noteWipe(tx, batch);
        for (Rows rows =
                 tx.select("SELECT name FROM players WHERE id IN (SELECT value FROM json_each(?))", ids);
             rows.next();)
            noteFormerName(tx, Named::Player, rows.text(0));
        tx.run("INSERT OR IGNORE INTO former_identities SELECT identity, NULL FROM players "
               "WHERE id IN (SELECT value FROM json_each(?))",
               ids);
        tx.run("DELETE FROM players WHERE id IN (SELECT value FROM json_each(?))", ids);
    });
    for (const auto &[roster, places] : placesLost)
        noteRosterChange(tx, roster, -places);
}

} // namespace parlour::storage
