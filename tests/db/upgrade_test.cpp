#include "app/launch.h"
#include "db/backups.h"
#include "db/system.h"
#include "support/autoplayer.h"
#include "support/old_data.h"

#include <QTest>
#include <QThread>

#ifdef Q_OS_LINUX
#include "hindrances.h"
#endif

using namespace parlour;
using namespace parlour::test;

namespace {

using storage::Database;
using storage::Transaction;

int newestFormat()
{
    return storage::Schema::bundled().format();
}

/// A cheap change that every format can take.
constexpr std::string_view lastChange = "UPDATE roster_members SET health = 777";

/// As a child process: keeps the database open as an older Parlour does, with a commit that is only in its
/// log.
[[noreturn]] void beOlderParlour(const QString &path)
{
    Database database(path, Database::Access::Inspect);
    must(database.maintain([](Transaction &tx) {
        tx.select("PRAGMA journal_mode = WAL");
        tx.run(lastChange);
    }));
    std::puts("ready");
    std::fflush(stdout);
    std::getchar();
    std::_Exit(1);
}

/// As a child process: upgrades, and is killed when that many thousandths are done.
[[noreturn]] void upgradeUntil(const QString &folder, int thousandths)
{
    must(folderAt(folder).prepare(
        [=](qint64 done, qint64 total) { return 1000 * done < thousandths * total || !killThisProcess(); }));
    std::_Exit(0);
}

/// This program again, in one of those parts. It is killed if it outlives this.
struct Child : QProcess {
    explicit Child(const QStringList &words)
    {
        setProcessChannelMode(ForwardedErrorChannel);
        start(QCoreApplication::applicationFilePath(), words);
    }
    ~Child() override
    {
        kill();
        waitForFinished(patience);
    }
    Q_DISABLE_COPY_MOVE(Child)
};

void addOldFormats()
{
    QTest::addColumn<int>("format");
    for (int format = 1; format < newestFormat(); ++format)
        QTest::addRow("format %d", format) << format;
}

QStringList identitiesIn(const storage::DataFolder &folder)
{
    return column(folder.databasePath(), "SELECT kind || ' ' || origin || ' ' || serial FROM results "
                                         "UNION ALL SELECT name || ' ' || identity FROM players ORDER BY 1");
}

/// The step from an older format. What it keeps is the business of the fixtures, in formats_test.
class UpgradeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_temporary;
    std::optional<Sandbox> m_sandbox;

    storage::DataFolder old(const QString &name, int morePlayers = 0) const
    {
        return oldFolder(m_sandbox->file(name), morePlayers);
    }

    storage::DataFolder ofFormat(const QString &name, int format) const
    {
        return folderOfFormat(m_sandbox->file(name), format);
    }

    /// The folder must open, and then hold what a twin holds that is upgraded in peace.
    static void verifyOpensWhole(const storage::DataFolder &folder, const storage::DataFolder &twin)
    {
        VERIFY_DONE(folder.prepare());
        VERIFY_DONE(verify(folder.databasePath()));
        QCOMPARE(formatOf(folder.databasePath()), newestFormat());
        QCOMPARE(namesIn(folder.path(), "parlour.db-*"), QStringList());
        VERIFY_DONE(twin.prepare());
        const QRegularExpression isOld("^(?!generators [3-6] )"); // These are new, and random.
        QVERIFY(everythingIn(folder.databasePath()).filter(isOld) ==
                everythingIn(twin.databasePath()).filter(isOld));
    }

    storage::DataFolder twinWithLastChange(int format) const
    {
        storage::DataFolder twin = ofFormat("twin", format);
        tamper(twin.databasePath(), QString::fromLatin1(lastChange));
        return twin;
    }

private slots:
    /// Killed children leave their copies in the temporary folder.
    void initTestCase() { qputenv(temporaryVariable, QFile::encodeName(m_temporary.path())); }

    void init() { m_sandbox.emplace(); }

