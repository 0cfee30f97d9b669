#include "base/player_name.h"
#include "base/save_file.h"
#include "players/store/removal.h"
#include "support/driver.h"
#include "support/old_data.h"

#include <QDirIterator>
#include <QStringEncoder>

#ifdef Q_OS_LINUX
#include "db/hindrances.h"

#include <sys/time.h>
#include <sys/wait.h>
#endif

using namespace parlour;
using namespace parlour::test;

namespace {

const QStringList leavers{"Zoë Ångström", "Quirinus Vex", "李小龍", "Ottoline Pike"};

/// Each file under the folder whose bytes hold one of the names or of their keys, with that name.
QStringList tracesOf(const QStringList &names, const QString &folder)
{
    QStringList traces;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QByteArray bytes = contentOf(files.next());
        for (const QString &name : names) {
            for (const QString &form : {name, PlayerName::key(name), PlayerName::searchKey(name)}) {
                for (const auto encoding :
                     {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
                    if (bytes.contains(QByteArray(QStringEncoder(encoding)(form))))
                        traces += files.fileName() + ": " + name;
                }
            }
        }
    }
    traces.removeDuplicates();
    return traces;
}

/// Those that this process has open, where the system lists them.
QStringList openFilesIn(const QString &folder)
{
    QStringList paths;
    for (const QFileInfo &descriptor : QDir("/proc/self/fd").entryInfoList(QDir::Files | QDir::System))
        paths += descriptor.symLinkTarget();
    return paths.filter(folder + '/');
}

/// Two classes who have played, with Both Ways in each. There is a backup of every kind, in which games are
/// under way.
void playAYear(Driver &driver)
{
    must(driver.import("Stayers", {"Ada Stays", "Bo Stays", "Both Ways"}));
    must(driver.import("Heron Class", leavers + QStringList{"Both Ways"}));
    for (const char *name : {"Ada Stays", "Both Ways", "李小龍", "Quirinus Vex"}) {
        must(driver.choosePlayer(name));
        must(driver.cast());
    }
    must(driver.playNim(1));
    must(driver.playRounds(2));
    must(driver.startTournament({"derby"}, 0, 0));
    for (int reason = 0; reason <= static_cast<int>(storage::BackupReason::Merging); ++reason)
        must(storage::backUp(driver.folder(), static_cast<storage::BackupReason>(reason)));
    must(driver.finishTournament());
    must(driver.finishStudioGame());
    must(driver.giveUpNim());
    must(driver.choosePlayer("Ada Stays"));
    must(driver.playNim(1));
}

QStringList stayersIn(const QString &path)
{
    return column(path, "SELECT name || ' ' || count(*) FROM players JOIN entries ON player_id = id "
                        "WHERE name IN ('Ada Stays', 'Both Ways') AND kind = 'cast' GROUP BY name");
}

Result<QStringList> eraseHerons(const storage::DataFolder &folder, const Progress &progress = ignoreProgress)
{
    storage::Database database(folder.databasePath());
    const auto eraseHere = [](storage::Transaction &tx) {
        const Roster roster = storage::findRoster(tx, "Heron Class").value();
        return storage::erase(tx, games().playerRecords(), roster, storage::ownMembers(tx, roster.id));
    };
    return storage::eraseEverywhere(database, folder, eraseHere, progress);
}

QMap<QString, QByteArray> backupsOf(const storage::DataFolder &folder)
{
    QMap<QString, QByteArray> contents;
    for (const storage::Backup &backup : storage::listBackups(folder))
        contents[backup.path] = contentOf(backup.path);
    return contents;
}

class ErasingTest : public QObject {
    Q_OBJECT

private slots:
    void noFileHoldsAName()
    {
        Driver driver;
        playAYear(driver);
        const QString folder = driver.folder().path();
        const QString backups = driver.folder().backupFolder();
        const QByteArray sound = contentOf(driver.path());
        const QStringList inBackup = stayersIn(storage::listBackups(driver.folder()).front().path);
        overwrite(folder + "/parlour-set-aside-2026-01-01-120000.db", sound.left(sound.size() - 5000));
        overwrite(folder + "/parlour-set-aside-2026-01-01-120000.db-journal", sound.mid(512));
        overwrite(folder + "/parlour-set-aside-2026-02-02-120000.db", sound);
        overwrite(folder + "/parlour.db.aBc123", sound.left(sound.size() / 2));
        overwrite(folder + "/by hand.db", sound);
        const QString earlier = folder + "/earlier-2026-01-01-120000";
        QVERIFY(makeFolder(earlier + "/backups"));
        overwrite(earlier + "/parlour.db", sound);
        overwrite(earlier + "/backups/2026-01-01-120000-000-daily.db", sound.mid(100));
        overwrite(backups + "/2026-01-01-120000-000-daily.db", sound.mid(100));
        overwrite(backups + "/2026-01-02-120000-000-daily.db.XyZ789", sound.left(sound.size() / 2));
        // Earlier names, a pupil who left in the middle of the year, and rows that were deleted carelessly.
        must(driver.rename("Zoë Ångström", "Zoë Newname"));
        must(driver.join("Ottoline Pike", "Bo Stays"));
        must(driver.undo());
        must(driver.deletePlayer("Ottoline Pike"));
        tamper(driver.path(),
               "PRAGMA secure_delete = OFF; CREATE TABLE old AS SELECT name FROM players; DROP TABLE old");
        const QStringList names = leavers + QStringList{"Zoë Newname", "Heron Class"};
        const QStringList before = stayersIn(driver.path());
        const qsizetype soundBackups = storage::listBackups(driver.folder()).size() - 1;
        QVERIFY(tracesOf(names, folder).size() > 60);

        VERIFY_DONE(driver.eraseRoster("Heron Class"));
        QCOMPARE(tracesOf(names, folder), QStringList());
        VERIFY_DONE(driver.fullCheck());
        VERIFY_DONE(driver.loadGames());
        QCOMPARE(messageOf(driver.undo()), "Undo is not offered.");
        QCOMPARE(driver.members("Stayers"), QStringList({"Ada Stays", "Bo Stays", "Both Ways"}));
        QCOMPARE(stayersIn(driver.path()), before);
        QCOMPARE(namesIn(folder), QStringList({"backups", "by hand.db", "earlier-2026-01-01-120000",
                                               "parlour-set-aside-2026-02-02-120000.db", "parlour.db"}));
        QCOMPARE(stayersIn(folder + "/by hand.db"), before);
        QCOMPARE(stayersIn(earlier + "/parlour.db"), before);
        const QList<storage::Backup> kept = storage::listBackups(driver.folder());
        QCOMPARE(kept.size(), soundBackups);
        QCOMPARE(namesIn(backups).size(), soundBackups);
        for (const storage::Backup &backup : kept)
            VERIFY_DONE(verify(backup.path));
        VERIFY_DONE(driver.restore(kept.back().path));
        VERIFY_DONE(driver.loadGames());
        QCOMPARE(stayersIn(driver.path()), inBackup);
    }

