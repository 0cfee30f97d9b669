#include "db/backups.h"
#include "hindrances.h"
#include "support/autoplayer.h"
#include "support/data_files.h"

#include <QSignalSpy>
#include <QtEndian>

using namespace parlour;
using namespace parlour::test;
using storage::Database;
using storage::Transaction;

namespace {

/// One action in each game.
QStringList tryEachGame(Autoplayer &player)
{
    return {messageOf(player.fishing.cast()), messageOf(player.studio.roll()),
            messageOf(player.nim.take({1, 1}))};
}

/// What start-up does before the first write.
Result<> prepareAndCheck(const storage::DataFolder &folder)
{
    const Result<> prepared = folder.prepare();
    return prepared ? folder.verify() : prepared;
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;
    QString m_path;

    storage::DataFolder folder() const { return m_sandbox->folder(); }

    /// Each game must refuse, name the file and the cause, and neither show nor store anything.
    void verifyRefused(Autoplayer &player, const QStringList &messages, const QString &cause,
                       const QStringList &before)
    {
        for (const QString &message : messages)
            QVERIFY2(message.contains(m_path) && message.contains(cause), qPrintable(message));
        QVERIFY(!player.session.host().hasPlayed());
        QCOMPARE(everythingIn(m_path), before);
    }

    /// The same actions must now give what they would have given without the fault.
    void verifyRecovered(Autoplayer &player)
    {
        const Sandbox untroubled;
        Autoplayer twin(untroubled.folder());
        twin.beginEverything();
        QCOMPARE(player.view(), twin.view());
        QCOMPARE(tryEachGame(player), QStringList(3, "done"));
        tryEachGame(twin);
        QCOMPARE(everythingIn(m_path), everythingIn(untroubled.folder().databasePath()));
    }

private slots:
    void init()
    {
        m_path = m_sandbox.emplace().folder().databasePath();
        Autoplayer(folder()).beginEverything();
    }

    void failedWriteChangesNothing_data()
    {
        QTest::addColumn<int>("room");
        QTest::newRow("no room") << 0;
        QTest::newRow("within the first page") << 2000;
        QTest::newRow("after the first page") << 5000;
    }

    void failedWriteChangesNothing()
    {
        QFETCH(int, room);
        const QStringList before = everythingIn(m_path);
        Autoplayer player(folder());
        QStringList messages;
        {
            const auto limit = limitFileSize(room);
            messages = tryEachGame(player);
        }
        verifyRefused(player, messages, "full", before);
        verifyRecovered(player);
    }

    void fullDiskIsNamed()
    {
        const QStringList before = everythingIn(m_path);
        QList<Member> members;
        for (int number = 0; number < 2000; ++number)
            members.append({QString("Pupil %1").arg(number)});
        Database database(m_path);
        const auto importWithin = [&](const std::string &pages) {
            return database.write([&](Transaction &tx) {
                tx.select("PRAGMA max_page_count = " + pages);
                storage::importRoster(tx, "School", members);
            });
        };
        QCOMPARE(messageOf(importWithin("1")),
                 "The disk that holds " + m_path + " is full. Free some space and try again.");
        QCOMPARE(everythingIn(m_path), before);
        VERIFY_DONE(importWithin("100000"));
    }

    void readOnlyFileIsRefusedUntilItIsWritable()
    {
        const QStringList before = everythingIn(m_path);
        const auto owner = actAsOwnerOf(m_sandbox->file("."));
        std::optional<Autoplayer> player;
        {
            const auto protection = writeProtect(m_path);
            VERIFY_DONE(folder().prepare());
            player.emplace(folder());
            verifyRefused(*player, tryEachGame(*player), "read-only", before);
        }
        verifyRecovered(*player);
    }

    void readOnlyFolderIsRefusedUntilItIsWritable()
    {
        const auto owner = actAsOwnerOf(m_sandbox->file("."));
        {
            const auto protection = writeProtect(folder().path());
            VERIFY_DONE(prepareAndCheck(folder())); // The scores can still be looked at.
            for (const Result<> &outcome :
                 {Autoplayer(folder()).fishing.cast(), storage::backUpDaily(folder()),
                  folderAt(folder().path() + "/new").prepare()}) {
                const QString message = messageOf(outcome);
                QVERIFY2(message.contains(folder().path()) && message.contains("read-only"),
                         qPrintable(message));
                QVERIFY(failsAs(outcome, Error::Kind::Failed));
            }
        }
        VERIFY_DONE(folder().prepare());
        Autoplayer player(folder());
        verifyRecovered(player);
    }

    void movedFileIsNoticed()
    {
        const QStringList before = everythingIn(m_path);
        Autoplayer player(folder());
        QVERIFY(QFile::rename(m_path, m_sandbox->file("moved.db")));
        const QStringList messages = tryEachGame(player);
        QVERIFY(QFile::rename(m_sandbox->file("moved.db"), m_path));
        verifyRefused(player, messages, "moved or deleted", before);
        verifyRecovered(player);
    }

    void heldDatabaseIsWaitedForOnlyOnce()
    {
        const QStringList before = everythingIn(m_path);
        Autoplayer player(folder());
        QStringList messages;
        must(Database(m_path).write([&](Transaction &) { messages = tryEachGame(player); }));
        verifyRefused(player, messages, "busy", before);
        const auto wait = [&] {
            return must(
                player.session.write([](Transaction &tx) { return tx.count("PRAGMA busy_timeout"); }));
        };
        QCOMPARE(wait(), 50);
        QCOMPARE(wait(), 1000);
        verifyRecovered(player);
    }

    void heldDatabaseIsNotTakenForDamaged()
    {
        {
            const HeldDatabase other(m_path);
            const Result<> prepared = folder().prepare();
            QVERIFY(failsAs(prepared, Error::Kind::Failed));
            QVERIFY(messageOf(prepared).contains("busy"));
        }
        VERIFY_DONE(folder().prepare());
    }

    void unusableFileIsLeftAsItIs_data() { addSpoiltFiles(); }

    void unusableFileIsLeftAsItIs()
    {
        QFETCH(bool, isTooNew);
        const QByteArray content = spoil(m_path, QTest::currentDataTag());
        for (const Result<> &outcome :
             {prepareAndCheck(folder()), test::verify(m_path), storage::backUpDaily(folder())}) {
            QVERIFY2(failsAs(outcome, isTooNew ? Error::Kind::TooNew : Error::Kind::Damaged),
                     qPrintable(messageOf(outcome)));
            QVERIFY(messageOf(outcome).contains(m_path));
        }
        QVERIFY(contentOf(m_path) == content);
        QCOMPARE(namesIn(folder().path()), QStringList{"parlour.db"});
    }

    void newerFileKeepsItsLog()
    {
        const storage::DataFolder copy = folderAt(m_sandbox->file("copy"));
        must(copy.create());
        {
            Database newer(m_path);
            must(newer.maintain([](Transaction &tx) {
                tx.select("PRAGMA journal_mode = WAL");
                tx.run("PRAGMA user_version = 99");
            }));
            for (const char *suffix : {"", "-wal"})
                QVERIFY(QFile::copy(m_path + suffix, copy.databasePath() + suffix));
        }
        const auto files = [&] {
            return contentOf(copy.databasePath()) + contentOf(copy.databasePath() + "-wal");
        };
        const QByteArray before = files();
        QVERIFY(failsAs(copy.prepare(), Error::Kind::TooNew));
        QVERIFY(files() == before);
    }

    void emptiedFileIsDamageWhereThereAreBackups()
    {
        must(storage::backUpDaily(folder()));
        overwrite(m_path, {});
        QVERIFY(failsAs(folder().prepare(), Error::Kind::Damaged));
        QVERIFY(QDir(folder().backupFolder()).removeRecursively());
        VERIFY_DONE(folder().prepare());
    }

    void damagedFreeListIsFound()
    {
        tamper(m_path, "CREATE TABLE filler AS SELECT zeroblob(50000); DROP TABLE filler");
        VERIFY_DONE(test::verify(m_path));
        QByteArray content = contentOf(m_path);
        const auto firstFreePage = qFromBigEndian<qint32>(content.constData() + 32);
        overwrite(m_path, content.replace((firstFreePage - 1) * 4096, 64, QByteArray(64, 'x')));
        QVERIFY(failsAs(test::verify(m_path), Error::Kind::Damaged));
    }

    void impossibleValueIsReported_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::newRow("negative heap") << "UPDATE nim_heaps SET pieces = -3";
        QTest::newRow("no heaps") << "DELETE FROM nim_heaps";
        QTest::newRow("take beyond the limit") << "UPDATE nim_moves SET taken = 900";
        QTest::newRow("take from no heap") << "UPDATE nim_moves SET heap = 6";
        QTest::newRow("unknown opponent") << "UPDATE nim_games SET opponent = 77";
        QTest::newRow("turn past the line-up") << "UPDATE studio_games SET next_seat = 40";
        QTest::newRow("missing seat") << "DELETE FROM studio_seats WHERE seat = 1";
        QTest::newRow("unknown treasure") << "UPDATE studio_games SET haul = x'63'";
        QTest::newRow("negative score") << "UPDATE totals SET total = -1";
        QTest::newRow("endless trip") << "UPDATE trips_under_way SET casts = 25";
        QTest::newRow("unknown species") << "UPDATE variant_totals SET variant = 99 WHERE kind = 'cast'";
        QTest::newRow("no generators") << "DELETE FROM generators";
    }

