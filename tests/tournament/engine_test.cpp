#include "tournament/contest.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

#include <set>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;
using fishing::Water;
using tournament::Pace;
using tournament::Phase;

namespace {

/// A legal move that depends only on the turn, and differs between turns.
StageMove moveAt(Contest &contest, const StageTurn &turn)
{
    if (contest.held().state.stage().key == "derby")
        return {turn.id, turn.mover, GameValue::of(Derby::Move{static_cast<Water>(turn.id % 3)})};
    Random random = Random::seeded(turn.id);
    return {turn.id, turn.mover, contest.model().game().rules->computerMove(turn, random)};
}

void rollUntilThereIsAHaul(Contest &contest)
{
    while (StageOf<DaredevilStage>::stateOf(contest.turn()).table.haul.empty())
        must(answer(contest.model(), rollMove));
}

/// Without the ids of their turns, which are never used twice.
QJsonArray tablesOf(Contest &contest)
{
    QJsonArray tables;
    for (const StageTable &table : contest.held().tables)
        tables.append(QJsonArray{json::write(table.entrants), table.state.json, table.hasMoved,
                                 table.mark.value_or(GameValue()).json});
    return tables;
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

    static void addStages()
    {
        QTest::addColumn<QString>("stage");
        for (const char *stage : {"derby", "daredevil", "nim"})
            QTest::newRow(stage) << stage;
    }

    /// Takes `step` and takes it back.
    static void checkTakenBack(Contest &contest, const std::function<Result<>()> &step)
    {
        const auto moment = [&] {
            return std::tuple(contest.held().state, tablesOf(contest), contest.generator());
        };
        const auto before = moment();
        must(step());
        QVERIFY(moment() != before);
        const StageTurn undone = contest.turn();
        QVERIFY(contest.model().canTakeBack());
        must(contest.model().takeBack());
        QVERIFY(moment() == before);
        QVERIFY(!contest.model().move(moveAt(contest, undone)));
        contest.restart();
        QVERIFY(moment() == before);
    }

    static void checkCannotTakeBack(Contest &contest)
    {
        const QStringList before = contest.saved();
        QVERIFY(!contest.model().canTakeBack());
        QVERIFY(contest.model().takeBack().error().message.contains("nothing to take back"));
        QCOMPARE(contest.saved(), before);
    }

private slots:
    void aRefusedMoveChangesNothing_data()
    {
        QTest::addColumn<QString>("stage");
        QTest::addColumn<Pace>("pace");
        for (const char *stage : {"derby", "daredevil", "nim"}) {
            QTest::addRow("%s in turn", stage) << stage << Pace::InTurn;
            if (stage != QByteArray("nim")) // At the desks there are no moves.
                QTest::addRow("%s together", stage) << stage << Pace::Together;
        }
    }

    void aRefusedMoveChangesNothing()
    {
        QFETCH(QString, stage);
        QFETCH(Pace, pace);
        Contest contest({stage}, {.pace = pace});
        Contest twin({stage}, {.pace = pace});
        const auto playFirstTurn = [&](Contest &each) {
            const StageMove move = moveAt(each, each.turn());
            must(each.model().move(move));
            if (pace == Pace::Together)
                must(each.model().playOpenTurns());
            return move;
        };
        const StageMove stale = playFirstTurn(contest);
        const StageMove repeated = playFirstTurn(contest);
        const StageMove good = moveAt(contest, contest.turn());

        std::vector<StageMove> refused{stale,
                                       repeated,
                                       {contest.held().lastTurn + 1, good.seat, good.choice},
                                       {good.turn, 1 - good.seat, good.choice},
                                       {good.turn, -1, good.choice},
                                       {good.turn, 2, good.choice}};
        const std::vector<StageTurn> open = contest.model().openTurns();
        for (const StageTable &table : contest.held().tables) {
            if (std::ranges::count(open, table.turn, &StageTurn::id) == 0)
                refused.push_back({table.turn, good.seat, good.choice});
        }
        const QMap<QString, GameValue> choices{
            {"derby", GameValue::of(Derby::Move{Water::Sea})},
            {"daredevil", GameValue::of(rollMove)},
            {"nim", GameValue::of(takeOne)},
            {"water 3", GameValue::of(Derby::Move{static_cast<Water>(3)})},
            {"water -1", GameValue::of(Derby::Move{static_cast<Water>(-1)})},
            {"none", {}}};
        for (const QString &key : choices.keys()) {
            if (key != stage)
                refused.push_back({good.turn, good.seat, choices[key]});
        }

        const QStringList before = contest.saved();
        const QSignalSpy changes(&contest.model(), &TournamentModel::changed);
        for (std::size_t index = 0; index < refused.size(); ++index)
            QVERIFY2(!contest.model().move(refused[index]), qPrintable(QString::number(index)));
        QCOMPARE(contest.saved(), before);
        QCOMPARE(changes.size(), 0);

        playFirstTurn(contest);
        for (int turn = 0; turn < 3; ++turn)
            playFirstTurn(twin);
        QCOMPARE(contest.saved(), twin.saved());
    }

    void togetherEveryTurnOfARoundIsOpen_data()
    {
        QTest::addColumn<QString>("stage");
        for (const char *stage : {"derby", "daredevil"})
            QTest::newRow(stage) << stage;
    }

    void togetherEveryTurnOfARoundIsOpen()
    {
        QFETCH(QString, stage);
        QCOMPARE(Contest({stage}, {.pupils = 8}).model().openTurns().size(), 1U);
        Contest contest({stage}, {.pupils = 8, .pace = Pace::Together});
        const std::vector<StageTurn> open = contest.model().openTurns();
        std::set<int> ids;
        std::set<PlayerId> players;
        const Random before = contest.generator();
        for (const StageTurn &turn : open) {
            ids.insert(turn.id);
            for (const StageSeat &seat : turn.seats)
                players.insert(seat.player.id);
            must(contest.model().move(moveAt(contest, turn)));
        }
        QCOMPARE(ids.size(), 8U);
        QCOMPARE(players.size(), 8U);
        QCOMPARE(contest.generator(), before);

        std::size_t played = 0;
        connect(&contest.model(), &TournamentModel::changed, this,
                [&](const auto &steps) { played = steps.size(); });
        must(contest.model().playOpenTurns());
        QCOMPARE(played, open.size());
    }

    void marksSurviveARestartAndCanBeChanged()
    {
        Contest contest({"derby"}, {.pupils = 3, .pace = Pace::Together});
        const std::vector<StageTurn> open = contest.model().openTurns();
        must(contest.move(open[0], Derby::Move{Water::Sea}));
        must(contest.move(open[1], Derby::Move{Water::Sea}));
        contest.restart();
        must(contest.move(open[1], Derby::Move{Water::River}));
        std::vector<Water> fished;
        connect(&contest.model(), &TournamentModel::changed, this, [&](const std::vector<StageStep> &steps) {
            for (const StageStep &step : steps)
                fished.push_back(StageOf<Derby>::eventOf(step).water);
        });
        must(contest.model().playOpenTurns());
        QCOMPARE(fished, (std::vector{Water::Sea, Water::River, Water::Lake}));
        QVERIFY(std::ranges::none_of(contest.held().tables,
                                     [](const StageTable &table) { return table.mark.has_value(); }));
    }

    void aMarkCanBeTakenBack()
    {
        Contest contest({"derby"}, {.pace = Pace::Together});
        checkCannotTakeBack(contest);
        const auto mark = [&](Water water) { return answer(contest.model(), Derby::Move{water}); };
        checkTakenBack(contest, [&] { return mark(Water::Sea); });

        must(mark(Water::Sea));
        must(mark(Water::River));
        must(contest.model().takeBack());
        QVERIFY(contest.held().tables.front().mark == GameValue::of(Derby::Move{Water::Sea}));
        must(contest.model().takeBack());
        QVERIFY(!contest.held().tables.front().mark);
        checkCannotTakeBack(contest);
    }

    void aBankCanBeTakenBack()
    {
        Contest contest({"daredevil"}, {});
        rollUntilThereIsAHaul(contest);
        checkTakenBack(contest, [&] { return answer(contest.model(), bankMove); });
    }

    void aTakeCanBeTakenBack()
    {
        Contest contest({"nim"}, {});
        checkTakenBack(contest, [&] { return answer(contest.model(), takeOne); });
    }

    void anAbsenceCanBeTakenBack()
    {
        Contest contest({"derby"}, {});
        checkTakenBack(contest, [&] {
            return contest.model().takeAttendance({{contest.turn().seats[0].player, false}});
        });
    }

    void aDrawCannotBeTakenBack()
    {
        Contest contest({"daredevil"}, {});
        rollUntilThereIsAHaul(contest);
        must(answer(contest.model(), bankMove));
        must(answer(contest.model(), rollMove));
        checkCannotTakeBack(contest);
    }

    void aResultCannotBeTakenBack()
    {
        // The next table is dealt only on Next, so the end of this game draws nothing.
        Contest contest({"nim"}, {});
        const Random before = contest.generator();
        while (!contest.model().openTurns().empty())
            must(answer(contest.model(), takeOne));
        QCOMPARE(contest.generator(), before);
        checkCannotTakeBack(contest);
    }

    void takingBackGivesNoSecondDraw()
    {
        Contest contest({"daredevil"}, {});
        Contest twin({"daredevil"}, {});
        for (Contest *each : {&contest, &twin})
            rollUntilThereIsAHaul(*each);
        for (int attempt = 0; attempt < 3; ++attempt) {
            must(answer(contest.model(), bankMove));
            must(contest.model().takeBack());
        }
        for (Contest *each : {&contest, &twin})
            must(answer(each->model(), rollMove));
        QCOMPARE(tablesOf(contest), tablesOf(twin));
        QCOMPARE(contest.generator(), twin.generator());

        // Nor when the draw was made through another model.
        rollUntilThereIsAHaul(contest);
        must(answer(contest.model(), bankMove));
        TournamentModel other(contest.session->host());
        must(answer(other, rollMove));
        const QStringList rolled = contest.saved();
        QVERIFY(!contest.model().takeBack());
        QCOMPARE(contest.saved(), rolled);
    }

    void robotsPlayWithoutAWidget_data() { addStages(); }

    void robotsPlayWithoutAWidget()
    {
        QFETCH(QString, stage);
        Contest contest({stage}, {.pupils = 1, .robots = 3});
        ComputerTurns &robots = contest.model().computerTurns();
        const QSignalSpy failures(&robots, &ComputerTurns::failed);
        int robotMoves = 0;
        connect(&contest.model(), &TournamentModel::changed, this, [&](const std::vector<StageStep> &steps) {
            for (const StageStep &step : steps)
                robotMoves += step.turn.seats[step.turn.mover].isComputer ? 1 : 0;
            robots.resume(0ms);
        });
        robots.resume(0ms);
        for (;;) {
            QTRY_VERIFY_WITH_TIMEOUT(!robots.isWaiting(), patience);
            if (contest.model().phase() != Phase::Playing)
                break;
            if (isBetweenGames(contest.held())) {
                must(contest.model().goOn());
                continue;
            }
            const StageTurn turn = contest.turn();
            QVERIFY(!turn.seats[turn.mover].isComputer);
            must(contest.model().move(moveAt(contest, turn)));
        }
        QVERIFY(robotMoves >= 9);
        QCOMPARE(failures.size(), 0);
    }

    void robotsHoldWhileAJobWrites()
    {
        Contest contest({"derby"}, {.pupils = 1, .robots = 3});
        while (!contest.turn().seats[0].isComputer)
            playOn(contest.model());
        ComputerTurns &robots = contest.model().computerTurns();
        const QSignalSpy failures(&robots, &ComputerTurns::failed);
        const QSignalSpy changes(&contest.model(), &TournamentModel::changed);
        QSemaphore gate;
        Job job;
        contest.session->writeInBackground(
            job,
            [&](storage::Database &database, const Progress &) {
                return database.write([&](storage::Transaction &) { gate.acquire(); });
            },
            [](const Result<> &outcome) { must(outcome); });
        robots.resume(0ms);
        QTest::qWait(20);
        const bool hasHeld = robots.isWaiting() && changes.isEmpty();
        gate.release();
        QVERIFY(hasHeld);
        QTRY_COMPARE_WITH_TIMEOUT(changes.size(), 1, patience);
        QCOMPARE(failures.size(), 0);
    }
};

QTEST_GUILESS_MAIN(EngineTest)
#include "engine_test.moc"
