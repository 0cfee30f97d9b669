#pragma once

#include "db/data_folder.h"

#include <QMutex>

namespace parlour::storage {

enum class BackupReason { Daily, Migration, Restore, Deletion, Joining, Merging };

inline constexpr int dailyBackupsKept = 7;
inline constexpr int otherBackupsKept = 20; ///< For each of the other reasons.

/// Held while the day's backup is made, whose copy would otherwise land after an erasure that it came before.
inline QMutex dailyBackupMutex;

struct Backup {
    QString path;
    QDateTime made;
    std::optional<BackupReason> reason; ///< None for a file that someone else put there.
};

struct BackupContents {
    int players = 0;
    int results = 0;
};

/// Copies the database, as it was when the transaction began, into the backup folder, and returns the copy's
/// path. The oldest of its kind are dropped, but never the last that holds scores.
QString backUp(Transaction &tx, const DataFolder &folder, BackupReason reason,
               const QDateTime &now = QDateTime::currentDateTime());

// Each of these opens its own connections, so any thread may call it. None leaves a partial file.

/// Copies the database to a file of the user's choice.
Result<> backUpTo(const DataFolder &folder, const QString &path, const Progress &progress = ignoreProgress);
Result<QString> backUp(const DataFolder &folder, BackupReason reason,
                       const QDateTime &now = QDateTime::currentDateTime());
/// Makes the day's backup, unless it has one. The copy is checked first, so that a damaged one never pushes a
/// good backup out.
Result<> backUpDaily(const DataFolder &folder, const Progress &progress = ignoreProgress,
                     const QDateTime &now = QDateTime::currentDateTime());

/// Newest first.
QList<Backup> listBackups(const DataFolder &folder);
/// In any released format.
Result<BackupContents> contentsOf(const DataFolder &folder, const QString &backupPath);
std::optional<Backup> newestGoodBackup(const DataFolder &folder);

/// Checks and upgrades the backup, then puts it in the database's place. What was there is backed up first
/// or, if it is damaged, set aside; the path of that is returned, or nothing if the database was missing.
/// This process must not have the database open. See also Schema::keepOnRestore.
Result<QString> restore(const DataFolder &folder, const QString &backupPath);

} // namespace parlour::storage