    void backupsOfEveryFormatLoseTheNames_data()
    {
        QTest::addColumn<int>("format");
        for (int format = 1; format <= games().schema().format(); ++format)
            QTest::addRow("format %d", format) << format;
    }

    /// These players are not here at all, until their list is imported again.
    void backupsOfEveryFormatLoseTheNames()
    {
        QFETCH(const int, format);
        Driver driver;
        const QString backup = driver.folder().backupFolder() + "/2026-01-01-120000-000-before-upgrade.db";
        QVERIFY(makeFolder(driver.folder().backupFolder()));
        must(saveCopy(formatFixture(format), backup));
        QStringList names = column(backup, "SELECT name FROM players WHERE id > 2");
        for (const QString &name : driver.query("SELECT name FROM players WHERE id > 2"))
            must(driver.deletePlayer(name));
        must(driver.import("Gone", names));
        names.removeIf(
            [](const QString &name) { return name.toUtf8().size() < 4; }); // Any bytes may spell those.
        QVERIFY(!tracesOf(names, driver.folder().backupFolder()).isEmpty());
        VERIFY_DONE(driver.eraseRoster("Gone"));
        QCOMPARE(tracesOf(names, driver.folder().path()), QStringList());
        QCOMPARE(column(backup, "SELECT name FROM players WHERE id > 2"), QStringList());
        VERIFY_DONE(driver.restore(backup));
        VERIFY_DONE(driver.loadGames());
    }

