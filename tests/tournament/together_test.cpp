#include "games/studio/rules/banking.h"
#include "tournament/contest.h"
#include "tournament/model/view_models.h"
#include "tournament/rules/draw.h"
#include "tournament/rules/flow.h"
#include "tournament/rules/points.h"

#include <QTest>

using namespace parlour;
using namespace parlour::test;
using namespace parlour::tournament;

namespace {

using Crowd = StageOf<DaredevilStage>;

/// The marks of one round, which depend on the entrant and the round alone.
std::vector<std::function<Result<>()>> marksOf(Contest &contest, Random dice)
{
    std::vector<std::function<Result<>()>> marks;
    TournamentModel &model = contest.model();
    for (const Pairing &game : contest.held().state.stage().pairings) {
        const Pairing result{game.round, game.home, game.away, dice.below(2) == 0 ? game.home : game.away};
        if (needsWinner(contest.held().state, game))
            marks.emplace_back([&model, result] { return model.markWinners({result}); });
    }
    for (const StageTurn &turn : model.openTurns()) {
        const auto &offered = model.game().together->marks;
        const StageMove move{turn.id, 0, offered.at(dice.below(static_cast<int>(offered.size()))).choice};
        if (dice.below(3) == 0)
            marks.emplace_back([&model, move] { return model.move(move); });
    }
    return marks;
}

/// What was played and drawn, without the ids of turns, which a Take back uses up.
QStringList outcomeOf(Contest &contest)
{
    return contest.saved().replaceInStrings(QRegularExpression("\"(lastTurn|turn)\":\\d+"), "");
}

} // namespace

class TogetherTest : public QObject {
    Q_OBJECT

    /// A whole tournament. `hand` decides the order of marking and the slips that are taken back; `run` all
    /// else.
    static QStringList play(int run, quint64 hand)
    {
        const int count = 2 + run % 63;
        const int robots = run % 3 == 0 ? std::min(2, count - 1) : 0;
        const int teams = run % 5 == 4 ? std::min(count - robots, 2 + run % 7) : 0;
        Contest contest({"derby", "daredevil", "nim"}, {count - robots, Pace::Together, robots, false,
                                                        static_cast<quint64>(run + 1), teams});
        TournamentModel &model = contest.model();
        Random events = Random::seeded(run);
        Random slips = Random::seeded(hand);
        while (!contest.held().finishedAt) {
            const int event = events.below(40);
            if (event == 0 && hasResults(contest.held().state)) {
                must(model.endNow());
            } else if (model.phase() != Phase::Playing) {
                must(model.goOn());
            } else if (event < 8) {
                Attendee mover = model.attendees().at(events.below(std::min(3, count - robots)));
                mover.isHere = !mover.isHere;
                std::ignore = model.takeAttendance({mover}); // The last one cannot go.
            } else {
                auto marks = marksOf(contest, Random::seeded(events.below(1000)));
                shuffle(marks, slips);
                for (const auto &mark : marks)
                    must(mark());
                if (const auto slip = marksOf(contest, Random::seeded(slips.below(1000)));
                    hand > 0 && !slip.empty()) {
                    must(slip.front()());
                    must(model.takeBack());
                }
                must(model.openTurns().empty() ? model.goOn() : model.playOpenTurns());
            }
        }
        for (const Stage &stage : contest.held().state.stages) {
            const std::vector<Rank> ranks = ranksIn(stage);
            const auto halves =
                std::transform_reduce(ranks.begin(), ranks.end(), 0, std::plus(), std::mem_fn(&Rank::halves));
            if (halves != std::ssize(ranks) * (std::ssize(ranks) + 1))
                qFatal("Run %d: the points of %s do not add up", run, stage.key.c_str());
        }
        must(verify(contest.sandbox.folder().databasePath()));
        return outcomeOf(contest);
    }

private slots:
    void theTableOfExpectedGains_data()
    {
        QTest::addColumn<int>("banksAt");
        QTest::addColumn<QString>("gain");
        QTest::addColumn<QString>("banks");
        QTest::newRow("5") << 5 << "130.00"
                           << "100.00";
        QTest::newRow("100") << 100 << "183.41"
                             << "76.94";
        QTest::newRow("265") << 265 << "209.73"
                             << "50.14";
        QTest::newRow("500") << 500 << "183.37"
                             << "29.19";
        QTest::newRow("1000") << 1000 << "95.55"
                              << "8.20";
    }

