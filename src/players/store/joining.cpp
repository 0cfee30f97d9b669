#include "players/store/joining.h"

#include "base/text_format.h"
#include "players/store/member_store.h"
#include "players/store/player_store.h"

#include <QRegularExpression>

namespace parlour::storage {
namespace {

/// A column that holds players.
struct Reference {
    QString table;
    QString column;
    bool ownsRow = false; ///< The row goes with its player.
};

QStringList texts(Rows &&rows)
{
    QStringList values;
    while (rows.next())
        values += rows.text(0);
    return values;
}

/// All but that of the rosters, whose sizes and order need more care.
std::vector<Reference> references(Transaction &tx)
{
    std::vector<Reference> found;
    Rows rows = tx.select(
        R"(SELECT t.name, k."from", on_delete = 'CASCADE' FROM sqlite_schema t, pragma_foreign_key_list(t.name, 'main') k
        WHERE t.type = 'table' AND k."table" = 'players' AND t.name <> 'roster_members' ORDER BY t.rowid)");
    while (rows.next())
        found.push_back({rows.text(0), rows.text(1), rows.flag(2)});
    return found;
}

void recount(Transaction &tx, const AllRecords &records, std::span<const PlayerId> players)
{
    for (const PlayerRecords &kept : records) {
        if (kept.recount)
            kept.recount(tx, players);
    }
}

/// Fills `returning_players (old_id, new_id)`. A deleted player's number may have been given to someone else.
void addPlayersAgain(Transaction &tx, std::span<const PlayerId> players)
{
    const QString ids = idList(players);
    const std::string gone =
        "SELECT * FROM other.players o WHERE NOT EXISTS (SELECT 1 FROM main.players WHERE identity = o.identity) AND id";
    if (Rows rows = tx.select("SELECT p.name FROM (" + chosen(gone) +
                                  ") JOIN main.players p USING (search_key, name_key)",
                              ids);
        rows.next()) {
        Transaction::abort(
            {Transaction::tr(
                 "This cannot be undone while another player is called “%1”. Rename that player first.")
                 .arg(isolated(rows.text(0)))});
    }
    tx.run("INSERT OR IGNORE INTO main.players " + chosen(gone), ids);
    const std::string columns =
        texts(tx.select("SELECT name FROM pragma_table_info('players', 'main') WHERE NOT pk"))
            .join(',')
            .toStdString();
    tx.run("INSERT INTO main.players (" + columns + ") SELECT " + columns + " FROM (" + chosen(gone) + ')',
           ids);
    tx.run("CREATE TEMP TABLE returning_players (old_id INTEGER PRIMARY KEY, new_id INTEGER)");
    tx.run(
        chosen(
            "INSERT INTO returning_players SELECT o.id, p.id FROM other.players o JOIN main.players p USING (identity) WHERE o.id"),
        ids);
}

/// Takes back the rows that now name the heir, or nobody, and adds those that are missing.
void bringRowsBack(Transaction &tx, const Reference &reference, std::optional<PlayerId> heir)
{
    const auto &[table, column, ownsRow] = reference;
    const QString old =
        QString("FROM returning_players CROSS JOIN other.%1 o ON o.%2 = old_id").arg(table, column);
    QStringList keys = texts(tx.select("SELECT name FROM pragma_table_info(?, 'main') WHERE pk", table));
    const bool isInKey = keys.removeOne(column);
    const auto isSameRow = [&keys](const QString &alias) {
        return (QStringList(keys).replaceInStrings(QRegularExpression("^(.+)$"), alias + ".\\1 = o.\\1")
                << "true")
            .join(" AND ");
    };
    if (heir || !ownsRow) {
        const QString wasTheHeirs = QString("EXISTS (SELECT 1 FROM other.%1 h WHERE h.%2 = t.%2 AND %3)")
                                        .arg(table, column, isSameRow("h"));
        tx.run(QString("UPDATE OR IGNORE main.%1 AS t SET %2 = new_id %3 WHERE t.%2 IS ? AND %4 AND NOT %5")
                   .arg(table, column, old, isSameRow("t"), isInKey ? wasTheHeirs : "false")
                   .toStdString(),
               heir);
    }
    if (!ownsRow)
        return;
    const QStringList values = texts(tx.select(
        "SELECT iif(name = ?, 'new_id', 'o.' || name) FROM pragma_table_info(?, 'main')", column, table));
    const QStringList hasParents = texts(tx.select(
        R"(SELECT format('(o.%s IS NULL OR o.%s IN (SELECT rowid FROM main.%s))', "from", "from", "table")
        FROM pragma_foreign_key_list(?, 'main') WHERE "from" <> ? GROUP BY id HAVING count(*) = 1 UNION SELECT 'true')",
        table, column));
    tx.run(QString("INSERT OR IGNORE INTO main.%1 SELECT %2 %3 WHERE %4")
               .arg(table, values.join(','), old, hasParents.join(" AND "))
               .toStdString());
}

} // namespace

