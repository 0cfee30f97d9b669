#include "db/integrity.h"

#include "db/data_folder.h"

#include <QDir>
#include <QMutex>
#include <QRegularExpression>

#include <map>

namespace parlour::storage {
namespace {

struct Table {
    QString name;
    QString definition;

    std::string quoted() const { return '"' + QString(name).replace('"', "\"\"").toStdString() + '"'; }
};

[[noreturn]] void reportDamage(const QString &path, const QString &finding)
{
    Transaction::abort({DataFolder::tr("%1 is damaged (%2).").arg(QDir::toNativeSeparators(path), finding),
                        Error::Kind::Damaged});
}

void requireOk(Transaction &tx, const QString &path, std::string_view pragma)
{
    Rows rows = tx.select(pragma);
    rows.expect();
    if (const QString finding = rows.text(0); finding != "ok")
        reportDamage(path, finding.simplified().left(120));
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

/// A new database of one format, to compare a file with.
struct Model {
    QStringList parts;
    QStringList definitions;
};

Model modelOf(const QString &path, const Schema &schema, int format)
{
    // Making one takes longer than checking a class's file, so each is made once.
    static QMutex guard;
    static std::map<std::string, Model> models;
    std::string scripts;
    for (const Migration &migration : schema.migrations)
        scripts += migration.format <= format ? migration.script : "";
    const QMutexLocker alone(&guard);
    if (const auto known = models.find(scripts); known != models.end())
        return known->second;
    const auto made = Database(path, Database::Access::Memory).write([&](Transaction &tx) {
        runMigrations(tx, schema, 0, format);
        return Model{partsOfSchema(tx), definitions(tx)};
    });
    if (!made)
        Transaction::abort(made.error());
    return models[scripts] = *made;
}

void checkSchema(Transaction &tx, const QString &path, const Schema &schema, int format)
{
    const QStringList found = partsOfSchema(tx);
    for (const Model model = modelOf(path, schema, format); const QString &part : model.parts) {
        if (!found.contains(part))
            reportDamage(path, DataFolder::tr("%1 is missing").arg(part));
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

void checkDefinitions(Transaction &tx, const QString &path, const Schema &schema, int format)
{
    for (const QStringList expected = modelOf(path, schema, format).definitions;
         const QString &found : definitions(tx)) {
        if (!expected.contains(found))
            reportDamage(path, DataFolder::tr("%1 is not Parlour’s").arg(found.section('\n', 0, 0).left(80)));
    }
}

void checkTables(Transaction &tx, const QString &path, const Schema &schema, int format,
                 const Progress &progress)
{
    stopIfCancelled(progress, 0, 1);
    // Only a check of the whole file sees a page that is both free and in use, or neither.
    requireOk(tx, path, "PRAGMA integrity_check(1)");
    checkSchema(tx, path, schema, format);
    std::vector<Table> tables;
    for (Rows rows = tx.select("SELECT name, sql FROM sqlite_schema WHERE type = 'table'"); rows.next();)
        tables.push_back({rows.text(0), rows.text(1)});
    // In many steps, because a statement cannot be interrupted through Qt's driver.
    for (qint64 done = 0; const Table &table : tables) {
        stopIfCancelled(progress, done, std::ssize(tables));
        checkConstraints(tx, table);
        stopIfCancelled(progress, done++, std::ssize(tables));
        Rows orphans = tx.select("PRAGMA foreign_key_check(" + table.quoted() + ')');
        tx.require(!orphans.next(), table.name);
    }
}

} // namespace parlour::storage
