#include "players/model/player_tasks.h"
#include "players/store/member_store.h"
#include "support/autoplayer.h"
#include "support/data_files.h"

#include <QSignalSpy>
#include <QTest>

using namespace parlour;
using namespace parlour::test;
using storage::Transaction;

namespace {

QList<Member> pupils(int count)
{
    QList<Member> members;
    for (int number = 0; number < count; ++number)
        members.append({QString("Pupil %1").arg(number)});
    return members;
}

void settle(const Job &job)
{
    QTRY_VERIFY_WITH_TIMEOUT(!job.isRunning(), patience);
}

/// Makes that change fail, for as long as the guard lasts.
[[nodiscard]] auto failing(Session &session, const std::string &change)
{
    must(session.write([&](Transaction &tx) {
        tx.run("CREATE TRIGGER fault BEFORE " + change + " BEGIN SELECT raise(ABORT, 'fault'); END");
    }));
    return qScopeGuard(
        [&session] { must(session.write([](Transaction &tx) { tx.run("DROP TRIGGER fault"); })); });
}

class LedgerTest : public QObject {
    Q_OBJECT

private slots:
    void seatsWithoutAPlayerAreRankedAndNotKept()
    {
        const Sandbox sandbox;
        OpenSession session(sandbox.folder());
        must(session.write([](Transaction &tx) {
            recordResult(tx, {"test"}, {{PlayerId{3}, 5}, {{}, 9}, {PlayerId{4}, 5}, {PlayerId{5}, -1}});
            storage::Action::run(
                tx, {}, [](storage::Action &action) { action.record({"test"}, {{{}, 1}, {{}, 0}}); });
        }));
        QCOMPARE(
            column(
                sandbox.folder().databasePath(),
                "SELECT seat || ': ' || rank || ' of ' || seats FROM results LEFT JOIN entries ON id = result_id ORDER BY seat"),
            QStringList({"0: 2 of 4", "2: 2 of 4", "3: 4 of 4"}));
    }

    void identitiesOweNothingToTheSeed()
    {
        const std::array<Sandbox, 2> computers;
        QStringList identities;
        for (const Sandbox &computer : computers) {
            Autoplayer player(computer.folder());
            for (int step = 0; step < 100; ++step)
                player.step(1, step);
            identities +=
                column(computer.folder().databasePath(), "SELECT origin || serial FROM results UNION ALL "
                                                         "SELECT identity FROM players WHERE id > 2");
        }
        QCOMPARE(everythingIn(computers[0].folder().databasePath()),
                 everythingIn(computers[1].folder().databasePath()));
        QVERIFY(identities.size() > 40);
        QCOMPARE(identities.removeDuplicates(), 0);
    }

