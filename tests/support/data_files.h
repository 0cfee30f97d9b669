#pragma once

#include "support/players.h"

#include <QDir>
#include <QTest>

/// Fails the test, with the error's message, unless the Result is a success.
#define VERIFY_DONE(result) QCOMPARE(parlour::test::messageOf(result), QString("done"))

namespace parlour::test {

template <typename T>
QString messageOf(const Result<T> &result)
{
    return result ? "done" : result.error().message;
}

template <typename T>
bool failsAs(const Result<T> &result, Error::Kind kind)
{
    return !result && result.error().kind == kind;
}

inline QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// In place, and even a database, which saveFile() refuses.
inline void overwrite(const QString &path, const QByteArray &content)
{
    if (QFile file(path); !file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(path));
}

inline QStringList namesIn(const QString &folder, const QString &pattern = "*")
{
    return QDir(folder).entryList({pattern}, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                                  QDir::Name);
}

/// The first column of a query.
inline QStringList column(storage::Transaction &tx, const QString &sql)
{
    QStringList values;
    for (storage::Rows rows = tx.select(sql.toStdString()); rows.next();)
        values.append(rows.text(0));
    return values;
}

inline QStringList column(const QString &path, const QString &sql)
{
    return must(
        storage::Database(path, storage::Database::Access::Inspect).read([&](storage::Transaction &tx) {
            return column(tx, sql);
        }));
}

/// Every row of every table. A time or an identity counts only as set or not, so that two runs can be
/// compared.
inline QStringList everythingIn(const QString &path)
{
    return must(
        storage::Database(path, storage::Database::Access::Inspect).read([](storage::Transaction &tx) {
            const QStringList unforeseeable{"identity", "origin", "serial", "computer", "played_as"};
            QStringList rows;
            for (const QString &table : column(tx, "SELECT name FROM sqlite_schema WHERE type = 'table'")) {
                QStringList values;
                for (const QString &name : column(tx, "SELECT name FROM pragma_table_info('" + table + "')"))
                    values.append(name == "at" || name.endsWith("_at") || unforeseeable.contains(name)
                                      ? '(' + name + " IS NULL)"
                                      : "quote(" + name + ')');
                rows += column(
                    tx,
                    QString("SELECT '%1 ' || %2 FROM %1 ORDER BY 1").arg(table, values.join(" || ' ' || ")));
            }
            return rows;
        }));
}

inline int formatOf(const QString &path)
{
    return column(path, "PRAGMA user_version").constFirst().toInt();
}

/// Where the ledger differs from its caches.
inline QStringList wrongCaches(const QString &path)
{
    return column(path, R"(
        SELECT kind FROM (
            SELECT * FROM totals
            UNION ALL SELECT player_id, kind, count(*), sum(score), max(score), max(first), sum(rank = 1), sum(variant), sum(detail)
            FROM (SELECT *, first_value(variant) OVER (PARTITION BY player_id, kind ORDER BY score DESC, variant) AS first FROM entries)
            GROUP BY 1, 2)
        GROUP BY player_id, kind, results, total, best, best_variant, wins, variants, details HAVING count(*) <> 2
        UNION SELECT kind || ' by variant' FROM (
            SELECT * FROM variant_totals
            UNION ALL SELECT player_id, kind, variant, count(*), min(at), max(score), max(detail) FROM entries GROUP BY 1, 2, 3)
        GROUP BY player_id, kind, variant, results, first_at, best, best_detail HAVING count(*) <> 2)");
}

/// The same, and where it differs from the games that were played on this computer. A tournament keeps
/// no games, so after one the ledger may have more between two people.
inline QStringList wrongTotals(const QString &path)
{
    return wrongCaches(path) + column(path, R"(
        SELECT 'studio games' WHERE
            (SELECT count(*), total(half_score), total(rank) FROM studio_seats JOIN studio_games ON id = game_id WHERE finished_at) <>
            (SELECT count(*), total(score), total(rank) FROM entries WHERE kind IN ('studio', 'daredevil'))
        UNION SELECT 'nim games' FROM (
            SELECT player_id, variant, rank = 1 AS won, 1 AS surplus FROM entries WHERE kind LIKE 'nim%'
            UNION ALL SELECT p.id, opponent, winner = (p.id IS away_id), -1
            FROM nim_games JOIN players p ON p.id IN (home_id, away_id) WHERE finished_at)
        GROUP BY player_id, variant, won
        HAVING sum(surplus) < 0 OR sum(surplus) > 0 AND (variant > 0 OR NOT EXISTS (SELECT 1 FROM tournaments)))");
}

/// Changes a database as another program might, heeding none of its constraints.
inline void tamper(const QString &path, const QString &statements)
{
    must(storage::Database(path, storage::Database::Access::Create).maintain([&](storage::Transaction &tx) {
        tx.run("PRAGMA ignore_check_constraints = ON");
        tx.run("PRAGMA foreign_keys = OFF");
        for (const QString &statement : statements.split(';'))
            tx.run(statement.toStdString());
    }));
}

/// Keeps every other connection from the database, as another program might, for as long as it lasts.
struct HeldDatabase : storage::Database {
    explicit HeldDatabase(const QString &file) : Database(file)
    {
        must(maintain([](storage::Transaction &tx) { tx.run("BEGIN EXCLUSIVE"); }));
    }
};

/// Rows of name and kind, for the files that spoil() makes.
inline void addSpoiltFiles()
{
    QTest::addColumn<bool>("isTooNew");
    for (const char *name :
         {"junk", "one byte", "foreign", "truncated", "overwritten page", "broken constraint"})
        QTest::newRow(name) << false;
    QTest::newRow("newer") << true;
}

/// Turns a sound database, which nothing has open, into a file that must be refused. Returns its content.
inline QByteArray spoil(const QString &path, const QString &how)
{
    QByteArray content = contentOf(path);
    if (how == "junk") {
        overwrite(path, QByteArray("This is no database.\n").repeated(500));
    } else if (how == "one byte") {
        overwrite(path, "x");
    } else if (how == "foreign") {
        QFile::remove(path);
        tamper(path, "CREATE TABLE recipes (name); INSERT INTO recipes VALUES ('Soup')");
    } else if (how == "truncated") {
        overwrite(path, content.left(content.size() / 2));
    } else if (how == "overwritten page") {
        overwrite(path, content.replace(4096, 4096, QByteArray(4096, 'x')));
    } else if (how == "broken constraint") {
        tamper(path, "UPDATE roster_members SET health = 2000000");
    } else {
        tamper(path, "PRAGMA user_version = 99");
    }
    return contentOf(path);
}

} // namespace parlour::test