    void aLogIsFoldedIntoItsFile()
    {
        Driver driver;
        playAYear(driver);
        const QString aside = driver.folder().path() + "/parlour-set-aside-2026-01-01-120000";
        const QString source = driver.backUp();
        storage::Database writer(source, storage::Database::Access::Inspect);
        must(writer.maintain([](storage::Transaction &tx) {
            tx.select("PRAGMA journal_mode = WAL");
            tx.run("UPDATE players SET avatar = 101 WHERE name = 'Bo Stays'");
        }));
        for (const char *suffix : {"", "-wal", "-shm"})
            overwrite(aside + ".db" + suffix, contentOf(source + suffix));
        VERIFY_DONE(driver.eraseRoster("Heron Class"));
        QCOMPARE(tracesOf(leavers, driver.folder().path()), QStringList());
        QCOMPARE(namesIn(driver.folder().path(), "*aside*").size(), 1);
        QCOMPARE(column(aside + "-2.db", "SELECT name FROM players WHERE avatar = 101"),
                 QStringList("Bo Stays"));
    }

    void someoneWhoOnceHadTheNameStays()
    {
        Driver driver;
        must(driver.import("Class", {"Samwise", "Other"}));
        must(driver.choosePlayer("Samwise"));
        must(driver.cast());
        const QString backup = must(storage::backUp(driver.folder(), storage::BackupReason::Daily));
        must(driver.rename("Samwise", "Sam B"));
        must(driver.registerPlayer("Samwise"));
        VERIFY_DONE(driver.erasePlayer("Samwise"));
        QCOMPARE(tracesOf({"Samwise"}, driver.folder().path()), QStringList());
        QCOMPARE(column(backup, "SELECT name FROM players JOIN entries ON player_id = id"),
                 QStringList("Sam B"));
    }

    void aBackupKeepsARoster()
    {
        Driver driver;
        must(driver.import("Heron Class", leavers));
        must(driver.deleteRoster("Knuckleheads"));
        const QString backup = must(storage::backUp(driver.folder(), storage::BackupReason::Daily));
        must(driver.import("Next", {"Ada"}));
        VERIFY_DONE(driver.eraseRoster("Heron Class"));
        QCOMPARE(column(backup, "SELECT name FROM rosters"), QStringList("New group"));
    }

    void noMergeBringsThemBack()
    {
        Driver driver;
        playAYear(driver);
        const QString stick = driver.backUp();
        must(driver.eraseRoster("Heron Class"));
        VERIFY_DONE(driver.merge(stick));
        QCOMPARE(tracesOf(leavers + QStringList{"Heron Class"}, driver.folder().path()), QStringList());
    }

    void otherFilesAreNamedAndLeftAlone()
    {
        Driver driver;
        playAYear(driver);
        const QDir folder(driver.folder().path());
        overwrite(folder.filePath("list.csv"), "Quirinus Vex");
        overwrite(folder.filePath("settings.ini"), "[General]");
        tamper(folder.filePath("recipes.db"), "CREATE TABLE recipes (name)");
        const QString newer = storage::listBackups(driver.folder()).front().path;
        const QByteArray newerContent = spoil(newer, "newer");
        QStringList left{"list.csv", "recipes.db", folder.relativeFilePath(newer)};
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(driver.backUp(), folder.filePath("stick.db")));
        left.insert(2, "stick.db");
#endif
        QCOMPARE(must(eraseHerons(driver.folder())), left);
        QVERIFY(std::ranges::all_of(left, [&](const QString &name) { return folder.exists(name); }));
        QCOMPARE(contentOf(newer), newerContent);
    }

