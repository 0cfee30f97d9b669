#include "app/launch.h"
#include "db/backups.h"
#include "support/computer.h"
#include "support/old_data.h"

#ifdef Q_OS_LINUX
#include "db/hindrances.h"
#endif

using namespace parlour;
using namespace parlour::test;
using storage::Transaction;

namespace {

/// Every figure that a board can show, without the numbers that are local.
QStringList boardsOf(const Computer &computer)
{
    return computer.query(
        "SELECT name || json_array(kind, results, total, best, best_variant, wins) FROM players "
        "LEFT JOIN totals ON id = player_id ORDER BY 1");
}

QStringList entriesOf(const Computer &computer)
{
    return computer.query(
        "SELECT json_array(origin, serial, seat, score) FROM entries JOIN results ON id = result_id ORDER BY 1");
}

QStringList entryCount(const QString &path)
{
    return column(path, "SELECT count(*) FROM entries");
}

QMap<QString, QByteArray> filesIn(const QString &folder)
{
    QMap<QString, QByteArray> files;
    for (const QString &name : namesIn(folder))
        files[name] = contentOf(folder + '/' + name);
    return files;
}

/// A lesson on one computer, with whatever a teacher or a child might do in it.
void liveThrough(Computer &computer, Random &dice, const QString &freshName)
{
    for (int step = 0, first = dice.below(1000); step < 25; ++step)
        computer.games().step(7, first + step);
    computer.cast("Own" + freshName, 2);
    const QStringList names = computer.query("SELECT name FROM players WHERE id > 2 ORDER BY id");
    const QString &one = names.at(dice.below(static_cast<int>(names.size())));
    const QString &other = names.at(dice.below(static_cast<int>(names.size())));
    // A step may be refused, as it would be in the window.
    switch (dice.below(4)) {
    case 0: return computer.rename(dice.below(2) == 0 ? names.first() : "Own" + freshName, freshName);
    case 1: std::ignore = computer.reset(one); break;
    case 2: std::ignore = one == other ? Result<>() : computer.join(one, other); break;
    default: break;
    }
}

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void playersAreMatchedByIdentityAndThenByName()
    {
        Computer here;
        here.cast("Ada", 2);
        Computer copy(here.path());
        Computer stranger;
        copy.rename("Ada", "Adeline");
        copy.cast("Adeline", 3);
        copy.cast("Ada");
        stranger.cast("ADA", 4);
        stranger.cast("Bo");

        const MergeGains gains = must(here.merge(stranger.folder().path()));
        QCOMPARE(std::pair(gains.players, gains.results), std::pair(1, 5));
        VERIFY_DONE(here.merge(copy.path()));
        QCOMPARE(here.casts(), "Ada 9, Ada (2) 1, Bo 1");
        QVERIFY(must(here.merge(copy.path())).isEmpty());
        QVERIFY(must(here.merge(here.path())).isEmpty());
        QCOMPARE(wrongCaches(here.path()), QStringList());
        QCOMPARE(listBackups(here.folder()).constFirst().reason, storage::BackupReason::Merging);
    }

    void rostersGainMembersAndUnfinishedGamesStayBehind()
    {
        Computer here;
        Computer there;
        must(here.session().write(
            [](Transaction &tx) { storage::importRoster(tx, "4b", {{"Al", 90}, {"Bo", 80}}); }));
        must(there.session().write([](Transaction &tx) {
            storage::importRoster(tx, "4B", {{"Cy", 70}, {"Al", 5}, {"Bo", 5}});
            storage::importRoster(tx, "Choir", {{"Cy", 1}});
        }));
        there.games().beginEverything();
        const QStringList generators = here.query("SELECT state FROM generators");
        const QStringList before = everythingIn(here.path());
        const MergeGains foreseen = must(Merger::dryRun(here.folder(), games(), {there.path()}).at(0).gains);
        QCOMPARE(everythingIn(here.path()), before);

        QCOMPARE(Merger::describe(must(here.merge(there.path()))), Merger::describe(foreseen));
        QCOMPARE(std::tuple(foreseen.players, foreseen.rosters, foreseen.places, foreseen.results),
                 std::tuple(2, 1, 2, 2));
        QCOMPARE(here.exported("roster"), "name,health\nAl,90\nBo,80\nCy,70\n");
        QCOMPARE(
            here.query(
                "SELECT 1 FROM studio_games UNION SELECT 1 FROM nim_games UNION SELECT 1 FROM trips_under_way UNION SELECT 1 FROM outings_under_way UNION SELECT 1 FROM ladder_tables"),
            QStringList());
        QCOMPARE(here.query("SELECT state FROM generators"), generators);
    }

