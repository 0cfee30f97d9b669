#include "db/integrity.h"

#include "db/database.h"

#include <QMutex>
#include <QRegularExpression>

#include <map>

namespace parlour::storage {
namespace {

/// A row of `sqlite_schema`.
struct SchemaEntry {
    QString name;
    QString definition;

    std::string quoted() const { return '"' + QString(name).replace('"', "\"\"").toStdString() + '"'; }
};

[[noreturn]] void reportDamage(const QString &path, const QString &finding)
{
    Transaction::abort(damage(Transaction::tr("%1 is damaged (%2)."), path, finding));
}

/// The name of each table and index, and TABLE.COLUMN for each column.
QStringList partsOfSchema(Transaction &tx)
{
    QStringList parts;
    for (Rows rows = tx.select(R"(
            SELECT name FROM sqlite_schema WHERE sql NOT NULL
            UNION SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_xinfo(t.name) c
            WHERE t.type = 'table' ORDER BY 1)");
         rows.next();)
        parts.append(rows.text(0));
    return parts;
}

/// Each definition after its name, without the spaces and quotes that depend on how it was made.
QStringList definitions(Transaction &tx)
{
    static const QRegularExpression layout("[\\s\"]");
    QStringList all;
    for (Rows rows = tx.select("SELECT type || ' ' || name, sql FROM sqlite_schema WHERE sql NOT NULL "
                               "AND NOT (type = 'table' AND name GLOB 'sqlite_stat[1-4]')");
         rows.next();)
        all += rows.text(0) + '\n' + rows.text(1).remove(layout);
    return all;
}

/// What a new database of one format has, to compare a file with.
struct Expected {
    QStringList parts;
    QStringList definitions;
};

Expected expectedOf(const Schema &schema, int format)
{
    QByteArray script = schema.tables;
    if (format < schema.format())
        script = QByteArrayList(schema.migrations.begin(), schema.migrations.begin() + format).join('\n');
    // Making one takes longer than checking a class's file, so each is made once.
    static QMutex guard;
    static QHash<QByteArray, Expected> known;
    const QMutexLocker alone(&guard);
    if (!known.contains(script)) {
        known[script] = orAbort(Database({}, Database::Access::Memory).write([&](Transaction &tx) {
            runScript(tx, script);
            return Expected{partsOfSchema(tx), definitions(tx)};
        }));
    }
    return known[script];
}

/// SQLite's own checks leave CHECK constraints out on a connection that cannot write.
void checkConstraints(Transaction &tx, const SchemaEntry &table)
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

int requireFormat(Transaction &tx, const QString &path, const Schema &schema)
{
    const int format = formatVersion(tx, path, schema.format());
    if (format == 0)
        Transaction::abort(damage(Transaction::tr("%1 is not a Parlour database."), path));
    return format;
}

void checkEverything(Transaction &tx, const QString &path, const Schema &schema, const Progress &progress)
{
    checkTables(tx, path, schema, schema.format(), partOf(progress, 0, 70));
    for (qint64 done = 0; const auto &check : schema.checks) {
        stopIfCancelled(partOf(progress, 70, 100), done++, std::ssize(schema.checks));
        check(tx);
    }
}

void dropExtras(Transaction &tx, const Schema &schema, int format, Extras which)
{
    std::vector<std::string> statements;
    const QStringList expected = expectedOf(schema, format).parts;
    for (Rows rows = tx.select(R"(SELECT name, format('DROP %s IF EXISTS "%w"', type, name) FROM sqlite_schema
                                  WHERE name NOT GLOB 'sqlite_*' AND (? OR type <> 'table'))",
                               which == Extras::All);
         rows.next();) {
        if (!expected.contains(rows.text(0)))
            statements.push_back(rows.text(1).toStdString());
    }
    for (const std::string &statement : statements)
        tx.run(statement);
}

void checkDefinitions(Transaction &tx, const QString &path, const Schema &schema, int format)
{
    for (const QStringList expected = expectedOf(schema, format).definitions;
         const QString &found : definitions(tx)) {
        if (!expected.contains(found))
            reportDamage(path,
                         Transaction::tr("%1 is not Parlour’s").arg(found.section('\n', 0, 0).left(80)));
    }
}

void checkTables(Transaction &tx, const QString &path, const Schema &schema, int format,
                 const Progress &progress)
{
    stopIfCancelled(progress, 0, 1);
    // Only a check of the whole file sees a page that is both free and in use, or neither.
    if (Rows rows = tx.select("PRAGMA integrity_check(1)"); !rows.next() || rows.text(0) != "ok")
        reportDamage(path, rows.text(0).simplified().left(120));
    const QStringList found = partsOfSchema(tx);
    for (const Expected expected = expectedOf(schema, format); const QString &part : expected.parts) {
        if (!found.contains(part))
            reportDamage(path, Transaction::tr("%1 is missing").arg(part));
    }
    std::vector<SchemaEntry> tables;
    for (Rows rows = tx.select("SELECT name, sql FROM sqlite_schema WHERE type = 'table'"); rows.next();)
        tables.push_back({rows.text(0), rows.text(1)});
    // In many steps, because a statement cannot be interrupted through Qt's driver.
    for (qint64 done = 0; const SchemaEntry &table : tables) {
        stopIfCancelled(progress, done, std::ssize(tables));
        checkConstraints(tx, table);
        stopIfCancelled(progress, done++, std::ssize(tables));
        Rows orphans = tx.select("PRAGMA foreign_key_check(" + table.quoted() + ')');
        tx.require(!orphans.next(), table.name);
    }
}

} // namespace parlour::storage
