#include "app/launch.h"
#include "db/backups.h"
#include "db/folder_lock.h"
#include "db/system.h"
#include "support/autoplayer.h"

#include <QThread>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#endif

using namespace parlour;
using namespace parlour::test;
using storage::Database;
using storage::Transaction;

namespace {

/// What this program does as a child process. Its exit status is the answer.
bool answer(const QString &question, const QString &path)
{
#ifdef Q_OS_UNIX
    if (question == "--has-sqlite-lock") {
        struct flock lock = {.l_type = F_WRLCK};
        return fcntl(open(QFile::encodeName(path).constData(), O_RDONLY), F_GETLK, &lock) == 0 &&
               lock.l_type != F_UNLCK;
    }
#endif
    const storage::FolderLock turn(path, QDeadlineTimer(0));
    if (question == "--hold" && !turn.isBusy()) {
        std::puts("held");
        std::fflush(stdout);
        std::getchar();
    }
    return turn.isBusy();
}

bool askAnotherProcess(const QString &path, const QString &question)
{
    const int status = QProcess::execute(QCoreApplication::applicationFilePath(), {question, path});
    if (status != 0 && status != 1)
        qFatal("The other process gave no answer");
    return status == 1;
}

} // namespace

/// Parlour's processes take turns, whatever else in one of them opens the database's files.
class LocksTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;
    QString m_path;

    storage::DataFolder folder() const { return m_sandbox->folder(); }
    bool isLocked() const { return askAnotherProcess(folder().path(), "--is-taken"); }

    Launch launch(const QString &line) const
    {
        return {*m_sandbox, QProcess::splitCommand("--data-dir data " + line)};
    }

    /// As a file dialog does.
    void lookAtFiles() const
    {
        for (const QString &name : namesIn(folder().path()))
            contentOf(folder().path() + '/' + name);
    }