    void whatWasRemovedHereStaysAway()
    {
        Computer here;
        here.cast("Ada", 30);
        here.cast("Bo", 2);
        Computer copy(here.path());
        const Computer fresh;
        VERIFY_DONE(here.reset("Ada"));
        VERIFY_DONE(here.remove("Bo"));
        VERIFY_DONE(here.remove("Boba"));
        must(here.session().write(
            [](Transaction &tx) { storage::renameRoster(tx, storage::currentRoster(tx).id, "Ours"); }));
        QVERIFY(!copy.query("SELECT 1 FROM achievements").isEmpty());
        QVERIFY(must(here.merge(copy.path())).isEmpty());
        QVERIFY(must(here.merge(fresh.path())).isEmpty());
        QCOMPARE(here.query("SELECT 1 FROM achievements"), QStringList());

        copy.cast("Ada");
        copy.cast("Bo", 3);
        VERIFY_DONE(here.merge(copy.path()));
        QCOMPARE(here.casts(), "Ada 1");
        here.player("Bo");
        VERIFY_DONE(here.merge(copy.path()));
        QCOMPARE(here.casts(), "Ada 1, Bo 3");
    }

    void copiesOfFormat1ShareTheirPastOnce()
    {
        const Sandbox sandbox;
        const QString old = oldFolder(sandbox.file("old"), 3).databasePath();
        Computer one(old);
        Computer other(old);
        const qsizetype past = entriesOf(one).size();
        one.cast("Zed", 2);
        other.cast("Zed", 2);
        QVERIFY(must(one.merge(old)).isEmpty());
        QCOMPARE(must(one.merge(other.path())).results, 2);
        QCOMPARE(entriesOf(one).size(), past + 4);
        Computer fresh;
        VERIFY_DONE(fresh.merge(old));
        QCOMPARE(entriesOf(fresh).size(), past);
        QCOMPARE(column(old, "PRAGMA user_version"), QStringList{"1"});
    }

