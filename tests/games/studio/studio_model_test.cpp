#include "games/studio/model/attendance.h"
#include "games/studio/model/studio_results_table.h"
#include "games/studio/store/studio_seats.h"
#include "games/studio/store/studio_store.h"
#include "support/sandbox.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

using namespace parlour;
using storage::Transaction;
using studio::Mode;
using test::must;

namespace {

QList<Member> crowd(int size)
{
    QList<Member> members;
    for (int number = size; number > 0; --number)
        members.append({QString("Player %1").arg(number, 4, 10, QChar('0')), 100});
    return members;
}

/// The game as one run of the program sees it.
struct Run {
    explicit Run(const test::Sandbox &sandbox) : session(sandbox.folder()) {}

    /// Waits for a request's job, if it has one. Returns whether the request was carried out.
    bool completes(const Result<> &request) const
    {
        const QSignalSpy failures(&model, &StudioModel::failed);
        model.job().finishBy(QDeadlineTimer::Forever);
        return request && failures.isEmpty();
    }

    std::vector<Contestant> lineUp() const
    {
        std::vector<Contestant> all;
        all.reserve(model.table().seatCount);
        for (int place = 0; place < model.table().seatCount; ++place)
            all.push_back(*model.contestant(place));
        return all;
    }

    int count(const char *sql)
    {
        return must(session.read([&](Transaction &tx) { return tx.count(sql); }));
    }

    void tamper(const QString &sql)
    {
        must(session.write([&](Transaction &tx) { tx.run(sql.toStdString()); }));
        session.notePlayersChanged();
    }

    test::OpenSession session;
    StudioModel &model = session.host().match<StudioModel>();
};

} // namespace

class StudioModelTest : public QObject {
    Q_OBJECT

private slots:
    void lineUpFollowsTheRosterUntilTheFirstTurn()
    {
        const test::Sandbox sandbox;
        Run run(sandbox);
        QStringList shown;
        for (const Contestant &contestant : run.lineUp())
            shown.append(contestant.player.name + QString::number(contestant.seat.health));
        QCOMPARE(shown.join(' '), "Boba100 Jango90 Din80 Klutz105 Berserker50");
        QVERIFY(!run.model.finish());
        QVERIFY(!run.session.isUnfinished(describeStudio()));

        sandbox.import("Pair", crowd(2));
        run.session.notePlayersChanged();
        QCOMPARE(run.model.table().seatCount, 4);
        QVERIFY(run.model.roll());
        QVERIFY(run.session.isUnfinished(describeStudio()));

        sandbox.import("Class", crowd(30));
        run.session.notePlayersChanged();
        QCOMPARE(run.model.table().seatCount, 4);
        QVERIFY(run.model.game().rosterChanged);
        QVERIFY(run.completes(run.model.finish()));
        QCOMPARE(run.model.lastFinished()->table.turnsDone(), 4);
        QCOMPARE(run.model.table().seatCount, 32);
    }

    void rollsWithRestartsEqualOneBatch_data()
    {
        QTest::addColumn<bool>("isDaredevil");
        QTest::addColumn<int>("members");
        QTest::addColumn<int>("rounds");
        QTest::newRow("classic") << false << 3 << 25;
        QTest::newRow("classic, with more turns than the log keeps") << false << 130 << 2;
        QTest::newRow("daredevil") << true << 3 << 9;
    }

