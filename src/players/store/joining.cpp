#include "players/store/joining.h"

#include "base/text_format.h"
#include "players/store/member_store.h"
#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

/// For each column that holds players. Where both have a row, the heir's stays.
std::vector<std::string> handoverStatements(Transaction &tx)
{
    std::vector<std::string> statements;
    Rows rows = tx.select(R"(
        SELECT format('UPDATE OR IGNORE main."%w" SET "%w" = ? WHERE "%w" = ?', t.name, k."from", k."from")
        FROM main.sqlite_schema t, pragma_foreign_key_list(t.name, 'main') k
        WHERE t.type = 'table' AND k."table" = 'players')");
    while (rows.next())
        statements.push_back(rows.text(0).toStdString());
    return statements;
}

} // namespace

QString gameOfBoth(Transaction &tx, const AllRecords &records, PlayerId one, PlayerId other)
{
    for (const UnfinishedGame &game : unfinishedGames(tx, records)) {
        if (game.has(one) && game.has(other))
            return game.title;
    }
    return {};
}

void requireStrangers(Transaction &tx, const AllRecords &records, const Player &leaver, const Player &heir)
{
    QString game = gameOfBoth(tx, records, leaver.id, heir.id);
    for (const PlayerRecords &kept : records) {
        if (game.isEmpty() && kept.meeting)
            game = kept.meeting(tx, leaver.id, heir.id);
    }
    if (!game.isEmpty()) {
        Transaction::abort(
            {Transaction::tr("“%1” and “%2” cannot be joined, because they have met in a game: %3.")
                 .arg(isolated(leaver.name), isolated(heir.name), game)});
    }
}

void joinPlayers(Transaction &tx, const AllRecords &records, PlayerId leaver, PlayerId heir)
{
    for (const PlayerRecords &kept : records) {
        if (kept.beforeJoin)
            kept.beforeJoin(tx, leaver, heir);
    }
    const std::map<RosterId, int> leaversPlaces = placesByRoster(tx, {&leaver, 1});
    const std::map<RosterId, int> heirsPlaces = placesByRoster(tx, {&heir, 1});
    for (const std::string &statement : handoverStatements(tx))
        tx.run(statement, heir, leaver);
    tx.run("REPLACE INTO former_identities SELECT identity, ? FROM players WHERE id = ?", heir, leaver);
    tx.run("REPLACE INTO joined_names VALUES (?, ?)",
           digestOfName(Named::Player, playerWith(tx, leaver).name), heir);
    tx.run("DELETE FROM players WHERE id = ?", leaver);
    for (const auto &[roster, places] : leaversPlaces)
        noteRosterChange(tx, roster, heirsPlaces.contains(roster) ? -1 : 0);
    for (const PlayerRecords &kept : records) {
        if (kept.afterJoin)
            kept.afterJoin(tx, heir);
    }
}

std::optional<Player> heirOf(Transaction &tx, const QString &name)
{
    Rows rows = tx.select("SELECT player_id FROM main.joined_names WHERE digest = ?",
                          digestOfName(Named::Player, name));
    return rows.next() ? std::optional(playerWith(tx, PlayerId{rows.count(0)})) : std::nullopt;
}

} // namespace parlour::storage
