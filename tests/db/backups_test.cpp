#include "db/backups.h"
#include "db/system.h"
#include "support/autoplayer.h"
#include "support/data_files.h"

#include <QProcess>

using namespace parlour;
using namespace parlour::test;
using storage::BackupReason;

/// Making, keeping and restoring backups.
class BackupsTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;
    QString m_path;

    storage::DataFolder folder() const { return m_sandbox->folder(); }
    QStringList backups() const { return namesIn(folder().backupFolder()); }

private slots:
    void init()
    {
        m_path = m_sandbox.emplace().folder().databasePath();
        Autoplayer(folder()).beginEverything();
    }

    void newestSevenDailyBackupsAreKept()
    {
        const QDateTime first(QDate(2026, 3, 1), QTime(9, 0));
        must(backUp(folder(), BackupReason::Deletion, first));
        for (int day = 0; day < 10; ++day) {
            for (const int hour : {0, 5})
                VERIFY_DONE(backUpDaily(folder(), ignoreProgress, first.addDays(day).addSecs(hour * 3600)));
        }
        QStringList expected{"2026-03-01-090000-000-before-deleting.db"};
        for (int day = 4; day <= 10; ++day)
            expected.append(QString::asprintf("2026-03-%02d-090000-000-daily.db", day));
        QCOMPARE(backups(), expected);

        tamper(m_path, "UPDATE nim_moves SET taken = 900");
        QVERIFY(!backUpDaily(folder(), ignoreProgress, first.addDays(10)));
        QCOMPARE(backups(), expected);
    }

    void lastBackupWithScoresIsKept()
    {
        QDateTime day(QDate(2026, 3, 1), QTime(9, 0));
        const auto nextBackup = [&] {
            day = day.addDays(1);
            return must(backUp(folder(), BackupReason::Daily, day));
        };
        nextBackup();
        const QString last = nextBackup();
        spoil(nextBackup(), "broken constraint");
        QVERIFY(QFile::remove(m_path));
        VERIFY_DONE(folder().prepare());
        for (int count = 0; count < 2 * storage::dailyBackupsKept; ++count)
            nextBackup();
        QCOMPARE(listBackups(folder()).constLast().path, last);
        QCOMPARE(backups().size(), storage::dailyBackupsKept + 1);

        Autoplayer(folder()).beginEverything();
        nextBackup();
        QCOMPARE(backups().size(), storage::dailyBackupsKept);
    }

    void backupBesidePlayHoldsTheLastCast()
    {
        Autoplayer player(folder());
        must(player.fishing.cast());
        const QString copy = m_sandbox->file("copy.db");
        VERIFY_DONE(backUpTo(folder(), copy));
        QCOMPARE(everythingIn(copy), everythingIn(m_path));
        QVERIFY(messageOf(backUpTo(folder(), m_path)).contains("in use"));
    }

    void backupWithinAStepHoldsWhatWasThereBefore()
    {
        const QStringList before = everythingIn(m_path);
        const QString backup = must(storage::Database(m_path).write([&](storage::Transaction &tx) {
            tx.run("CREATE TABLE filler AS SELECT zeroblob(80000000)"); // More than the cache holds.
            tx.run("DELETE FROM achievements");
            const QString path = backUp(tx, folder(), BackupReason::Deletion);
            tx.run("ROLLBACK");
            tx.run("BEGIN");
            return path;
        }));
        QCOMPARE(everythingIn(backup), before);
    }

    void temporaryCopiesAreRemoved()
    {
        const QTemporaryDir temporary;
        const auto undo =
            qScopeGuard([usual = qgetenv(temporaryVariable)] { qputenv(temporaryVariable, usual); });
        qputenv(temporaryVariable, QFile::encodeName(temporary.path()));
        bool wasUsed = false;
        VERIFY_DONE(backUpDaily(folder(), [&](qint64, qint64) {
            wasUsed = wasUsed || !namesIn(temporary.path()).isEmpty();
            return true;
        }));
        VERIFY_DONE(restore(folder(), listBackups(folder()).constFirst().path));
        QVERIFY(!restore(folder(), written(m_sandbox->file("junk.db"), "junk")));
        QVERIFY(wasUsed);
        QCOMPARE(namesIn(temporary.path()), QStringList());
        QCOMPARE(namesIn(folder().path()), QStringList({"backups", "parlour.db"}));
    }

    void copyThatAKillLeftIsSweptAndOneInUseIsNot()
    {
        const QTemporaryDir temporary;
        const auto undo =
            qScopeGuard([usual = qgetenv(temporaryVariable)] { qputenv(temporaryVariable, usual); });
        qputenv(temporaryVariable, QFile::encodeName(temporary.path()));
        const storage::Snapshot inUse = must(storage::Snapshot::take(m_path));
        QProcess::execute(QCoreApplication::applicationFilePath(), {"--copy-and-die", m_path});
        QCOMPARE(namesIn(temporary.path()).size(), 2);
        storage::Snapshot::sweep();
        QCOMPARE(namesIn(temporary.path()), QStringList(QFileInfo(inUse.path()).dir().dirName()));
    }

    void restoreCanBeUndone()
    {
        const QString backup = must(backUp(folder(), BackupReason::Daily));
        const QStringList earlier = everythingIn(m_path);
        must(Autoplayer(folder()).fishing.cast());
        const QStringList later = everythingIn(m_path);
        const QString kept = must(restore(folder(), backup));
        QCOMPARE(everythingIn(m_path), earlier);
        VERIFY_DONE(restore(folder(), kept));
        QCOMPARE(everythingIn(m_path), later);
        VERIFY_DONE(Autoplayer(folder()).fishing.cast());
        QCOMPARE(column(m_path, "PRAGMA journal_mode"), QStringList{"delete"});
    }

    void sessionThatHasTheFileOpenFollowsARestore()
    {
        SKIP_ON_WINDOWS("An open file cannot be replaced.");
        const QString backup = must(backUp(folder(), BackupReason::Daily));
        Autoplayer other(folder());
        for (int cast = 0; cast < 3; ++cast)
            must(other.fishing.cast());
        VERIFY_DONE(restore(folder(), backup));
        VERIFY_DONE(other.fishing.cast());
        QCOMPARE(other.fishing.fisher().casts, 2);
        QCOMPARE(column(m_path, "SELECT count(*) FROM entries WHERE kind = 'cast'"), QStringList{"2"});
    }

    void backupThatDefinesSomethingOfItsOwnIsRefused_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::newRow("view stranger") << "CREATE VIEW stranger AS SELECT 1";
        QTest::newRow("table stranger") << "CREATE TABLE stranger (text)";
        QTest::newRow("index stranger") << "CREATE UNIQUE INDEX stranger ON seasons (starts_at)";
    }

    void backupThatDefinesSomethingOfItsOwnIsRefused()
    {
        QFETCH(QString, statement);
        const QString backup = must(backUp(folder(), BackupReason::Daily));
        tamper(backup, statement);
        const QByteArray before = contentOf(m_path);
        QVERIFY(messageOf(restore(folder(), backup)).contains(QTest::currentDataTag()));
        QVERIFY(contentOf(m_path) == before);
    }

    void badBackupIsNeitherRestoredNorOffered_data() { addSpoiltFiles(); }

    void badBackupIsNeitherRestoredNorOffered()
    {
        const QString good =
            must(backUp(folder(), BackupReason::Daily, QDateTime::currentDateTime().addDays(-1)));
        const QString bad = must(backUp(folder(), BackupReason::Daily));
        spoil(bad, QTest::currentDataTag());
        const QByteArray before = contentOf(m_path);
        QVERIFY(messageOf(restore(folder(), bad)).contains(native(bad)));
        QVERIFY(contentOf(m_path) == before);
        QCOMPARE(newestGoodBackup(folder()).value().path, good);
        QCOMPARE(backups().size(), 2);
    }

    void restoreSetsADamagedFileAside_data() { addSpoiltFiles(); }

    void restoreSetsADamagedFileAside()
    {
        QFETCH(bool, isTooNew);
        const QString backup = must(backUp(folder(), BackupReason::Daily));
        const QByteArray content = spoil(m_path, QTest::currentDataTag());
        const Result<QString> kept = restore(folder(), backup);
        QCOMPARE(bool(kept), !isTooNew);
        QVERIFY(contentOf(kept ? *kept : m_path) == content);
        if (kept)
            QCOMPARE(everythingIn(m_path), everythingIn(backup));
    }
};

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == "--copy-and-die") {
        const storage::Snapshot left = must(storage::Snapshot::take(words.at(2)));
        return killThisProcess() ? 0 : 1;
    }
    BackupsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "backups_test.moc"
