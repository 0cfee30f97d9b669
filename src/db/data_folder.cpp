#include "db/data_folder.h"

#include "base/save_file.h"
#include "db/backups.h"
#include "db/folder_lock.h"
#include "db/integrity.h"
#include "db/snapshot.h"

#include <QDir>

namespace parlour::storage {

DataFolder::DataFolder(const QString &path, Schema schema)
    : m_path(QDir(path).absolutePath()), m_schema(std::move(schema))
{
}

Result<> DataFolder::create() const
{
    if (makeFolder(m_path))
        return {};
    return failure(
        tr("The folder %1 cannot be created. Check that the place is a folder and is not read-only."),
        m_path);
}

Result<> DataFolder::checkNotLost() const
{
    if (QFile::exists(databasePath()) || listBackups(*this).isEmpty())
        return {};
    return damage(tr("%1 is missing, but there are backups in %2."), databasePath(),
                  QDir::toNativeSeparators(backupFolder()));
}

Result<int> DataFolder::format() const
{
    const QString file = databasePath();
    if (!QFile::exists(file))
        return 0;
    return Database(file, Database::Access::Inspect).read([&](Transaction &tx) {
        const int found = formatVersion(tx, file, m_schema.format());
        // An empty file is a first start that was cut short, unless there are backups of what it once held.
        if (found == 0 && !listBackups(*this).isEmpty())
            Transaction::abort(damage(tr("%1 is damaged, or is not a Parlour database."), file));
        return found;
    });
}

bool DataFolder::needsUpgrade() const
{
    const Result<int> found = format();
    return found && *found > 0 && *found < m_schema.format();
}

Result<> DataFolder::prepare(const Progress &progress) const
{
    if (auto created = create(); !created)
        return created;
    const QString file = databasePath();
    // SQLite would delete the log of an older database that has gone, and with it the latest scores.
    if (QFile::exists(file + "-wal") && !QFile::exists(file)) {
        if (const auto kept = setAside(); !kept)
            return kept.error();
    }
    const Result<int> found = format();
    if (!found || *found == m_schema.format())
        return found ? Result<>() : found.error();
    if (*found > 0)
        return upgrade(progress);
    return Database(file, Database::Access::Create).write([&](Transaction &tx) {
        if (formatVersion(tx, file, m_schema.format()) == 0) // Another Parlour may have come first.
            createTables(tx, m_schema);
    });
}

/// All the work is done on a copy, which then takes the file's place in one step.
Result<> DataFolder::upgrade(const Progress &progress) const
{
    using namespace std::chrono_literals;
    const QString file = databasePath();
    const FolderLock turn(m_path, QDeadlineTimer(10min));
    if (turn.isBusy())
        return busyError(file);
    if (!needsUpgrade()) // Another Parlour came first.
        return prepare();
    // Damage must be found before anything changes. Then leaving WAL mode folds the log in, and fails while
    // an older Parlour has the file open.
    const Result<> ready = Database(file, Database::Access::Inspect).read([&](Transaction &tx) {
        checkTables(tx, file, m_schema, requireFormat(tx, file, m_schema), partOf(progress, 0, 20));
    });
    Database old(file);
    old.setWait(1s);
    const Result<Snapshot> copy = !ready ? ready.error() : old.write([&](Transaction &tx) {
        const Snapshot upgraded = Snapshot::take(tx);
        orAbort(upgraded.upgradeAndCheck(m_schema, partOf(progress, 20, 100)));
        backUp(tx, *this, BackupReason::Migration);
        return upgraded;
    });
    old.close();
    return copy ? saveCopy(copy->path(), file) : copy.error();
}

Result<> DataFolder::verify(const Progress &progress) const
{
    const QString file = databasePath();
    return Database(file, Database::Access::Inspect).read([&](Transaction &tx) {
        requireFormat(tx, file, m_schema);
        checkEverything(tx, file, m_schema, progress);
    });
}

Result<QString> DataFolder::setAside() const
{
    const QString stem =
        m_path + "/parlour-set-aside-" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss");
    QString target = stem + ".db";
    for (int copy = 2; QFile::exists(target) || QFile::exists(target + "-wal"); ++copy)
        target = stem + '-' + QString::number(copy) + ".db";
    // The side files go first: left behind, they would be replayed into the next database of that name.
    for (const char *suffix : {"-wal", "-shm", "-journal", ""}) {
        QFile file(databasePath() + suffix);
        if (file.exists() && !file.rename(target + suffix))
            return failure(tr("%1 could not be set aside: %2."), file.fileName(), file.errorString());
    }
    return QFile::exists(target) ? target : QString();
}

} // namespace parlour::storage
