#include "app/standard_folder.h"

#include "base/save_file.h"
#include "db/folder_lock.h"

#include <QDateTime>
#include <QDirIterator>
#include <QLockFile>
#include <QStandardPaths>

namespace parlour {
namespace {

bool holdsData(const QDir &folder)
{
    return folder.exists("parlour.db") || folder.exists("backups");
}

bool hasWindow(const QString &folder)
{
    QLockFile lock(folder + "/parlour.lock");
    lock.setStaleLockTime(0);
    return !lock.tryLock() && !lock.removeStaleLockFile();
}

bool hasSameDatabase(const QString &folder, const QString &other)
{
    return std::ranges::all_of(std::array{"/parlour.db", "/parlour.db-wal"}, [&](const char *name) {
        QFile ours(folder + name);
        QFile theirs(other + name);
        return ours.open(QFile::ReadOnly) ? theirs.open(QFile::ReadOnly) && ours.readAll() == theirs.readAll()
                                          : !ours.exists() && QFile::exists(folder + "/parlour.db");
    });
}

bool copyFolder(const QString &from, const QString &to)
{
    // By way of another name, because saveCopy() refuses that of a database's log.
    const QString part = to + "/part";
    for (QDirIterator files(from, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo copy(to + files.next().mid(from.size()));
        if (!makeFolder(copy.path()) || !saveCopy(files.filePath(), part) ||
            !QFile::rename(part, copy.filePath()))
            return false;
    }
    return true;
}

} // namespace

StandardFolder moveDataFolder(const QString &from, const QString &to)
{
    const QString leaving = from + "-leaving";
    const QString arriving = to + "-arriving";
    const QString moved = from + "-moved";
    if (from == to || !(holdsData(from) || holdsData(leaving) || QFile::exists(moved)))
        return {to};
    const storage::FolderLock turn(QFileInfo(from).path(), QDeadlineTimer::Forever);
    if (holdsData(leaving) && hasSameDatabase(leaving, to)) // The kill came just after it had arrived.
        QDir().rename(leaving, moved);
    QDir(moved).removeRecursively();
    // Renamed first, so that nothing writes to it meanwhile. Windows refuses while a file in it is open.
    if (holdsData(leaving) || (holdsData(from) && !hasWindow(from) && QDir().rename(from, leaving))) {
        QDir().rmdir(to); // Only if it is empty.
        const QString earlier = to + QDateTime::currentDateTime().toString("'/earlier-'yyyy-MM-dd-HHmmss");
        const bool isTaken = QFile::exists(to);
        if (QDir(arriving).removeRecursively() && copyFolder(leaving, arriving) &&
            QDir().rename(arriving, isTaken ? earlier : to)) {
            QDir().rename(leaving, moved);
            QDir(moved).removeRecursively();
            return {to, isTaken ? earlier : QString()};
        }
        QDir(arriving).removeRecursively();
        if (!QDir().rename(leaving, from) && !holdsData(to))
            return {leaving};
    }
    return {holdsData(from) && !holdsData(to) ? from : to};
}

const StandardFolder &standardFolder()
{
    // They differ only on Windows, where some schools wipe the local one at logout.
    static const StandardFolder folder =
        moveDataFolder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation),
                       QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    return folder;
}

QString standardSettingsFolder()
{
#ifdef Q_OS_WIN
    return standardFolder().path;
#else
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
#endif
}

} // namespace parlour