void requireStrangers(Transaction &tx, const AllRecords &records, const Player &leaver, const Player &heir)
{
    for (const PlayerRecords &kept : records) {
        const bool arePlaying =
            !kept.playing.empty() &&
            tx.count("SELECT count(*) FROM players WHERE id IN (?, ?) AND id IN (" + kept.playing + ')',
                     leaver.id, heir.id) == 2;
        const QString game = arePlaying     ? kept.title
                             : kept.meeting ? kept.meeting(tx, leaver.id, heir.id)
                                            : QString();
        if (arePlaying || !game.isEmpty()) {
            Transaction::abort(
                {Transaction::tr("“%1” and “%2” cannot be joined, because they have met in a game: %3.")
                     .arg(isolated(leaver.name), isolated(heir.name), game)});
        }
    }
}

void joinPlayers(Transaction &tx, const AllRecords &records, PlayerId leaver, PlayerId heir)
{
    for (const PlayerRecords &kept : records) {
        if (kept.beforeJoin)
            kept.beforeJoin(tx, leaver, heir);
    }
    for (const Reference &reference : references(tx))
        tx.run(QString("UPDATE OR IGNORE %1 SET %2 = ? WHERE %2 = ?")
                   .arg(reference.table, reference.column)
                   .toStdString(),
               heir, leaver);
    std::vector<Membership> places = placesOf(tx, std::array{leaver});
    for (Membership &place : places) {
        removeMembers(tx, place.roster, std::array{leaver});
        place.player = heir;
    }
    addPlaces(tx, places);
    tx.run("REPLACE INTO former_identities SELECT identity, ? FROM players WHERE id = ?", heir, leaver);
    tx.run("DELETE FROM players WHERE id = ?", leaver);
    recount(tx, records, std::array{heir});
}

void deletePlayers(Transaction &tx, std::span<const PlayerId> players)
{
    const QString ids = idList(players);
    for (const auto &[table, column, ownsRow] : references(tx)) {
        const QString statement = ownsRow ? "DELETE FROM %1 WHERE %2" : "UPDATE %1 SET %2 = NULL WHERE %2";
        tx.run(chosen(statement.arg(table, column).toStdString()), ids);
    }
    tx.run(chosen("DELETE FROM players WHERE id"), ids);
}

void hastenDeletions(Transaction &tx)
{
    tx.run("PRAGMA foreign_keys = OFF");
}

void bringBack(Transaction &tx, const AllRecords &records, std::span<const PlayerId> players,
               std::optional<PlayerId> heir)
{
    tx.run("PRAGMA defer_foreign_keys = ON");
    const std::vector<PlayerId> present = playerIds(
        tx.select(chosen("SELECT p.id FROM other.players o JOIN main.players p USING (identity) WHERE o.id"),
                  idList(players)));
    addPlayersAgain(tx, players);
    for (const Reference &reference : references(tx))
        bringRowsBack(tx, reference, heir);
    for (const PlayerRecords &kept : records) {
        if (heir && kept.undoJoin)
            kept.undoJoin(tx, players.front(), *heir);
    }
    const std::string own = "SELECT identity FROM returning_players CROSS JOIN main.players ON id = new_id";
    const std::string all =
        own +
        " UNION ALL SELECT identity FROM returning_players CROSS JOIN main.former_identities ON player_id = new_id";
    tx.run("DELETE FROM main.former_identities WHERE identity IN (" + own + ')');
    tx.run("DELETE FROM main.wipes WHERE identity IN (" + all + ')');
    tx.run("INSERT INTO main.wipes SELECT * FROM other.wipes WHERE identity IN (" + all + ')');

    // A reset takes no place away, so those who never left keep the places that they have now.
    const std::vector<Membership> places = placesAt(tx.select(
        "SELECT roster_id, new_id, health, by_computer, position FROM returning_players CROSS JOIN other.roster_members "
        "ON player_id = old_id WHERE new_id NOT IN (SELECT value FROM json_each(?)) ORDER BY roster_id, position",
        idList(present)));
    for (const Membership &place : places) {
        if (heir && !tx.select("SELECT 1 FROM other.roster_members WHERE player_id = ? AND roster_id = ?",
                               heir, place.roster)
                         .next())
            removeMembers(tx, place.roster, std::array{*heir});
    }
    addPlaces(tx, places);
    std::vector<PlayerId> changed = playerIds(tx.select("SELECT new_id FROM returning_players"));
    if (heir)
        changed.push_back(*heir);
    recount(tx, records, changed);
}

} // namespace parlour::storage