    void whatIsDeletedLeavesItsIdentityAndNoName()
    {
        const Sandbox sandbox;
        const QString path = sandbox.folder().databasePath();
        Autoplayer player(sandbox.folder());
        const Player ada = must(player.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        must(player.fishing.cast());
        must(player.nim.start({{{2}, 3}}));
        const QStringList results = column(path, "SELECT origin || serial FROM results");
        const QStringList identity = column(path, "SELECT identity FROM players WHERE name = 'Ada'");
        PlayerTasks tasks(player.session);
        tasks.carryOut(must(tasks.proposeDeletion({ada.id})));
        settle(tasks.job());

        QCOMPARE(results.size(), 2);
        QCOMPARE(column(path, "SELECT origin || serial FROM results"), results);
        QCOMPARE(column(path, "SELECT identity FROM former_identities WHERE player_id IS NULL"), identity);
        QCOMPARE(everythingIn(path).filter("'ada'", Qt::CaseInsensitive), QStringList());
        QCOMPARE(column(path, "SELECT 1 FROM entries UNION ALL SELECT 1 FROM totals"), QStringList());
    }

    void aLongJobIsNeverSeenHalfDone()
    {
        const Sandbox sandbox;
        sandbox.import("School", pupils(9000));
        const QString path = sandbox.folder().databasePath();
        Autoplayer player(sandbox.folder());
        const auto everyone = player.session.readOrReport([](Transaction &tx) { return listedIds(tx, {}); });
        must(player.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        // What another connection sees while the job runs, other than the start and the end.
        const auto seenHalfway = [&](const Job &job, const char *query, const QStringList &ends) {
            QStringList seen;
            while (job.isRunning()) {
                seen += column(path, query);
                QTest::qWait(5);
            }
            seen.removeIf([&](const QString &each) { return ends.contains(each); });
            return column(path, query).first() == ends.last() ? seen : QStringList{"not done"};
        };
        must(player.studio.playRounds(2));
        QCOMPARE(seenHalfway(player.studio.job(), "SELECT count(*) FROM studio_seats", {"0", "9002"}),
                 QStringList());
        must(player.studio.finish());
        QCOMPARE(seenHalfway(player.studio.job(), "SELECT count(*) FROM entries", {"0", "9002"}),
                 QStringList());
        PlayerTasks tasks(player.session);
        tasks.carryOut(must(tasks.proposeDeletion(everyone)));
        QCOMPARE(seenHalfway(tasks.job(), "SELECT count(*) FROM players", {"9006", "3"}), QStringList());
        must(player.fishing.cast());
        QCOMPARE(wrongTotals(path), QStringList());
        VERIFY_DONE(verify(path));
    }

    void finishThatFailedRecordsNothingAndCanBeRepeated()
    {
        const std::array<Sandbox, 2> sandboxes;
        for (const Sandbox &sandbox : sandboxes) {
            const QString path = sandbox.folder().databasePath();
            sandbox.import("School", pupils(2500));
            OpenSession session(sandbox.folder());
            StudioModel studio(session.host());
            const QSignalSpy failures(&studio, &StudioModel::failed);
            must(studio.playRounds(1));
            settle(studio.job());
            if (&sandbox == &sandboxes.front()) {
                const QStringList before = everythingIn(path);
                const auto fault = failing(session, "INSERT ON entries WHEN new.seat = 1500");
                must(studio.finish());
                settle(studio.job());
                QCOMPARE(failures.size(), 1);
                QVERIFY(!studio.lastFinished());
                QVERIFY(everythingIn(path) == before);
            }
            must(studio.finish());
            settle(studio.job());
            QCOMPARE(column(path, "SELECT count(*) FROM entries"), QStringList{"2502"});
        }
        QVERIFY(everythingIn(sandboxes[0].folder().databasePath()) ==
                everythingIn(sandboxes[1].folder().databasePath()));
    }

    void resetThatFailedTakesNoResult()
    {
        const Sandbox sandbox;
        const QString path = sandbox.folder().databasePath();
        sandbox.import("School", pupils(2500));
        Autoplayer player(sandbox.folder());
        for (const char *name : {"Ada", "Zoe"}) {
            must(player.session.registerPlayer(name, Session::Then::MakeCurrent));
            must(player.fishing.cast());
        }
        const auto everyone = player.session.readOrReport([](Transaction &tx) { return listedIds(tx, {}); });
        const QStringList before = everythingIn(path);
        PlayerTasks tasks(player.session);
        const QSignalSpy failures(&tasks, &PlayerTasks::failed);
        {
            const auto fault = failing(player.session, "DELETE ON entries WHEN old.result_id = 2");
            tasks.carryOut(must(tasks.proposeReset(everyone)));
            settle(tasks.job());
            QCOMPARE(failures.size(), 1);
            QVERIFY(!tasks.canUndo());
        }
        QVERIFY(everythingIn(path) == before);
        must(player.fishing.cast());
        VERIFY_DONE(sandbox.folder().prepare());
        QCOMPARE(column(path, "SELECT count(*) FROM entries"), QStringList{"3"});
    }

    void someoneWhoHasJoinedAGameSinceIsNotDeleted()
    {
        const Sandbox sandbox;
        Autoplayer player(sandbox.folder());
        PlayerTasks tasks(player.session);
        const QSignalSpy failures(&tasks, &PlayerTasks::failed);
        const auto proposal = must(tasks.proposeDeletion({PlayerId{3}}));
        must(player.studio.roll());
        tasks.carryOut(proposal);
        settle(tasks.job());
        QCOMPARE(failures.size(), 1);
        QCOMPARE(column(sandbox.folder().databasePath(), "SELECT name FROM players WHERE id > 2 ORDER BY id"),
                 QStringList({"Boba", "Jango", "Din"}));
        VERIFY_DONE(verify(sandbox.folder().databasePath()));
    }
};

} // namespace

QTEST_GUILESS_MAIN(LedgerTest)

#include "ledger_test.moc"
