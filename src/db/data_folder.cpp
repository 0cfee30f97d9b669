#include "db/data_folder.h"

#include "base/save_file.h"
#include "db/backups.h"
#include "db/integrity.h"

#include <QDir>

namespace parlour::storage {
namespace {

/// Up to this size, reading the whole file adds no more than a few milliseconds to start-up.
constexpr qint64 verifiedAtOnceUpTo = 1 << 20;

void requireNoOrphans(Transaction &tx, const QString &path)
{
    if (Rows orphans = tx.select("PRAGMA foreign_key_check"); orphans.next()) {
        Transaction::abort({DataFolder::tr("%1 was not upgraded, because that would break references in %2.")
                                .arg(QDir::toNativeSeparators(path), orphans.text(0)),
                            Error::Kind::Failed});
    }
}

} // namespace

DataFolder::DataFolder(const QString &path, Schema schema)
    : m_path(QDir(path).absolutePath()), m_schema(std::move(schema))
{
}

Result<> DataFolder::create() const
{
    if (makeFolder(m_path))
        return {};
    return Error{tr("The folder %1 cannot be created. Check that the place is a folder and is not read-only.")
                     .arg(QDir::toNativeSeparators(m_path)),
                 Error::Kind::Failed};
}

Result<> DataFolder::checkNotLost() const
{
    if (QFile::exists(databasePath()) || listBackups(*this).isEmpty())
        return {};
    return Error{tr("%1 is missing, but there are backups in %2.")
                     .arg(QDir::toNativeSeparators(databasePath()), QDir::toNativeSeparators(backupFolder())),
                 Error::Kind::Damaged};
}

Result<> DataFolder::prepare(const Progress &progress) const
{
    if (auto created = create(); !created)
        return created;
    const QString file = databasePath();
    // SQLite would delete the log of a database that has gone, and with it the latest scores.
    if (QFile::exists(file + "-wal") && !QFile::exists(file)) {
        if (const auto kept = setAside(); !kept)
            return kept.error();
    }
    const qint64 size = QFileInfo(file).size();
    // An empty file is a first start that was cut short, unless there are backups of what it once held.
    if (size == 0 && QFile::exists(file) && !listBackups(*this).isEmpty())
        return Error{tr("%1 is damaged, or is not a Parlour database.").arg(QDir::toNativeSeparators(file)),
                     Error::Kind::Damaged};
    if (size == 0)
        return migrate(ignoreProgress);
    std::vector<Chore> chores;
    const auto format = Database(file, Database::Access::Inspect).read([&](Transaction &tx) {
        const int found = formatVersion(tx, file, m_schema.format());
        if (found < m_schema.format())
            return found;
        if (size <= verifiedAtOnceUpTo)
            checkPages(tx, file);
        std::ranges::copy_if(m_schema.chores, std::back_inserter(chores),
                             [&](const Chore &chore) { return chore.left(tx) > 0; });
        return found;
    });
    if (!format)
        return format.error();
    if (*format < m_schema.format()) {
        const Result<> migrated = *format == 0 ? migrate(ignoreProgress) : upgrade(progress);
        return migrated ? prepare() : migrated;
    }
    Result<> done = chores.empty() ? Result<>() : verify(file, progress);
    for (Database database(file); const Chore &chore : chores)
        done = done ? finishChore(database, chore, progress) : done;
    // A chore can wait for room on the disk, and the scores can be read meanwhile.
    return done || done.error().kind == Error::Kind::Failed ? Result<>() : done;
}

Result<> DataFolder::upgrade(const Progress &progress) const
{
    if (auto sound = verify(databasePath(), partOf(progress, 0, 20)); !sound)
        return sound;
    const auto backup = backUp(*this, BackupReason::Migration, partOf(progress, 20, 30));
    return backup ? migrate(partOf(progress, 30, 100)) : backup.error();
}

Result<> DataFolder::migrate(const Progress &progress) const
{
    const QString file = databasePath();
    const int newest = m_schema.format();
    Database database(file, Database::Access::Create);
    Result<int> format = database.maintain([&](Transaction &tx) {
        // Dropping a table to rebuild it would run its cascades. Inside a transaction this pragma does
        // nothing.
        tx.run("PRAGMA foreign_keys = OFF");
        tx.run("PRAGMA cache_size = -131072");
        // An older Parlour that has the file open must not have its tables changed under it.
        if (formatVersion(tx, file, newest) > 0)
            tx.select("PRAGMA locking_mode = EXCLUSIVE");
        return 0;
    });
    while (format && *format < newest) {
        // The format is read under the write lock, since another Parlour may be doing the same.
        format = database.write([&](Transaction &tx) {
            const int from = formatVersion(tx, file, newest);
            // A new file gets every migration at once, because the stores know only the newest format.
            const int to = from == 0 ? newest : std::min(from + 1, newest);
            runMigrations(tx, m_schema, from, to, progress);
            tx.run("PRAGMA application_id = " + std::to_string(applicationId));
            tx.run("PRAGMA user_version = " + std::to_string(to));
            if (from == 0)
                m_schema.fillNew(tx);
            requireNoOrphans(tx, file);
            return to;
        });
    }
    return format ? Result<>() : format.error();
}

Result<QString> DataFolder::setAside() const
{
    const QString stem =
        m_path + "/parlour-set-aside-" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss");
    QString target = stem + ".db";
    for (int copy = 2; QFile::exists(target) || QFile::exists(target + "-wal"); ++copy)
        target = stem + '-' + QString::number(copy) + ".db";
    // The log goes first: left behind, it would be replayed into the next database of that name.
    for (const char *suffix : {"-wal", "-shm", "-journal", ""}) {
        QFile file(databasePath() + suffix);
        if (file.exists() && !file.rename(target + suffix)) {
            return Error{tr("%1 could not be set aside: %2.")
                             .arg(QDir::toNativeSeparators(file.fileName()), file.errorString()),
                         Error::Kind::Failed};
        }
    }
    return QFile::exists(target) ? target : QString();
}

int formatVersion(Transaction &transaction, const QString &path, int newest)
{
    const auto pragma = [&](std::string_view sql) {
        Rows rows = transaction.select(sql);
        rows.expect();
        return static_cast<int>(rows.integer(0));
    };
    const int id = pragma("PRAGMA application_id");
    const int version = pragma("PRAGMA user_version");
    const QString file = QDir::toNativeSeparators(path);
    if (id == 0 && version == 0 && QFileInfo(path).size() % 512 == 0 &&
        transaction.count("SELECT count(*) FROM sqlite_schema") == 0)
        return 0;
    if (id != applicationId || version < 1)
        Transaction::abort({DataFolder::tr("%1 is not a Parlour database.").arg(file), Error::Kind::Damaged});
    if (version > newest) {
        Transaction::abort(
            {DataFolder::tr(
                 "%1 comes from a newer Parlour (format %2; this one reads up to %3). Install the newer version to open it.")
                 .arg(file, QString::number(version), QString::number(newest)),
             Error::Kind::TooNew});
    }
    return version;
}

Result<> DataFolder::verify(const QString &file, const Progress &progress) const
{
    return Database(file, Database::Access::Inspect).read([&](Transaction &tx) {
        const int format = formatVersion(tx, file, m_schema.format());
        if (format == 0)
            Transaction::abort({tr("%1 is not a Parlour database.").arg(QDir::toNativeSeparators(file)),
                                Error::Kind::Damaged});
        checkTables(tx, file, m_schema, format, progress);
        if (format < m_schema.format()) // The stores know no other.
            return;
        for (const auto &check : m_schema.checks) {
            stopIfCancelled(progress, 1, 1);
            check(tx);
        }
    });
}

Result<> finishChore(Database &database, const Chore &chore, const Progress &progress)
{
    int all = 0;
    return database.writeInSlices([&](Transaction &tx) {
        const int left = chore.left(tx);
        all = std::max(all, left);
        progress(all - left, all);
        if (left > 0)
            chore.doSlice(tx);
        return left > 0;
    });
}

} // namespace parlour::storage