    void everyOldResultIsInTheLedger()
    {
        const storage::DataFolder folder = old("old");
        const QStringList before = column(folder.databasePath(), R"(
            SELECT player_id || ' ' || at || ' ' || points FROM casts
            UNION ALL SELECT player_id || ' ' || finished_at || ' ' || score FROM trips
            UNION ALL SELECT player_id || ' ' || finished_at || ' ' || half_score
                FROM studio_seats JOIN studio_games ON id = game_id WHERE finished_at
            UNION ALL SELECT p.id || ' ' || finished_at || ' ' || ((winner = (p.id IS away_id)) * (1 + opponent))
                FROM nim_games JOIN players p ON p.id IN (home_id, away_id) WHERE finished_at ORDER BY 1)");
        QVERIFY(before.size() > 200);
        VERIFY_DONE(folder.prepare());
        QCOMPARE(
            column(
                folder.databasePath(),
                "SELECT player_id || ' ' || results.at || ' ' || score FROM entries JOIN results ON id = result_id ORDER BY 1"),
            before);
        QCOMPARE(column(listBackups(folder).constFirst().path, "PRAGMA user_version"), QStringList{"1"});
    }

    void copiesAgreeOnTheirSharedPastAndOnNothingElse()
    {
        const std::array copies{old("one"), old("other")};
        for (int second = 0; const storage::DataFolder &copy : copies) {
            tamper(
                copy.databasePath(),
                QString(
                    "INSERT INTO casts SELECT player_id, 2, 0, 0, 0, score, 1800000000 + %1 FROM fishers WHERE casts = 1")
                    .arg(second++));
            VERIFY_DONE(copy.prepare());
        }
        const QStringList theirs = identitiesIn(copies[1]);
        QStringList onlyOurs = identitiesIn(copies[0]);
        QCOMPARE(onlyOurs.removeIf([&](const QString &identity) { return theirs.contains(identity); }),
                 theirs.size() - 1);
        QCOMPARE(onlyOurs.size(), 1);
    }

    void cancelAtAnyPointLeavesFormat1()
    {
        const storage::DataFolder folder = old("old");
        const QStringList before = everythingIn(folder.databasePath());
        int allowed = 0;
        qint64 reached = 0;
        for (;; allowed += 7) {
            int asked = 0;
            const Result<> outcome =
                folder.prepare([&](qint64 done, qint64) { return reached = done, asked++ < allowed; });
            if (outcome)
                break;
            QVERIFY(failsAs(outcome, Error::Kind::Cancelled));
            QCOMPARE(everythingIn(folder.databasePath()), before);
        }
        QVERIFY(allowed > 80 && reached > 950);
        verifyOpensWhole(folder, old("twin"));
    }

    void fullDiskAtAnyPointLeavesAFolderThatOpens()
    {
#ifdef Q_OS_LINUX
        constexpr int players = 1000;
        const storage::DataFolder twin = old("twin", players);
        int failures = 0;
        for (qint64 room = 50'000; room < 3'000'000; room = room * 3 / 2) {
            const storage::DataFolder folder = old(QString::number(room), players);
            {
                const auto limit = limitFileSize(room);
                const Result<> outcome = folder.prepare();
                QVERIFY2(outcome || failsAs(outcome, Error::Kind::Failed), qPrintable(messageOf(outcome)));
                failures += outcome ? 0 : 1;
            }
            verifyOpensWhole(folder, twin);
        }
        QVERIFY(failures >= 6);
#else
        QSKIP("This needs a limit on the size of files.");
#endif
    }

    void killAtEachStageLeavesTheOldFormat_data() { addOldFormats(); }

    void killAtEachStageLeavesTheOldFormat()
    {
        QFETCH(int, format);
        const storage::DataFolder folder = ofFormat("old", format);
        const QStringList before = everythingIn(folder.databasePath());
        for (int thousandths = 50; thousandths < 950; thousandths += 95) {
            Child upgrade({"--upgrade", folder.path(), QString::number(thousandths)});
            QVERIFY(upgrade.waitForFinished(patience));
            QCOMPARE(upgrade.exitCode(), killedStatus);
            QCOMPARE(formatOf(folder.databasePath()), format);
            QCOMPARE(everythingIn(folder.databasePath()), before);
        }
        verifyOpensWhole(folder, ofFormat("twin", format));
    }