    void rollsWithRestartsEqualOneBatch()
    {
        QFETCH(bool, isDaredevil);
        QFETCH(int, members);
        QFETCH(int, rounds);
        const std::array<test::Sandbox, 2> sandboxes;
        for (const test::Sandbox &sandbox : sandboxes) {
            sandbox.import("Crowd", crowd(members));
            Run run(sandbox);
            QVERIFY(run.model.chooseMode(isDaredevil ? Mode::Daredevil : Mode::Classic));
            QVERIFY(run.model.setPlayedByComputer(std::nullopt, true));
        }
        for (int round = 0; round < rounds; ++round) {
            Run run(sandboxes[0]);
            for (int turn = 0; turn < members + 2; ++turn)
                QVERIFY(run.completes(run.model.roll()));
        }
        Run batch(sandboxes[1]);
        QVERIFY(batch.model.roll());
        QVERIFY(batch.completes(batch.model.playRounds(rounds)));

        const Run singles(sandboxes[0]);
        QCOMPARE(singles.model.table().turnsDone(), rounds * (members + 2));
        QCOMPARE(batch.model.table(), singles.model.table());
        QCOMPARE(batch.lineUp(), singles.lineUp());
        QCOMPARE(batch.model.log(), singles.model.log());
        QVERIFY(std::ssize(batch.model.log()) <= studioStepsKept);
    }

    void cancelDiscardsTheRequestAndItsDraws()
    {
        const test::Sandbox sandbox;
        sandbox.import("Class", crowd(100));
        Run run(sandbox);
        const auto generator = [](Transaction &tx) {
            return storage::loadGenerator(tx, storage::studioGenerator);
        };
        const Random before = run.session.readOrReport(generator);
        QSignalSpy failures(&run.model, &StudioModel::failed);
        must(run.model.playRounds(1'000'000));
        QVERIFY(run.session.isBusy());
        run.model.job().cancel();
        run.model.job().finishBy(QDeadlineTimer::Forever);
        QCOMPARE(failures.size(), 1);
        QVERIFY(!Run(sandbox).model.game().id);
        QCOMPARE(run.session.readOrReport(generator), before);
    }

    void aRequestForAnEarlierTurnIsRefused()
    {
        const test::Sandbox sandbox;
        Run run(sandbox);
        Run stale(sandbox);
        QVERIFY(run.model.roll());
        QVERIFY(!stale.model.roll());
        QVERIFY(!stale.completes(stale.model.playRounds(1)));
        QCOMPARE(Run(sandbox).model.table().turnsDone(), 1);
    }