    void impossibleValueIsReported()
    {
        QFETCH(QString, statement);
        OpenSession session(folder());
        tamper(m_path, statement);
        const Result<> sound = test::verify(m_path);
        QVERIFY2(failsAs(sound, Error::Kind::Damaged), qPrintable(messageOf(sound)));

        const QSignalSpy troubles(&session, &Session::failed);
        const QStringList messages{messageOf(FishingModel(session.host()).cast()),
                                   messageOf(StudioModel(session.host()).roll()),
                                   messageOf(NimModel(session.host()).take({1, 1}))};
        QVERIFY2(!messages.filter(m_path + " is damaged").isEmpty(), qPrintable(messages.join('\n')));
        QVERIFY(!troubles.isEmpty());
    }

    void constraintsAreCheckedWhileInUse()
    {
        const OpenSession session(folder());
        tamper(m_path, "INSERT INTO totals VALUES (3, 'nim', -5, 0, 0, 0, 0, 0, 0)");
        QVERIFY(messageOf(folder().verify()).contains("CHECK constraint failed in totals"));
        // SQLite does not check them on a connection that cannot write.
        const auto owner = actAsOwnerOf(m_sandbox->file("."));
        tamper(m_path, "DELETE FROM totals WHERE results < 0; UPDATE roster_members SET health = 2000000");
        const auto protection = writeProtect(m_path);
        QVERIFY(messageOf(folder().verify()).contains("impossible value (roster_members)"));
    }

