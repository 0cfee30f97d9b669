#include "db/backups.h"

#include "base/rules/enum_array.h"
#include "base/save_file.h"
#include "db/folder_lock.h"
#include "db/integrity.h"
#include "db/snapshot.h"

#include <QDir>

namespace parlour::storage {
namespace {

constexpr EnumArray<BackupReason::Merging, const char *> suffixes{
    {"-daily.db", "-before-upgrade.db", "-before-restore.db", "-before-deleting.db", "-before-joining.db",
     "-before-merging.db"}};
constexpr QStringView stampFormat = u"yyyy-MM-dd-HHmmss-zzz";

bool isSameFile(const QString &path, const QString &other)
{
    return QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(other);
}

/// Also that of another data folder, while a window is open on it.
bool isInUse(const DataFolder &folder, const QString &path)
{
    const QFileInfo target(QFileInfo(path).canonicalFilePath());
    return isSameFile(path, folder.databasePath()) ||
           (target.fileName() == "parlour.db" && target.dir().exists("parlour.lock"));
}

/// The files of one kind, oldest first: their names begin with the time.
QStringList namesOf(const DataFolder &folder, BackupReason reason)
{
    return QDir(folder.backupFolder()).entryList({QString("*") + suffixes[reason]}, QDir::Files, QDir::Name);
}

/// Drops the backups of one kind that are past their number, but for the last sound one that holds scores.
void rotate(const DataFolder &folder, BackupReason reason, const QString &justMade)
{
    QStringList names = namesOf(folder, reason);
    names.removeOne(justMade);
    names.append(justMade); // It is the newest even if the clock has been set back.
    const qsizetype surplus =
        names.size() - (reason == BackupReason::Daily ? dailyBackupsKept : otherBackupsKept);
    bool scoresAreKept = false;
    for (qsizetype index = names.size() - 1; surplus > 0 && index >= 0; --index) {
        const QString path = folder.backupFolder() + '/' + names[index];
        if (!scoresAreKept) {
            Result<BackupContents> contents = contentsOf(folder, path);
            if (contents && contents->results > 0 && names[index] != justMade) {
                if (const auto checked = Snapshot::ofOutside(path, folder.schema(), ignoreProgress); !checked)
                    contents = checked.error();
            }
            scoresAreKept = contents && contents->results > 0;
            // One that cannot be read just now may hold scores too.
            if (scoresAreKept || (!contents && contents.error().kind != Error::Kind::Damaged))
                continue;
        }
        if (index < surplus)
            QFile::remove(path);
    }
}

/// A backup that defined more than its format would be refused by a restore and by a merge.
Result<> saveAsBackup(const DataFolder &folder, QIODevice &content, const QString &path)
{
    if (auto saved = saveCopy(content, path); !saved)
        return saved;
    return Database(path, Database::Access::Inspect).write([&](Transaction &tx) {
        dropExtras(tx, folder.schema(), requireFormat(tx, path, folder.schema()), Extras::All);
    });
}

Result<QString> addBackup(const DataFolder &folder, BackupReason reason, const QDateTime &now,
                          QIODevice &content)
{
    // Two in one millisecond, or under a clock that was set back, must not take one name.
    QString name = now.toString(stampFormat) + suffixes[reason];
    for (int later = 1; QFile::exists(folder.backupFolder() + '/' + name); ++later)
        name = now.addMSecs(later).toString(stampFormat) + suffixes[reason];
    const QString path = folder.backupFolder() + '/' + name;
    if (!makeFolder(folder.backupFolder()))
        return failure(DataFolder::tr("The backup %1 could not be written: %2"), path,
                       DataFolder::tr("the disk may be full or read-only."));
    if (const auto saved = saveAsBackup(folder, content, path); !saved)
        return saved.error();
    rotate(folder, reason, name);
    return path;
}

/// Backs the database up, or sets it aside if it is damaged.
Result<QString> clearTheWay(const DataFolder &folder)
{
    if (!QFile::exists(folder.databasePath()))
        return folder.setAside();
    const Result<> prepared = folder.prepare();
    if (const Result<> checked = prepared ? folder.verify() : prepared; !checked)
        return checked.error().kind == Error::Kind::Damaged ? folder.setAside() : checked.error();
    return backUp(folder, BackupReason::Restore);
}

} // namespace

QString backUp(Transaction &tx, const DataFolder &folder, BackupReason reason, const QDateTime &now)
{
    const Result<QString> path = addBackup(folder, reason, now, tx.file());
    if (!path) {
        Transaction::abort({DataFolder::tr("Nothing was changed, because no backup could be made first. %1")
                                .arg(path.error().message),
                            path.error().kind});
    }
    return *path;
}

Result<> backUpTo(const DataFolder &folder, const QString &path, const Progress &progress)
{
    if (isInUse(folder, path))
        return Error{DataFolder::tr("That file is the database in use. Choose another.")};
    if (!progress(0, 2))
        return Error::cancelled();
    // By way of a snapshot, so that play does not wait for a slow stick.
    const Result<Snapshot> snapshot = Snapshot::take(folder.databasePath());
    if (!snapshot)
        return snapshot.error();
    QFile content(snapshot->path());
    return progress(1, 2) ? saveAsBackup(folder, content, path) : Error::cancelled();
}

Result<QString> backUp(const DataFolder &folder, BackupReason reason, const QDateTime &now)
{
    return Database(folder.databasePath(), Database::Access::Inspect).read([&](Transaction &tx) {
        return backUp(tx, folder, reason, now);
    });
}

Result<> backUpDaily(const DataFolder &folder, const Progress &progress, const QDateTime &now)
{
    const QMutexLocker alone(&dailyBackupMutex);
    if (!namesOf(folder, BackupReason::Daily).filter(now.date().toString(Qt::ISODate)).isEmpty())
        return {};
    const Result<Snapshot> snapshot = Snapshot::take(folder.databasePath());
    if (!snapshot)
        return snapshot.error();
    if (auto checked = snapshot->upgradeAndCheck(folder.schema(), progress); !checked)
        return checked;
    QFile content(snapshot->path());
    const auto backup = addBackup(folder, BackupReason::Daily, now, content);
    return backup ? Result<>() : backup.error();
}

QList<Backup> listBackups(const DataFolder &folder)
{
    QList<Backup> backups;
    for (const QFileInfo &file : QDir(folder.backupFolder()).entryInfoList({"*.db"}, QDir::Files)) {
        const QDateTime stamp = QDateTime::fromString(file.fileName().left(stampFormat.size()), stampFormat);
        Backup &backup =
            backups.emplaceBack(Backup{file.filePath(), stamp.isValid() ? stamp : file.lastModified()});
        for (int reason = 0; const char *suffix : suffixes) {
            if (backup.path.endsWith(suffix))
                backup.reason = static_cast<BackupReason>(reason);
            ++reason;
        }
    }
    std::ranges::sort(backups, std::greater(), &Backup::made);
    return backups;
}

Result<BackupContents> contentsOf(const DataFolder &folder, const QString &backupPath)
{
    return Database(backupPath, Database::Access::Inspect).read([&](Transaction &tx) {
        const bool hasLedger = formatVersion(tx, backupPath, folder.schema().format()) > 1;
        return BackupContents{
            tx.count("SELECT count(*) FROM players WHERE id > 2"),
            tx.count(hasLedger ? "SELECT count(DISTINCT result_id) FROM entries"
                               : schemaFile("migrations/1-count-results").trimmed().toStdString())};
    });
}

std::optional<Backup> newestGoodBackup(const DataFolder &folder)
{
    for (const Backup &backup : listBackups(folder)) {
        if (Snapshot::ofOutside(backup.path, folder.schema(), ignoreProgress))
            return backup;
    }
    return std::nullopt;
}

Result<QString> restore(const DataFolder &folder, const QString &backupPath)
{
    const QString file = folder.databasePath();
    if (isSameFile(backupPath, file))
        return Error{DataFolder::tr("That file is the database in use. Choose another.")};
    // The copy comes first, because the next backup may drop the very file being restored.
    const Result<Snapshot> checked = Snapshot::ofOutside(backupPath, folder.schema(), ignoreProgress);
    if (!checked) // Damage to the backup is none to the data.
        return checked.error().kind == Error::Kind::Failed ? checked.error() : Error{checked.error().message};
    const FolderLock turn(folder.path(), QDeadlineTimer(std::chrono::seconds(10)));
    Result<QString> kept = turn.isBusy() ? busyError(file) : clearTheWay(folder);
    if (kept && kept->startsWith(folder.backupFolder())) { // What was set aside is not to be trusted.
        if (auto carried = Database(checked->path()).writeWith(*kept, folder.schema().keepOnRestore);
            !carried)
            return carried.error();
    }
    const Result<> saved = kept ? saveCopy(checked->path(), file) : Result<>();
    return saved ? kept : saved.error();
}

} // namespace parlour::storage