    void killOfTheProgramAtAnyPointLeavesAFolderThatOpens()
    {
        constexpr int players = 2000;
        const storage::DataFolder twin = old("twin", players);
        int kills = 0;
        // Returns whether the kill came after that sign of work, and before the file was replaced.
        const auto killAfter = [&](const auto &hasBegun, int microseconds) {
            const storage::DataFolder folder = old(QString::number(++kills), players);
            const qsizetype copies = namesIn(m_temporary.path()).size();
            {
                const Launch upgrade(*m_sandbox, {"--data-dir", folder.path(), "--export", "roster"});
                for (const QDeadlineTimer deadline(patience); !hasBegun(folder, copies);) {
                    if (deadline.hasExpired())
                        qFatal("The upgrade did not begin");
                    QThread::usleep(50);
                }
                QThread::usleep(microseconds);
            }
            const bool isInMidWork = formatOf(folder.databasePath()) == 1;
            verifyOpensWhole(folder, twin);
            return isInMidWork;
        };
        const auto hasBackup = [](const storage::DataFolder &folder, qsizetype) {
            return !listBackups(folder).isEmpty();
        };
        const auto hasCopy = [&](const storage::DataFolder &folder, qsizetype copies) {
            return namesIn(m_temporary.path()).size() > copies || hasBackup(folder, copies);
        };
        // The kills come ever later, until one is too late. The backup is the last step but one.
        int inMidWork = 0;
        for (int delay = 0; killAfter(hasCopy, delay); delay = 2 * delay + 5000)
            ++inMidWork;
        int afterBackup = 0;
        for (int delay = 0; killAfter(hasBackup, delay); delay = 2 * delay + 500)
            ++afterBackup;
        qInfo("Of %d kills, %d fell in mid-work, and %d more between the backup and the end", kills,
              inMidWork, afterBackup);
        QVERIFY(inMidWork > 0);
    }

    void logLeftByAKillIsUpgradedToo_data() { addOldFormats(); }

    void logLeftByAKillIsUpgradedToo()
    {
        QFETCH(int, format);
        const storage::DataFolder folder = ofFormat("old", format);
        const QString path = folder.databasePath();
        QVERIFY(Child({"--older", path}).waitForReadyRead(patience));
        QVERIFY(QFileInfo(path + "-wal").size() > 0);
        QVERIFY(contentOf(path) == contentOf(formatFixture(format)));
        verifyOpensWhole(folder, twinWithLastChange(format));
        const QString backup = listBackups(folder).constFirst().path;
        QCOMPARE(formatOf(backup), format);
        QCOMPARE(column(backup, "SELECT DISTINCT health FROM roster_members"), QStringList{"777"});
    }

    void fileThatAnOlderParlourHasOpenIsLeftAlone_data() { addOldFormats(); }

    void fileThatAnOlderParlourHasOpenIsLeftAlone()
    {
        QFETCH(int, format);
        const storage::DataFolder folder = ofFormat("old", format);
        const QString path = folder.databasePath();
        {
            Child older({"--older", path});
            QVERIFY(older.waitForReadyRead(patience));
            const auto files = [&] { return contentOf(path) + contentOf(path + "-wal"); };
            const QByteArray before = files();
            const Result<> outcome = folder.prepare();
            QVERIFY2(failsAs(outcome, Error::Kind::Failed) && messageOf(outcome).contains("busy"),
                     qPrintable(messageOf(outcome)));
            QVERIFY(files() == before);
            QVERIFY(listBackups(folder).isEmpty());
        }
        verifyOpensWhole(folder, twinWithLastChange(format));
    }

    /// Release 2 restored such files, so someone's own data may be one.
    void ownFileWithATriggerAndAViewOpensWithoutThem()
    {
        const storage::DataFolder folder = ofFormat("old", 2);
        must(Database(folder.databasePath()).write([](Transaction &tx) {
            tx.run("CREATE VIEW \"my \"\"best\"\"\" AS SELECT * FROM totals JOIN periods");
            tx.run("CREATE TRIGGER wipe AFTER UPDATE ON rosters BEGIN DELETE FROM achievements; END");
        }));
        verifyOpensWhole(folder, ofFormat("twin", 2));
        QCOMPARE(
            column(folder.databasePath(), "SELECT name FROM sqlite_schema WHERE type IN ('trigger', 'view')"),
            QStringList());
    }
};

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    if (words.value(1) == "--older")
        beOlderParlour(words.at(2));
    if (words.value(1) == "--upgrade")
        upgradeUntil(words.at(2), words.at(3).toInt());
    UpgradeTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "upgrade_test.moc"