    void theTableOfExpectedGains()
    {
        QFETCH(const int, banksAt);
        QFETCH(const QString, gain);
        QFETCH(const QString, banks);
        const studio::Expectation exact = studio::expectationOf({banksAt});
        QCOMPARE(QString::number(exact.gain, 'f', 2), gain);
        QCOMPARE(QString::number(exact.banks * 100, 'f', 2), banks);

        constexpr int rounds = 100'000;
        Random random = Random::seeded(banksAt);
        double played = 0;
        for (int round = 0; round < rounds; ++round) {
            DaredevilStage::State state;
            for (DaredevilStage::join(state, {}, random); !DaredevilStage::outcome(state).endsTurn;)
                DaredevilStage::apply(state, 0, state.table.haulPoints() >= banksAt ? bankMove : rollMove,
                                      random);
            played += static_cast<double>(DaredevilStage::outcome(state).score - defaultHealth) / rounds;
        }
        QVERIFY2(std::abs(played - exact.gain) < 4, qPrintable(QString::number(played)));
    }

    void oneRollServesAllWhoStand()
    {
        Contest contest({"daredevil"}, {.pupils = 6, .pace = Pace::Together});
        int blams = 0;
        while (contest.model().phase() == Phase::Playing) {
            const std::vector<StageTurn> open = contest.model().openTurns();
            const Stage before = contest.held().state.stage();
            const studio::Table shared = Crowd::stateOf(open.front()).table;
            QCOMPARE(open.size() == 6, shared.haul.size() == 1);
            for (const StageTurn &turn : open)
                QVERIFY(Crowd::stateOf(turn).table == shared);
            must(contest.move(open.front(), bankMove));
            must(contest.model().playOpenTurns());
            const Stage &after = contest.held().state.stage();
            const auto change = [&](const StageTurn &turn) {
                return after.find(turn.seats[0].entrant)->score - before.find(turn.seats[0].entrant)->score;
            };
            QCOMPARE(change(open.front()), shared.haulPoints());
            for (const StageTurn &turn : std::span(open).subspan(1))
                QCOMPARE(change(turn), change(open.back()));
            blams += change(open.back()) == -10 ? 1 : 0;
            QCOMPARE(after.round > before.round, open.size() == 1 || change(open.back()) == -10);
        }
        QVERIFY(blams > 0);
    }

    void aLatecomerStandsWithTheCrowdAndDrawsNothing()
    {
        Contest contest({"daredevil"}, {.pace = Pace::Together});
        while (Crowd::stateOf(contest.turn()).table.haul.size() < 2)
            must(contest.model().playOpenTurns());
        const Random before = contest.generator();
        must(contest.model().takeAttendance({{must(contest.model().visitor("Late")), true}}));
        const std::vector<StageTurn> open = contest.model().openTurns();
        QCOMPARE(open.back().seats[0].player.name, "Late");
        QVERIFY(Crowd::stateOf(open.back()).table == Crowd::stateOf(open.front()).table);
        QCOMPARE(contest.generator(), before);
    }

    void gamesAtDesksNeedTheirWinnersAndCountNowhereElse()
    {
        Contest contest({"nim"}, {.pupils = 5, .pace = Pace::Together});
        TournamentModel &model = contest.model();
        QVERIFY(model.goOn().error().message.contains("winner of each pair"));
        const Pairing game = contest.held().state.stage().pairings.front();
        const QStringList before = contest.saved();
        QVERIFY(!model.markWinners({{game.round + 1, game.home, game.away, game.home}}));
        QVERIFY(!model.markWinners({{game.round, game.home, game.away, host}}));
        QCOMPARE(contest.saved(), before);
        playToThePodium(model);
        QCOMPARE(contest.held().state.stage().pairings.size(), 9U);
        QVERIFY(contest.saved().filter(" nim").isEmpty());
    }

    void neitherTheOrderOfMarkingNorTakingBackChangesAnything()
    {
        for (int run = 0; run < 63; run += run < 12 || run == 61 ? 1 : 7)
            QCOMPARE(play(run, 1 + run), play(run, 0));
    }

    void gentleResultsShowOnlyTheFirstThreeScores()
    {
        Contest contest({"derby"}, {.pupils = 12, .pace = Pace::Together});
        for (int round = 0; round < 4; ++round)
            must(contest.model().playOpenTurns());
        const std::vector<Rank> ranks = ranksIn(contest.held().state.stage());
        for (const RoomSeat &seat : roomOf(contest.held(), contest.model().game(), true).seats)
            QCOMPARE(seat.score.has_value(),
                     std::ranges::find(ranks, seat.number, &Rank::entrant)->rank <= 3);
        QVERIFY(ranks.at(4).rank > 3);
    }
};

QTEST_GUILESS_MAIN(TogetherTest)
#include "together_test.moc"