private slots:
    void init()
    {
        m_path = m_sandbox.emplace().folder().databasePath();
        written(m_sandbox->file("class.csv"), "Zelda,120\n");
    }

    void folderLockHoldsWhenSqlitesIsDropped()
    {
        SKIP_ON_WINDOWS("Locks belong to a handle, so no other close drops them.");
        Database database(m_path);
        QList<bool> sqlites;
        QList<bool> ours;
        must(database.write([&](Transaction &tx) {
            storage::addPlayer(tx, "Ada");
            for (int look = 0; look < 2; ++look) {
                sqlites += askAnotherProcess(m_path, "--has-sqlite-lock");
                ours += isLocked();
                lookAtFiles();
            }
        }));
        QCOMPARE(sqlites, QList({true, false}));
        QCOMPARE(ours, QList({true, true}));
        QVERIFY(!isLocked());
    }

    void lockHoldsUntilItsLastHolderLetsGo()
    {
        std::optional<storage::FolderLock> first(std::in_place, folder().path(), QDeadlineTimer(0));
        {
            const storage::FolderLock second(folder().path() + "/../data", QDeadlineTimer(0));
            QVERIFY(!first->isBusy() && !second.isBusy());
            first.reset();
            must(Database(m_path).read(storage::countPlayers));
            VERIFY_DONE(test::verify(m_path));
            QVERIFY(!restore(folder(), m_path));
            QVERIFY(isLocked());
        }
        QVERIFY(!isLocked());
    }

    /// Without the lock, the import would take the journal for that of a crash, and delete it.
    void importWaitsForAWriteWhoseFilesWereLookedAt()
    {
        std::optional<Launch> import;
        bool hasWaited = false;
        VERIFY_DONE(Database(m_path).write([&](Transaction &tx) {
            storage::addPlayer(tx, "Ada");
            lookAtFiles();
            import.emplace(*m_sandbox, QStringList{"--data-dir", "data", "--import", "class.csv"});
            hasWaited = !import->process.waitForFinished(1500) && QFile::exists(m_path + "-journal");
        }));
        QVERIFY(hasWaited);
        QCOMPARE(import->status(), 0);
        QCOMPARE(column(m_path, "SELECT name FROM players WHERE name IN ('Ada', 'Zelda') ORDER BY id"),
                 QStringList({"Ada", "Zelda"}));
        VERIFY_DONE(folder().verify());
    }

    void playIsRefusedWhileAnotherHasTheFolder()
    {
        Autoplayer player(folder());
        player.beginEverything();
        const QByteArray before = contentOf(m_path);
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {"--hold", folder().path()});
        QVERIFY(other.waitForReadyRead(patience));
        QVERIFY(messageOf(player.fishing.cast()).contains(native(m_path) + " is busy"));
        other.kill(); // Which must free the folder.
        QVERIFY(other.waitForFinished(patience));
        QVERIFY(contentOf(m_path) == before);
        VERIFY_DONE(player.fishing.cast());
    }

    void commandLineWorksBesidePlay_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("listed");
        QTest::newRow("export") << "--export fishing"
                                << ",Ada,";
        QTest::newRow("import") << "--import class.csv --export roster"
                                << "Zelda,120";
        QTest::newRow("merge") << "--merge other.db --export fishing"
                               << ",Yuri,";
    }

    void commandLineWorksBesidePlay()
    {
        QFETCH(QString, line);
        QFETCH(QString, listed);
        {
            const Sandbox elsewhere(2);
            Autoplayer other(elsewhere.folder());
            must(other.session.registerPlayer("Yuri", Session::Then::MakeCurrent));
            must(other.fishing.cast());
            must(backUpTo(elsewhere.folder(), m_sandbox->file("other.db")));
        }
        Autoplayer player(folder());
        player.beginEverything();
        Launch command = launch(line);
        int casts = 1;
        for (const QDeadlineTimer deadline(patience); command.isRunning() && !deadline.hasExpired();) {
            // A slow machine may keep a click waiting for too long, which must then change nothing.
            const Result<> cast = player.fishing.cast();
            QVERIFY2(cast || messageOf(cast).contains("busy"), qPrintable(messageOf(cast)));
            casts += cast ? 1 : 0;
            lookAtFiles();
            command.process.waitForFinished(2);
        }
        QVERIFY2(command.status() == 0, qPrintable(command.errors));
        QVERIFY2(command.output.contains(listed), qPrintable(command.output));
        VERIFY_DONE(player.fishing.cast());
        const QString castsOf = "SELECT count(*) FROM entries JOIN players ON id = player_id "
                                "WHERE kind = 'cast' AND name = '%1'";
        QCOMPARE(column(m_path, castsOf.arg("Ada")).constFirst().toInt(), casts + 1);
        QCOMPARE(column(m_path, castsOf.arg("Yuri")).constFirst(), line.contains("merge") ? "1" : "0");
        QCOMPARE(column(m_path, "SELECT name FROM players").contains("Zelda"), line.contains("import"));
        VERIFY_DONE(folder().verify());
    }

    void threadsLoseNoWriteAndLeaveNoLockAndNoDescriptor()
    {
#ifdef Q_OS_LINUX
        const qsizetype descriptors = namesIn("/proc/self/fd").size();
#endif
        const int players = must(Database(m_path).read(storage::countPlayers));
        std::atomic_int added = 0;
        std::vector<std::unique_ptr<QThread>> threads(4);
        for (auto &thread : threads) {
            thread.reset(QThread::create([&] {
                for (int turn = 0; turn < 25; ++turn) {
                    must(Database(m_path, Database::Access::Inspect).read(storage::countPlayers));
                    must(Database(m_path).write([&](Transaction &tx) {
                        storage::addPlayer(tx, "Pupil" + QString::number(++added));
                    }));
                    lookAtFiles();
                }
            }));
            thread->start();
        }
        for (const auto &thread : threads)
            thread->wait();
        threads.clear();
        QCOMPARE(must(Database(m_path).read(storage::countPlayers)), players + 100);
        VERIFY_DONE(folder().verify());
        QVERIFY(!isLocked());
#ifdef Q_OS_LINUX
        QCOMPARE(namesIn("/proc/self/fd").size(), descriptors);
#endif
    }
};

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1).startsWith("--"))
        return answer(words.at(1), words.at(2)) ? 1 : 0;
    LocksTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "locks_test.moc"
