#include "storage/soundness.h"

#include "storage/choices.h"
#include "storage/data_folder.h"
#include "storage/fishing_store.h"
#include "storage/nim_store.h"
#include "storage/roster_store.h"
#include "storage/studio_log.h"
#include "storage/studio_seats.h"

#include <QDir>
#include <QRegularExpression>

namespace parlour::storage {
namespace {

struct Table {
    QString name;
    QString definition;

    std::string quoted() const { return '"' + QString(name).replace('"', "\"\"").toStdString() + '"'; }
};

void requireOk(Transaction &tx, const QString &path, const std::string &pragma)
{
    Rows rows = tx.select(pragma);
    rows.expect();
    if (const QString finding = rows.text(0); finding != "ok") {
        Transaction::abort({DataFolder::tr("%1 is damaged (%2).")
                                .arg(QDir::toNativeSeparators(path), finding.simplified().left(120)),
                            Error::Kind::Damaged});
    }
}

/// SQLite's own checks leave CHECK constraints out on a connection that cannot write.
void checkConstraints(Transaction &tx, const Table &table)
{
    static const QRegularExpression constraint(R"(\bCHECK\s*(\((?:[^()]++|(?1))*\)))");
    QStringList conditions;
    for (const QRegularExpressionMatch &match : constraint.globalMatch(table.definition))
        conditions.append(match.captured(1));
    if (conditions.isEmpty())
        return;
    Rows breaches = tx.select("SELECT 1 FROM " + table.quoted() + " WHERE NOT (" +
                              conditions.join(" AND ").toStdString() + ')');
    tx.require(!breaches.next(), table.name);
}

} // namespace

void checkPages(Transaction &tx, const QString &path)
{
    requireOk(tx, path, "PRAGMA quick_check(1)");
}

void checkTables(Transaction &tx, const QString &path, const Progress &progress)
{
    requireOk(tx, path, "PRAGMA integrity_check(sqlite_schema)"); // This one covers the list of free pages.
    std::vector<Table> tables;
    for (Rows rows = tx.select("SELECT name, sql FROM sqlite_schema WHERE type = 'table'"); rows.next();)
        tables.push_back({rows.text(0), rows.text(1)});
    // In many steps, because a statement cannot be interrupted through Qt's driver.
    for (qint64 done = 0; const Table &table : tables) {
        stopIfCancelled(progress, done, std::ssize(tables));
        requireOk(tx, path, "PRAGMA integrity_check(" + table.quoted() + ')');
        stopIfCancelled(progress, done, std::ssize(tables));
        checkConstraints(tx, table);
        stopIfCancelled(progress, done++, std::ssize(tables));
        Rows orphans = tx.select("PRAGMA foreign_key_check(" + table.quoted() + ')');
        tx.require(!orphans.next(), table.name);
    }
}

void checkGamesInPlay(Transaction &tx, const Progress &progress)
{
    for (const Game game : allGames)
        loadGenerator(tx, game);
    if (const auto player = currentPlayer(tx))
        loadFisher(tx, player->id);
    latestNimGame(tx);
    const Roster roster = currentRoster(tx);
    tx.require(roster.size == tx.count("SELECT count(*) FROM roster_members WHERE roster_id = ?", roster.id),
               "rosters.size");
    for (const studio::Mode mode : {studio::Mode::Classic, studio::Mode::Daredevil}) {
        stopIfCancelled(progress, 1, 1);
        lastFinishedStudioGame(tx, mode);
        if (const StudioGame game = currentStudioGame(tx, mode); game.id) {
            studioLineUp(tx, game, 0, game.table.seatCount);
            studioLog(tx, *game.id);
        }
    }
}

} // namespace parlour::storage
