#include "players/store/removal.h"

#include "base/player_name.h"
#include "base/text_format.h"
#include "players/store/member_store.h"
#include "players/store/player_store.h"
#include "players/store/roster_store.h"

#include <set>
#include <unordered_set>

namespace parlour::storage {
namespace {

/// Hands `work` the players a few at a time, since a statement can neither report progress nor be cancelled.
void forEachBatch(PlayerIds players, const Progress &progress, const std::function<void(PlayerIds)> &work)
{
    constexpr std::size_t batchSize = 512;
    for (std::size_t done = 0; done < players.size(); done += batchSize) {
        stopIfCancelled(progress, static_cast<qint64>(done), std::ssize(players));
        work(players.subspan(done, std::min(batchSize, players.size() - done)));
    }
}

/// So that a merge can tell what was removed here from what was never here.
void noteWipe(Transaction &tx, PlayerIds players)
{
    const QString ids = idList(players);
    tx.run("REPLACE INTO wipes SELECT identity, ?, (SELECT ifnull(max(id), 0) FROM results) FROM ("
           "SELECT identity FROM players WHERE id IN (SELECT value FROM json_each(?)) UNION ALL "
           "SELECT identity FROM former_identities WHERE player_id IN (SELECT value FROM json_each(?)))",
           Transaction::now(), ids, ids);
}

void removePlayers(Transaction &tx, PlayerIds players, const Progress &progress)
{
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

void removeForGood(Transaction &tx, const AllRecords &records, const std::optional<Roster> &roster,
                   PlayerIds players)
{
    for (const PlayerRecords &kept : records) {
        if (kept.beforeErasing)
            kept.beforeErasing(tx, players, roster);
    }
    if (roster && listRosters(tx).size() == 1) { // There must always be one.
        tx.run("UPDATE rosters SET name_key = ''");
        createRoster(tx, Transaction::tr("New group"));
    }
    if (roster)
        deleteRoster(tx, roster->id);
    removePlayers(tx, players, ignoreProgress);
}

/// Each player under every identity that they answer to.
QHash<qint64, Player> playersByIdentity(Transaction &tx)
{
    QHash<qint64, Player> players;
    Rows rows =
        tx.select("SELECT identity, id, name FROM players WHERE id > 2 UNION ALL "
                  "SELECT f.identity, id, name FROM former_identities f JOIN players ON id = player_id");
    while (rows.next())
        players.insert(rows.bits(0), playerAt(rows, 1));
    return players;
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
    removePlayers(tx, players, progress);
}

std::vector<PlayerId> ownMembers(Transaction &tx, RosterId roster)
{
    return playerIds(tx.select(
        "SELECT player_id FROM roster_members GROUP BY 1 HAVING count(*) = 1 AND roster_id = ?", roster));
}

Eraser erase(Transaction &tx, const AllRecords &records, const std::optional<Roster> &roster,
             PlayerIds players)
{
    if (roster)
        requireNotInPlay(tx, records, *roster);
    requireNotPlaying(tx, records, players);
    const QHash<qint64, Player> before = playersByIdentity(tx);
    removeForGood(tx, records, roster, players);
    const QHash<qint64, Player> staying = playersByIdentity(tx);
    QSet<qint64> identities;
    QSet<QString> nameKeys;
    for (const auto [identity, player] : before.asKeyValueRange()) {
        if (!staying.contains(identity)) {
            identities.insert(identity);
            nameKeys.insert(PlayerName::key(player.name));
        }
    }
    return [=](Transaction &copy) {
        const auto itsRoster = roster ? findRoster(copy, roster->name) : std::nullopt;
        const auto members = itsRoster ? ownMembers(copy, itsRoster->id) : std::vector<PlayerId>();
        std::set<PlayerId> going(members.begin(), members.end());
        std::map<PlayerId, QString> presentNames;
        for (const auto all = playersByIdentity(copy);
             const auto [identity, player] : all.asKeyValueRange()) {
            if (identities.contains(identity) || nameKeys.contains(PlayerName::key(player.name)))
                going.insert(player.id);
            if (staying.contains(identity))
                presentNames[player.id] = staying[identity].name;
        }
        std::erase_if(going, [&](PlayerId player) { return presentNames.contains(player); });
        removeForGood(copy, records, itsRoster, std::vector(going.begin(), going.end()));
        // Someone who stays may have had an erased name at the time.
        for (const auto &[player, name] : presentNames) {
            if (nameKeys.contains(PlayerName::key(playerWith(copy, player).name)))
                renamePlayer(copy, player,
                             findPlayer(copy, name) ? '#' + QString::number(static_cast<qint64>(player))
                                                    : name);
        }
    };
}

} // namespace parlour::storage