    void anyOrderGivesTheSameBoards_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(9, qEnvironmentVariableIntValue("PARLOUR_CLASSROOMS")); ++seed)
            QTest::addRow("classroom %d", seed) << seed;
    }

    void anyOrderGivesTheSameBoards()
    {
        QFETCH(const int, seed);
        Random dice = Random::seeded(static_cast<quint64>(seed));
        const Sandbox sandbox;
        const QString old = oldFolder(sandbox.file("old")).databasePath();
        std::deque<Computer> room;
        room.emplace_back(old);
        const auto anyone = [&]() -> Computer & {
            return room.at(dice.below(static_cast<int>(room.size())));
        };
        for (int lesson = 0, size = 3 + dice.below(3); lesson < 10; ++lesson) {
            if (std::ssize(room) < size)
                room.emplace_back(dice.below(3) == 0 ? old : anyone().path());
            liveThrough(anyone(), dice, "Name" + QString::number(lesson));
            if (Computer &gatherer = anyone(); dice.below(3) == 0)
                VERIFY_DONE(gatherer.merge(anyone().path()));
        }
        QStringList paths{old};
        QStringList all = entriesOf(Computer(old));
        for (const Computer &computer : room) {
            paths += computer.path();
            all += entriesOf(computer);
        }
        all.removeDuplicates();
        all.sort();
        for (const QString &start : {old, room.front().path()}) {
            QStringList boards;
            for (int order = 0; order < 3; ++order) {
                for (int index = 1; index < paths.size(); ++index)
                    paths.swapItemsAt(index, dice.below(index + 1));
                const Computer gatherer(start);
                for (const MergeReport &report : Merger::merge(gatherer.folder(), games(), paths))
                    VERIFY_DONE(report.gains);
                QCOMPARE(entriesOf(gatherer).removeDuplicates(), 0);
                QVERIFY(start != old || entriesOf(gatherer) == all);
                boards = order == 0 ? boardsOf(gatherer) : boards;
                QCOMPARE(boardsOf(gatherer), boards);
                QCOMPARE(wrongCaches(gatherer.path()), QStringList());
                for (const MergeReport &report :
                     order == 0 ? Merger::merge(gatherer.folder(), games(), paths) : Merger::Reports())
                    QCOMPARE(Merger::describe(must(report.gains)), "nothing new");
            }
        }
    }

    void outsideInputIsRefusedByFileAndCause_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("cause");
        QTest::newRow("points") << "UPDATE entries SET score = 99999 WHERE kind = 'cast'"
                                << "(cast, 99999)";
        QTest::newRow("studio") << "UPDATE entries SET score = 9999 WHERE kind = 'studio'"
                                << "(studio, 9999)";
        QTest::newRow("rank") << "UPDATE entries SET rank = 9"
                              << "impossible value";
        QTest::newRow("kind")
            << "UPDATE entries SET kind = 'x' || kind; UPDATE results SET kind = 'x' || kind"
            << "impossible value (x";
        QTest::newRow("name") << "UPDATE players SET name = 'A' || char(7) WHERE name = 'Ada'"
                              << "impossible name";
        QTest::newRow("reserved") << "UPDATE players SET name = 'klutz' WHERE name = 'Ada'"
                                  << "reserved";
        QTest::newRow("roster") << "UPDATE rosters SET name = 'A' || char(27) || 'B'"
                                << "impossible name";
        QTest::newRow("two dates") << "UPDATE results SET at = at + 1"
                                   << "impossible value";
        QTest::newRow("before 1970") << "UPDATE results SET at = -1; UPDATE entries SET at = -1"
                                     << "impossible value";
        QTest::newRow("view") << "DROP TABLE achievements; CREATE VIEW achievements AS SELECT 1"
                              << "view achievements";
        QTest::newRow("column") << "ALTER TABLE results ADD COLUMN slow BLOB AS (zeroblob(100000000))"
                                << "table results";
        QTest::newRow("newer") << "PRAGMA user_version = 99"
                               << "newer Parlour";
        for (const char *how :
             {"junk", "one byte", "foreign", "truncated", "overwritten page", "broken constraint"})
            QTest::newRow(how) << ""
                               << "Parlour database|damaged";
    }

    void outsideInputIsRefusedByFileAndCause()
    {
        QFETCH(const QString, change);
        QFETCH(const QString, cause);
        const Sandbox sandbox;
        const QString file = sandbox.file("stick.db");
        Computer there;
        there.cast("Ada");
        there.playStudio(1);
        must(storage::backUpTo(there.folder(), file));
        if (change.isEmpty())
            spoil(file, QTest::currentDataTag());
        else
            tamper(file, change);
        Computer here;
        const QStringList before = everythingIn(here.path());
        const QByteArray content = contentOf(file);

        const QString line = Merger::describe(MergeReport{file, here.merge(file)});
        QVERIFY2(
            line.startsWith(QDir::toNativeSeparators(file) + " was not merged.") &&
                line.contains(QRegularExpression(QString(cause).replace("(", "\\(").replace(")", "\\)"))),
            qPrintable(line));
        QCOMPARE(everythingIn(here.path()), before);
        QCOMPARE(contentOf(file), content);
    }

    void sourceIsMergedWholeAndLeftAsItWas()
    {
        Computer open;
        open.cast("Ada", 5);
        const Sandbox sandbox;
        const QString stick = sandbox.file("stick");
        QVERIFY(QDir().mkdir(stick));
        QVERIFY(QFile::copy(open.path(), stick + "/parlour.db") &&
                QFile::setPermissions(stick + "/parlour.db", QFile::ReadOwner));
        for (const QString &folder : {open.folder().path(), stick}) {
            const auto before = filesIn(folder);
            Computer here;
            VERIFY_DONE(here.merge(folder));
            QCOMPARE(here.casts(), "Ada 5");
            QVERIFY(filesIn(folder) == before);
        }
        QFile huge(sandbox.file("huge.db"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize((qint64{1} << 30) + 1));
        QVERIFY(messageOf(open.merge(huge.fileName())).contains("larger than 1 GiB"));
    }

    void killLeavesAFileMergedOrNot()
    {
        const Sandbox sandbox;
        const Computer source(oldFolder(sandbox.file("old"), 1000).databasePath());
        int killedInMidWork = 0;
        bool hasMerged = false;
        // Later and later, until one comes too late; and then from the start, if too few came in time.
        for (int kill = 0, delay = 0; kill < 40 && (!hasMerged || killedInMidWork < 3); ++kill) {
            const Sandbox here;
            const QString path = here.folder().databasePath();
            const QStringList merge{"--data-dir", here.folder().path(), "--merge"};
            // After this first run the program has nothing to write but the merge.
            QCOMPARE(Launch(sandbox, merge + QStringList{path}).status(), 0);
            const QStringList before = everythingIn(path);
            const auto isWriting = [&] { return QFileInfo(path + "-journal").size() > 0; };
            {
                Launch run(sandbox, merge + QStringList{source.path()});
                while (run.isRunning() && !isWriting())
                    run.process.waitForFinished(1);
                QThread::msleep(delay);
            }
            const bool wasWriting = isWriting();
            VERIFY_DONE(here.folder().prepare());
            const bool isUntouched = everythingIn(path) == before;
            QVERIFY(isUntouched || (!wasWriting && entryCount(path) == entryCount(source.path())));
            VERIFY_DONE(verify(path));
            killedInMidWork += wasWriting;
            hasMerged |= !isUntouched;
            delay = isUntouched ? 2 * delay + 5 : 0;
        }
        QVERIFY(killedInMidWork >= 3);
        QVERIFY(hasMerged);
    }

#ifdef Q_OS_LINUX
    void fullDiskLeavesAFileUnmerged()
    {
        const Sandbox sandbox;
        const Computer source(oldFolder(sandbox.file("old"), 1000).databasePath());
        Computer here;
        // The file is so large that a copy of the source and the backup fit, and the merge does not.
        must(here.session().write(
            [](Transaction &tx) { tx.run("INSERT INTO game_options VALUES (hex(zeroblob(1500000)), 0)"); }));
        const QStringList before = everythingIn(here.path());
        {
            const auto limit = limitFileSize(QFileInfo(here.path()).size() + 100'000);
            const QString message = messageOf(here.merge(source.path()));
            QVERIFY2(message.contains("disk"), qPrintable(message));
        }
        QVERIFY(everythingIn(here.path()) == before);
        VERIFY_DONE(here.merge(source.path()));
        QCOMPARE(entryCount(here.path()), entryCount(source.path()));
        VERIFY_DONE(verify(here.path()));
    }
#endif

    void commandLineMergesTheOthersAndFails()
    {
        const Sandbox sandbox;
        Computer there;
        there.cast("Ada", 2);
        Launch run(sandbox, {"--data-dir", "new", "--merge", written(sandbox.file("junk.db"), "junk"),
                             "--merge", there.folder().path(), "--export", "casts"});
        QCOMPARE(run.status(), 1);
        QVERIFY2(run.errors.contains("junk.db was not merged") && run.errors.contains("2 results"),
                 qPrintable(run.errors));
        QCOMPARE(run.output, there.exported("casts"));
        QCOMPARE(Launch(sandbox, {"--data-dir", "new", "--merge", there.path()}).status(), 0);
        for (const QStringList &usage : {QStringList{"--since", "2026-09-01"},
                                         {"--export", "nim", "--since", "1.9.26"},
                                         {"--merge", ""}})
            QCOMPARE(Launch(sandbox, usage).status(), 2);
    }
};

} // namespace

QTEST_GUILESS_MAIN(MergeTest)

#include "merge_test.moc"