    void impossibleRequestsAreRefused()
    {
        const test::Sandbox sandbox;
        Run run(sandbox);
        QVERIFY(!run.model.bank());
        QVERIFY(!run.model.playRounds(0));
        sandbox.import("School", crowd(1998));
        run.session.notePlayersChanged();
        const QString message = run.model.playRounds(500'001).error().message;
        QVERIFY2(message.contains(QLocale().toString(500'000)), qPrintable(message));
        QVERIFY(!run.model.game().id);
    }

    void anEmptyBankOnAMatchsLastTurnIsRefusedByItsJob()
    {
        const test::Sandbox sandbox;
        Run run(sandbox);
        QVERIFY(run.model.chooseMode(Mode::Daredevil));
        while (run.model.table().turnsToFinish() > 1)
            QVERIFY(run.completes(run.model.table().haul.empty() ? run.model.roll() : run.model.bank()));
        const studio::Table before = run.model.table();
        const QSignalSpy failed(&run.model, &StudioModel::failed);
        QVERIFY(run.model.bank());
        run.model.job().finishBy(QDeadlineTimer::Forever);
        QCOMPARE(failed.size(), 1);
        const auto error = failed.at(0).at(0).value<Error>();
        QCOMPARE(error.kind, Error::Kind::Refused);
        QCOMPARE(error.message, "There is nothing to bank yet. Roll first.");
        QVERIFY(Run(sandbox).model.table() == before);
    }

    void tiesShareTheWinAndAnEqualBestKeepsTheFewerRounds()
    {
        const test::Sandbox sandbox;
        Run run(sandbox);
        for (const int rounds : {3, 2, 4}) {
            QVERIFY(run.completes(run.model.playRounds(rounds)));
            run.tamper(
                "UPDATE studio_seats SET health = 500 - 100 * (seat > 1), half_score = 1000 - 200 * (seat > 1), "
                "pies = 0, bottles = 0, hammers = 0, skillets = 0, broomsticks = 0, crowbars = 0, "
                "found_order = x''");
            QVERIFY(run.completes(run.model.finish()));
        }
        QCOMPARE(
            run.count(
                "SELECT count(*) FROM totals WHERE kind = 'studio' AND results = 3 AND best_variant = 2"),
            5);
        QCOMPARE(run.count("SELECT count(*) FROM totals WHERE kind = 'studio' AND wins = 3 AND best = 1000"),
                 2);
        QCOMPARE(run.count("SELECT sum(wins) FROM totals WHERE kind = 'studio'"), 6);
        QCOMPARE(run.count("SELECT count(*) FROM studio_seats WHERE rank = 3"), 9);
        QCOMPARE(run.count("SELECT count(*) FROM achievements WHERE key = 'studio-star'"), 2);
    }

    void rankingPagesByScoreThenName()
    {
        const test::Sandbox sandbox;
        sandbox.import("Crowd", crowd(110));
        Run run(sandbox);
        QVERIFY(run.completes(run.model.playRounds(1)));
        std::vector<Contestant> expected = run.lineUp();
        std::ranges::sort(expected, {}, [](const Contestant &contestant) {
            return std::pair(-contestant.seat.score().halves, contestant.player.name);
        });
        for (Contestant &contestant : expected) {
            const auto isAhead = [&](const Contestant &other) {
                return other.seat.score() > contestant.seat.score();
            };
            contestant.rank = 1 + static_cast<int>(std::ranges::count_if(expected, isAhead));
        }
        const auto paged = [&](Transaction &tx) {
            const StudioGameId game = *run.model.lastFinished()->id;
            const std::vector<int> places = storage::placesByRank(tx, game);
            std::vector<Contestant> all;
            for (int first = 0; first < 130; first += 9)
                std::ranges::move(storage::studioContestants(tx, game, pageOf(places, first, 9)),
                                  std::back_inserter(all));
            return all;
        };
        QVERIFY(run.completes(run.model.finish()));
        QCOMPARE(run.session.readOrReport(paged), expected);
        expected.resize(20);
        QCOMPARE(run.model.bestOf(*run.model.lastFinished(), 20), expected);
    }

    void resultsOutliveARestartAndADeletedPlayer()
    {
        const test::Sandbox sandbox;
        {
            Run run(sandbox);
            QVERIFY(run.completes(run.model.playRounds(3)));
            QVERIFY(run.completes(run.model.finish()));
        }
        Run run(sandbox);
        run.tamper("UPDATE rosters SET size = 2");
        run.tamper("DELETE FROM players WHERE name = 'Jango'");
        const auto rowsOf = [&](std::optional<Strength> strength) {
            StudioResultsTable table(run.session, false);
            const QAbstractItemModelTester tester(&table);
            table.setGame(*run.model.lastFinished()->id, strength);
            return table.rowCount();
        };
        using enum Strength;
        QCOMPARE(rowsOf({}), 4);
        QCOMPARE(rowsOf(Strong) + rowsOf(Wimpy), 4);
    }

    void resultsTellTheStrongFromTheWimpy()
    {
        const test::Sandbox sandbox;
        sandbox.import("Pair", {{"Ox", 500}, {"Wisp", 5}});
        Run run(sandbox);
        QVERIFY(run.completes(run.model.playRounds(1)));
        QVERIFY(run.completes(run.model.finish()));
        using enum Strength;
        for (const auto &[strength, name] : {std::pair(Strong, "Ox"), std::pair(Wimpy, "Wisp")}) {
            StudioResultsTable table(run.session, false);
            table.setGame(*run.model.lastFinished()->id, strength);
            QCOMPARE(table.index(0, StudioResultsTable::Name).data().toString(), name);
        }
    }

    void daredevilMatchResumesAndRecordsItselfApart()
    {
        const test::Sandbox sandbox;
        {
            Run run(sandbox);
            QVERIFY(run.model.roll());
            QVERIFY(run.model.chooseMode(Mode::Daredevil));
            while (run.model.table().haul.empty())
                QVERIFY(run.model.roll());
        }
        Run run(sandbox);
        QVERIFY(run.model.bank());
        StudioAttendance seats(run.model);
        const QAbstractItemModelTester tester(&seats);
        QVERIFY(
            seats.setData(seats.index(1, StudioAttendance::ComputerColumn), Qt::Checked, Qt::CheckStateRole));
        while (!run.model.lastFinished())
            QVERIFY(run.completes(run.model.table().haul.empty() ? run.model.roll() : run.model.bank()));
        QCOMPARE(run.count("SELECT count(*) FROM totals WHERE kind = 'daredevil' AND best_variant = 10"), 5);
        QCOMPARE(run.count("SELECT count(*) FROM totals WHERE kind = 'studio'"), 0);
        QVERIFY(run.model.contestant(1)->seat.byComputer);
        QVERIFY(!run.model.contestant(0)->seat.byComputer);
        QVERIFY(run.model.chooseMode(Mode::Classic));
        QCOMPARE(run.model.table().turnsDone(), 1);
    }

    void theDaredevilBoardKeepsToMatchesOfTenRounds()
    {
        const test::Sandbox sandbox;
        Run run(sandbox);
        const auto record = [&](PlayerId player, int score, int rounds) {
            must(run.session.write([&](Transaction &tx) {
                recordResult(tx, kindOf(Mode::Daredevil), {{player, 2 * score, rounds, 100}});
            }));
        };
        record(PlayerId{3}, 3000, 3);
        record(PlayerId{4}, 2500, 5);
        record(PlayerId{4}, 1000, 10);
        record(PlayerId{5}, 2000, 10);
        const auto shownOn = [&](const Board &board) {
            QStringList rows;
            for (const Standing &row : run.session.leaders(board.ranking, 5))
                rows += row.player.name + ' ' + QString::number(row.totals.best / 2);
            return rows.join(", ");
        };
        const Board whole = describeStudio().boards().at(1);
        QCOMPARE(shownOn(whole), "Din 2000, Jango 1000");
        QCOMPARE(shownOn(whole.filters(whole, {3, 5, 10}).front()), "Boba 2900");
    }

    void impossibleValuesAreReported_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::newRow("haul in a classic game") << "UPDATE studio_games SET haul = x'01'";
        QTest::newRow("missing seat") << "DELETE FROM studio_seats WHERE seat = 1";
        QTest::newRow("unknown treasure") << "UPDATE studio_seats SET found_order = x'09'";
        QTest::newRow("torn trail") << "UPDATE studio_seats SET trail = x'0102'";
    }

    void impossibleValuesAreReported()
    {
        QFETCH(QString, sql);
        const test::Sandbox sandbox;
        Run run(sandbox);
        QVERIFY(run.model.roll());
        run.tamper(sql);
        const Result<> rolled = run.model.roll();
        QVERIFY(!rolled);
        QCOMPARE(rolled.error().kind, Error::Kind::Damaged);
    }

    void summaryKeepsNamesAsText()
    {
        const test::Sandbox sandbox;
        sandbox.import("<i>Club</i>", {{"<b>%1 & Co</b>", 100}});
        Run run(sandbox);
        QVERIFY(describeStudio().summary(run.session, false).html.isEmpty());
        QVERIFY(run.model.roll());
        QCOMPARE(describeStudio().summary(run.session, false).html.count("&lt;b&gt;%1 &amp; Co&lt;/b&gt;"),
                 3);
        QVERIFY(run.completes(run.model.finish()));
        QVERIFY(describeStudio().summary(run.session, false).html.contains("&lt;i&gt;Club"));
    }
};

QTEST_GUILESS_MAIN(StudioModelTest)
#include "studio_model_test.moc"
