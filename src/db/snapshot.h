#pragma once

#include "db/schema.h"

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

namespace parlour::storage {

/// A copy of a database in a temporary folder, which goes when the last Snapshot of it does. Long reading is
/// done on one, since a reader of the real file holds up its writers.
class Snapshot {
public:
    /// Of the file as it was when that transaction began.
    static Snapshot take(Transaction &tx);
    /// Of a file that this program may be using.
    static Result<Snapshot> take(const QString &file);
    /// Of a backup or another computer's file, in the newest format and fully checked. It may define nothing
    /// of its own. SQLite never opens the file itself, so that stays as it is, whether it is in use,
    /// read-only, or has a journal or a log beside it.
    static Result<Snapshot> ofOutside(const QString &file, const Schema &schema, const Progress &progress);

    /// Removes the copies that a kill has left, since they hold names.
    static void sweep();

    QString path() const { return m_folder->directory.filePath("parlour.db"); }

    /// Brings the copy to the newest format if need be, and runs the full check. One of an older format must
    /// have passed checkTables().
    Result<> upgradeAndCheck(const Schema &schema, const Progress &progress = ignoreProgress) const;

private:
    struct Folder {
        QTemporaryDir directory{QDir::tempPath() + "/parlour-copy-XXXXXX"};
        QLockFile inUse{directory.filePath("lock")};
        bool isMade = directory.isValid() && inUse.tryLock();

        /// The copy goes before the lock, or another process's sweep() would remove the folder as well.
        ~Folder()
        {
            if (isMade)
                QFile::remove(directory.filePath("parlour.db"));
        }
    };

    // These two throw an Error.
    explicit Snapshot(QString original);
    static Snapshot ofUnopened(const QString &file);
    /// The error, with the original file named in place of the copy.
    Error aboutOriginal(Error error) const;

    QString m_original;
    std::shared_ptr<Folder> m_folder = std::make_shared<Folder>();
};

} // namespace parlour::storage