    void closingCancelsALongGame()
    {
        QList<Member> members;
        for (int number = 0; number < 900; ++number)
            members.append({QString("Pupil %1").arg(number)});
        {
            Autoplayer player(folder());
            must(player.studio.finish());
            QVERIFY(player.studio.job().finishBy(QDeadlineTimer(patience)));
        }
        m_sandbox->import("School", members);
        const QStringList before = everythingIn(m_path);
        {
            Autoplayer player(folder());
            QSignalSpy progress(&player.studio.job(), &Job::progressed);
            VERIFY_DONE(player.studio.playRounds(studio::maxRoundsPerRequest));
            QVERIFY(progress.wait(patience));
            QVERIFY(player.studio.job().isRunning());
        }
        QCOMPARE(everythingIn(m_path), before);
        QCOMPARE(namesIn(folder().path()), QStringList{"parlour.db"});
    }

    void cancelledUpkeepLeavesNothing()
    {
        int allowed = 0;
        for (;; ++allowed) {
            int asked = 0;
            const Result<> outcome =
                storage::backUpDaily(folder(), [&](qint64, qint64) { return asked++ < allowed; });
            if (outcome)
                break;
            QVERIFY(failsAs(outcome, Error::Kind::Cancelled));
            QCOMPARE(namesIn(folder().backupFolder()), QStringList());
        }
        QVERIFY(allowed > 20);
    }

    void failedSaveLeavesTheOldFile_data()
    {
        QTest::addColumn<bool>("isFull");
        QTest::newRow("disk full") << true;
        QTest::newRow("read-only") << false;
    }

    void failedSaveLeavesTheOldFile()
    {
        QFETCH(bool, isFull);
        const QString place = m_sandbox->file("out");
        QVERIFY(QDir().mkpath(place));
        const QString old = written(place + "/old", "precious");
        const auto owner = actAsOwnerOf(m_sandbox->file("."));
        const auto saveAll = [&] {
            const QByteArray content(100'000, 'x');
            return QList{saveFile(old, content), saveFile(place + "/new", content),
                         storage::backUpTo(folder(), old), storage::backUpTo(folder(), place + "/new")};
        };
        QList<Result<>> outcomes;
        if (isFull) {
            const auto limit = limitFileSize(50'000);
            outcomes = saveAll();
        } else {
            const auto protection = writeProtect(place);
            outcomes = saveAll();
        }
        for (const Result<> &outcome : outcomes)
            // The limit also stops the temporary copy that a backup is made from.
            QVERIFY2(failsAs(outcome, Error::Kind::Failed) &&
                         (messageOf(outcome).contains(place) ||
                          (isFull && messageOf(outcome).startsWith(m_path + " could not be copied"))),
                     qPrintable(messageOf(outcome)));
        QCOMPARE(namesIn(place), QStringList{"old"});
        QCOMPARE(contentOf(old), "precious");
        for (const Result<> &outcome : saveAll())
            VERIFY_DONE(outcome);
    }

    void restoreOnAFullDiskChangesNothing()
    {
        const QString backup = must(backUp(folder(), storage::BackupReason::Daily));
        must(Autoplayer(folder()).fishing.cast());
        const QStringList before = everythingIn(m_path);
        const Result<QString> outcome = [&] {
            const auto limit = limitFileSize(50'000);
            return restore(folder(), backup);
        }();
        QVERIFY(failsAs(outcome, Error::Kind::Failed));
        QCOMPARE(everythingIn(m_path), before);
        QCOMPARE(namesIn(folder().path()), QStringList({"backups", "parlour.db"}));
    }
};

QTEST_GUILESS_MAIN(FaultsTest)
#include "faults_test.moc"