    void aRefusalOrCancelChangesNothing()
    {
        Driver driver;
        playAYear(driver);
        const auto backups = backupsOf(driver.folder());
        const QStringList rows = driver.rows();
        for (int heard = 0, granted = 0; heard >= granted; ++granted) {
            heard = 0;
            const auto cancelLate = [&](qint64 done, qint64 total) {
                return heard++ < granted && done < total;
            };
            QVERIFY(failsAs(eraseHerons(driver.folder(), cancelLate), Error::Kind::Cancelled));
        }
        QCOMPARE(driver.rows(), rows);
        must(driver.playRounds(1));
        QVERIFY(messageOf(driver.eraseRoster("Heron Class")).contains("unfinished studio game"));
        QVERIFY(backupsOf(driver.folder()) == backups);
    }

    /// On Windows, that is one that is open. So Parlour itself must have none of them open.
    void aFileThatCannotBeReplacedStopsIt()
    {
        Driver driver;
        playAYear(driver);
        const QStringList rows = driver.rows();
        driver.close();
#ifdef Q_OS_LINUX
        const auto owner = actAsOwnerOf(QFileInfo(driver.folder().path()).path());
#endif
        {
            const QFileInfo held(storage::listBackups(driver.folder()).at(2).path);
#ifdef Q_OS_LINUX
            const auto protection = writeProtect(held.filePath());
#elif defined(Q_OS_WIN)
            QFile reader(held.filePath());
            QVERIFY(reader.open(QFile::ReadOnly));
#else
            QSKIP("No way to hold a file is known here");
#endif
            const auto stopped = eraseHerons(driver.folder());
            QVERIFY(failsAs(stopped, Error::Kind::Failed));
            QVERIFY2(messageOf(stopped).contains(
                         QDir::toNativeSeparators("stopped at backups/" + held.fileName())),
                     qPrintable(messageOf(stopped)));
            QCOMPARE(driver.rows(), rows);
        }
        QStringList open;
        VERIFY_DONE(eraseHerons(driver.folder(), [&](qint64, qint64) {
            open += openFilesIn(driver.folder().backupFolder());
            return true;
        }));
        QCOMPARE(open, QStringList());
        QCOMPARE(tracesOf(leavers, driver.folder().path()), QStringList());
    }

    /// A child is killed ever later after it has begun to change files, until one gets to the end.
    void aKillLosesNothingElse()
    {
#ifndef Q_OS_LINUX
        QSKIP("It needs fork() and timers");
#else
        Driver original;
        playAYear(original);
        original.close();
        const QStringList here = stayersIn(original.path());
        const auto backups = backupsOf(original.folder());
        const QStringList inBackups = stayersIn(backups.firstKey());
        int cutShort = 0;
        for (int delay = 0, status = 1; status != 0; delay = 2 * delay + 250) {
            const QTemporaryDir place;
            const storage::DataFolder folder = folderAt(place.path());
            QVERIFY(makeFolder(folder.backupFolder()));
            overwrite(folder.databasePath(), contentOf(original.path()));
            for (const auto [path, content] : backups.asKeyValueRange())
                overwrite(folder.backupFolder() + '/' + QFileInfo(path).fileName(), content);
            const pid_t child = fork();
            if (child == 0) {
                std::signal(SIGALRM, SIG_DFL);
                const itimerval timer{{}, {delay / 1'000'000, delay % 1'000'000 + 1}};
                _exit(eraseHerons(folder,
                                  [&](qint64 done, qint64 total) {
                                      return done < total || setitimer(ITIMER_REAL, &timer, nullptr) == 0;
                                  })
                          ? 0
                          : 1);
            }
            QCOMPARE(waitpid(child, &status, 0), child);
            QVERIFY(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM));
            VERIFY_DONE(folder.verify());
            QCOMPARE(stayersIn(folder.databasePath()), here);
            QCOMPARE(storage::listBackups(folder).size(), backups.size());
            for (const storage::Backup &backup : storage::listBackups(folder)) {
                VERIFY_DONE(verify(backup.path));
                QCOMPARE(stayersIn(backup.path), inBackups);
            }
            if (column(folder.databasePath(), "SELECT name FROM rosters").contains("Heron Class")) {
                ++cutShort;
                VERIFY_DONE(eraseHerons(folder));
            }
            QCOMPARE(tracesOf(leavers, place.path()), QStringList());
        }
        QVERIFY(cutShort > 0);
#endif
    }
};

} // namespace

QTEST_GUILESS_MAIN(ErasingTest)

#include "erasing_test.moc"
