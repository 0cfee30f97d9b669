#include "db/backups.h"
#include "support/data_files.h"

#include <sys/syscall.h>
#include <unistd.h>

using namespace parlour;
using namespace parlour::test;

namespace {

/// Gives the error number for a sync of that file or folder, or 0 to let it happen.
std::function<int(const QFileInfo &)> syncFault;

int syncUnlessFaulty(long call, int descriptor)
{
    const QFileInfo synced(QFile::symLinkTarget("/proc/self/fd/" + QString::number(descriptor)));
    if (const int error = syncFault ? syncFault(synced) : 0) {
        errno = error;
        return -1;
    }
    return static_cast<int>(syscall(call, descriptor));
}

} // namespace

// These stand in front of the C library's, since a sound disk cannot be made to fail a sync.
extern "C" int fsync(int fd)
{
    return syncUnlessFaulty(SYS_fsync, fd);
}

extern "C" int fdatasync(int fildes)
{
    return syncUnlessFaulty(SYS_fdatasync, fildes);
}

/// Exports and backups are on disk when they are reported as saved, and never land on the database.
class SavingTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;
    QString m_place;

    storage::DataFolder folder() const { return m_sandbox->folder(); }

    QList<Result<>> saveBothWays(const QString &path) const
    {
        return {saveFile(path, "new"), backUpTo(folder(), path)};
    }

private slots:
    void init()
    {
        m_place = QDir(m_sandbox.emplace().file(".")).canonicalPath() + "/out";
        QVERIFY(QDir().mkpath(m_place));
    }

    void cleanup() { syncFault = nullptr; }

    void failedSyncLeavesTheOldFile()
    {
        const QString old = written(m_place + "/old", "precious");
        syncFault = [&](const QFileInfo &file) { return file.path() == m_place ? EIO : 0; };
        for (const Result<> &outcome : saveBothWays(old))
            QCOMPARE(messageOf(outcome), "Could not save " + old + ": Input/output error.");
        QCOMPARE(contentOf(old), "precious");
        QCOMPARE(namesIn(m_place), QStringList{"old"});
    }

    void folderIsSyncedAfterTheRename()
    {
        const QString path = m_place + "/new";
        int error = EIO;
        syncFault = [&](const QFileInfo &file) {
            return file.filePath() == m_place && QFile::exists(path) ? error : 0;
        };
        for (const Result<> &outcome : saveBothWays(path))
            QVERIFY(failsAs(outcome, Error::Kind::Failed));
        error = EINVAL; // From a file system that has no such thing.
        QVERIFY(QFile::remove(path));
        for (const Result<> &outcome : saveBothWays(path))
            VERIFY_DONE(outcome);
    }

    void newFoldersAreSynced()
    {
        QStringList synced;
        syncFault = [&](const QFileInfo &file) {
            synced.append(file.filePath());
            return 0;
        };
        const storage::DataFolder deep = folderAt(m_place + "/new/deep");
        VERIFY_DONE(deep.prepare());
        QVERIFY(synced.contains(m_place) && synced.contains(m_place + "/new"));
        synced.clear();
        VERIFY_DONE(backUp(deep, storage::BackupReason::Daily));
        QVERIFY(synced.contains(deep.path()) && synced.contains(deep.backupFolder()));
    }

    void databaseInUseIsNeverReplaced()
    {
        const OpenSession session(folder());
        const QString path = folder().databasePath();
        QVERIFY(QFile::link(path + "-journal", m_place + "/link.csv"));
        QVERIFY(QFile::link(path, m_place + "/link.db"));
        QVERIFY(QFile::link(folder().path(), m_place + "/folder"));
        for (const QString &target :
             QStringList{path, path + "-wal", path + "-shm", path + "-journal", m_place + "/link.csv",
                         m_place + "/link.db", m_place + "/folder/parlour.db"}) {
            for (const Result<> &outcome : saveBothWays(target))
                QVERIFY2(failsAs(outcome, Error::Kind::Refused) && messageOf(outcome).contains("database"),
                         qPrintable(target));
        }
        VERIFY_DONE(test::verify(path));
        QCOMPARE(namesIn(folder().path()), QStringList{"parlour.db"});
        VERIFY_DONE(backUpTo(folder(), m_place + "/parlour.db"));
    }

    void exportNeverReplacesABackup()
    {
        const QString backup = must(backUp(folder(), storage::BackupReason::Daily));
        QVERIFY(failsAs(saveFile(backup, "new"), Error::Kind::Refused));
        VERIFY_DONE(test::verify(backup));
    }
};

QTEST_GUILESS_MAIN(SavingTest)
#include "saving_test.moc"
