#include "db/schema.h"

#include <QCryptographicHash>
#include <QDir>
#include <QtEndian>

namespace parlour::storage {
namespace {

QByteArrayList statementsOf(const QByteArray &script)
{
    QByteArrayList statements(1);
    for (const QByteArray &line : script.split('\n')) {
        const qsizetype comment = line.indexOf("--");
        const QByteArray code = (comment < 0 ? line : line.left(comment)).trimmed();
        if (!code.isEmpty())
            statements.back() += code + '\n';
        if (code.endsWith(';'))
            statements.emplaceBack();
    }
    statements.removeAll(QByteArray());
    return statements;
}

void digestTexts(Transaction &tx)
{
    std::vector<std::pair<qint64, qint64>> digests;
    for (Rows rows = tx.select("SELECT id, digest FROM digests"); rows.next();)
        digests.emplace_back(rows.integer(0), digestOf(rows.text(1)));
    for (const auto &[id, digest] : digests)
        tx.run("UPDATE digests SET digest = ? WHERE id = ?", digest, id);
}

void markAsNewest(Transaction &tx, const Schema &schema)
{
    tx.run("PRAGMA application_id = " + std::to_string(applicationId));
    tx.run("PRAGMA user_version = " + std::to_string(schema.format()));
}

} // namespace

QByteArray schemaFile(const QString &name)
{
    QFile file(":/schema/" + name + ".sql");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Schema Schema::bundled()
{
    Schema schema{schemaFile("schema")};
    for (QByteArray script;
         !(script = schemaFile("migrations/" + QString::number(schema.format() + 1))).isEmpty();)
        schema.migrations.push_back(script);
    return schema;
}

qint64 digestOf(const QString &text)
{
    return qFromBigEndian<qint64>(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).constData());
}

void runScript(Transaction &tx, const QByteArray &script, const Progress &progress)
{
    tx.run("CREATE TEMP TABLE IF NOT EXISTS digests (id INTEGER PRIMARY KEY, digest)");
    const QByteArrayList statements = statementsOf(script);
    for (qint64 done = 0; const QByteArray &statement : statements) {
        stopIfCancelled(progress, done++, statements.size());
        tx.run(statement.trimmed().toStdString());
        if (statement.startsWith("INSERT INTO digests "))
            digestTexts(tx);
    }
}

int formatVersion(Transaction &tx, const QString &path, int newest)
{
    const auto pragma = [&](std::string_view sql) {
        Rows rows = tx.select(sql);
        rows.expect();
        return static_cast<int>(rows.integer(0));
    };
    const int id = pragma("PRAGMA application_id");
    const int version = pragma("PRAGMA user_version");
    if (id == 0 && version == 0 && QFileInfo(path).size() % 512 == 0 &&
        tx.count("SELECT count(*) FROM sqlite_schema") == 0)
        return 0;
    if (id != applicationId || version < 1)
        Transaction::abort(damage(Transaction::tr("%1 is not a Parlour database."), path));
    if (version > newest) {
        Transaction::abort(
            {Transaction::tr(
                 "%1 comes from a newer Parlour (format %2; this one reads up to %3). Install the newer version to open it.")
                 .arg(QDir::toNativeSeparators(path), QString::number(version), QString::number(newest)),
             Error::Kind::TooNew});
    }
    return version;
}

void createTables(Transaction &tx, const Schema &schema)
{
    runScript(tx, schema.tables);
    markAsNewest(tx, schema);
    schema.fillNew(tx);
}

void migrate(Transaction &tx, const Schema &schema, int format, const Progress &progress)
{
    QByteArray script;
    for (const QByteArray &migration : std::span(schema.migrations).subspan(format))
        script += migration + '\n';
    runScript(tx, script, partOf(progress, 0, 80));
    markAsNewest(tx, schema);
    schema.finishUpgrade(tx);
}

} // namespace parlour::storage
