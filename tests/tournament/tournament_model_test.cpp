#include "games/fishing/model/derby.h"
#include "games/fishing/model/fishing_model.h"
#include "games/fishing/store/fishing_store.h"
#include "games/nim/model/nim_model.h"
#include "games/nim/model/nim_stage.h"
#include "games/nim/store/nim_store.h"
#include "games/studio/model/daredevil_stage.h"
#include "players/store/player_store.h"
#include "players/store/removal.h"
#include "scores/model/table_export.h"
#include "support/tournaments.h"
#include "tournament/rules/points.h"
#include "tournament/store/tournament_store.h"

#include <QTest>

using namespace parlour;
using namespace parlour::test;
using namespace parlour::tournament;
using storage::Transaction;

namespace {

/// A roster of that size, and its tournament.
struct Hall {
    explicit Hall(int pupils, quint64 seed = 1) : sandbox(seed) { sandbox.import("Class", classOf(pupils)); }

    int count(const char *sql)
    {
        return must(session.read([&](Transaction &tx) { return tx.count(sql); }));
    }

    QStringList exported()
    {
        storage::Database database(sandbox.folder().databasePath());
        return QString(must(exportTable(database, games(), "tournament"))).split("\r\n", Qt::SkipEmptyParts);
    }

    Result<> mark(const Player &player, bool isHere) { return model.takeAttendance({{player, isHere}}); }

    /// By storage::resetPlayers() or storage::deletePlayers().
    Result<> remove(decltype(storage::resetPlayers) &removal, const Player &player)
    {
        return session.changePlayers(
            [&](Transaction &tx) { removal(tx, session.playerRecords(), {&player.id, 1}, ignoreProgress); });
    }

    Player up() const { return model.openTurns().front().seats.front().player; }
    const State &state() const { return model.held()->state; }

    Sandbox sandbox;
    OpenSession session{sandbox.folder()};
    TournamentModel model{session.host()};
};

} // namespace

class TournamentModelTest : public QObject {
    Q_OBJECT

private slots:
    void achievementsGoToThoseWhoEarnedThem()
    {
        int crowns = 0;
        for (int seed = 1; seed <= 24; ++seed) {
            const int pupils = 2 + seed % 4;
            Hall hall(pupils, seed);
            TournamentPlan plan = planOf(hall.model);
            if (seed % 4 == 3) {
                plan.teams = 2;
                must(hall.model.dealTeams(plan.attendees, 2));
            }
            must(hall.model.start(plan));
            playToThePodium(hall.model);
            const auto earned = [&](const std::string &key) {
                return hall.count(
                    ("SELECT count(earned_at) FROM achievements WHERE key = '" + key + '\'').c_str());
            };
            const std::string winners = "SELECT count(*) FROM entries WHERE kind = 'tournament' AND rank = 1";
            QCOMPARE(earned("good-sport"), pupils);
            const int outright = hall.count((winners + " AND detail = 2 * variant").c_str());
            if (outright > 0) {
                QCOMPARE(earned("champion"), pupils == 4 ? 1 : 0);
                QCOMPARE(earned("team-spirit"), plan.teams > 0 ? outright : 0);
            }
            const int swept = hall.count((winners + " AND score = 6 * (variant + 1)").c_str());
            QVERIFY(earned("triple-crown") >= swept);
            QVERIFY(earned("triple-crown") <= hall.count(winners.c_str()));
            crowns += earned("triple-crown") > 0 ? 1 : 0;
        }
        QVERIFY(crowns > 0 && crowns < 24);
    }

    void onlyAPersonsOwnDaredevilMovesAdvanceAchievements()
    {
        Hall hall(4);
        must(hall.model.start(planOf(hall.model, {"daredevil"})));
        must(hall.model.finishStage());
        const char *begun = "SELECT count(*) FROM achievements WHERE key = 'steel-nerves'";
        QCOMPARE(hall.count(begun), 0);
        must(hall.model.start(planOf(hall.model, {"daredevil"})));
        playToThePodium(hall.model);
        QVERIFY(hall.count(begun) > 0);
    }

    void aFinishedOneGoesToTheLedgerOnce()
    {
        Hall hall(7);
        TournamentPlan plan = planOf(hall.model);
        plan.teams = 3;
        plan.computers = 1;
        must(hall.model.dealTeams(plan.attendees, 3));
        must(hall.model.start(plan));
        playToThePodium(hall.model);
        for (int step = 0; step < 2; ++step) // Away, and back to the podium.
            must(hall.model.goOn());
        QCOMPARE(hall.count("SELECT sum(seats) FROM results WHERE kind = 'tournament'"), 4);
        QCOMPARE(hall.count("SELECT count(*) FROM entries WHERE kind = 'tournament'"), 7);
        for (const PointsRow &row : pointsTable(hall.state())) {
            for (const Person &person : hall.state().entrants[row.overall.entrant].people) {
                QCOMPARE(must(hall.session.read([&](Transaction &tx) {
                             return tx.count(
                                 "SELECT count(*) FROM entries WHERE kind = 'tournament' AND player_id = ? "
                                 "AND score = ? AND rank = ? AND variant = 3 AND detail = ?",
                                 person.player, row.halves, row.overall.rank,
                                 2 * row.overall.beaten + row.overall.tied);
                         })),
                         1);
            }
        }
        must(verify(hall.sandbox.folder().databasePath()));
    }

    void onlyPeoplesOwnPlayCountsOnTheGamesBoards()
    {
        Hall hall(4);
        TournamentPlan plan = planOf(hall.model);
        plan.computers = 1;
        must(hall.model.start(plan));
        playToThePodium(hall.model);
        int caught = 0;
        for (const StageScore &score : hall.state().stages[0].scores)
            caught += score.entrant < 4 ? static_cast<int>(score.score) : 0;
        QCOMPARE(hall.count("SELECT sum(total) FROM totals WHERE kind = 'cast'"), caught);
        QCOMPARE(hall.count("SELECT sum(results) FROM variant_totals WHERE kind = 'cast'"), 20);
        const auto amongPeople =
            std::ranges::count_if(hall.state().stages[2].pairings, [](const Pairing &game) {
                return !game.isBye() && game.home < 4 && game.away < 4;
            });
        QVERIFY(amongPeople > 0 && amongPeople < 4);
        QCOMPARE(hall.count("SELECT sum(wins) FROM totals WHERE kind = 'nim'"), amongPeople);
        QCOMPARE(hall.count("SELECT count(*) FROM results WHERE kind = 'daredevil'"), 0);
    }

    void finishingAStageCountsItsCastsButNotItsGames()
    {
        Hall hall(6);
        must(hall.model.start(planOf(hall.model)));
        while (hall.model.phase() != Phase::Podium) {
            playOn(hall.model);
            if (hall.model.phase() == Phase::Playing)
                must(hall.model.finishStage());
        }
        QCOMPARE(hall.count("SELECT sum(results) FROM totals WHERE kind = 'cast'"), 30);
        QCOMPARE(hall.count("SELECT count(*) FROM results WHERE kind LIKE 'nim%'"), 0);
    }

    void everyoneCastsIsTheSameAsOneByOne()
    {
        Hall together(9);
        Hall singly(9);
        for (Hall *hall : {&together, &singly}) {
            must(hall->model.start(planOf(hall->model, {"derby"})));
            must(answer(hall->model, Derby::Move{fishing::Water::Sea}));
        }
        for (int round = 0; round < 5; ++round)
            must(together.model.playRestOfRound());
        while (singly.model.phase() == Phase::Playing) {
            const Derby::State last = StageOf<Derby>::stateOf(singly.model.openTurns().front());
            must(answer(singly.model, Derby::Move{last.water}));
        }
        QVERIFY(together.state() == singly.state());
        const fishing::Tally atSea = must(together.session.read(
            [](Transaction &tx) { return storage::tallyOf(tx, {}, fishing::Water::Sea); }));
        QCOMPARE(std::reduce(atSea.values.begin(), atSea.values.end()), 5);
    }

    void theGamesOwnPagesAreLeftAlone()
    {
        Hall hall(4);
        const Player player = hall.model.attendees().front().player;
        must(hall.session.choosePlayer(player));
        FishingModel fishing(hall.session.host());
        NimModel nim(hall.session.host());
        must(fishing.startTrip());
        must(fishing.cast());
        must(nim.start({{{21}, 3}, nim::Opponent::Easy}));
        must(nim.take({0, 2}));
        const auto snapshot = [&] {
            return must(hall.session.read([&](Transaction &tx) {
                return std::tuple(storage::loadGenerator(tx, storage::GeneratorId{0}),
                                  storage::loadGenerator(tx, storage::GeneratorId{1}),
                                  storage::loadGenerator(tx, storage::GeneratorId{2}),
                                  storage::latestNimGame(tx), storage::loadFisher(tx, player.id).trip,
                                  storage::fishingWater.get(tx), storage::currentPlayer(tx),
                                  tx.count("SELECT count(*) FROM studio_games"));
            }));
        };
        const auto before = snapshot();
        must(hall.model.start(planOf(hall.model)));
        playToThePodium(hall.model);
        QVERIFY(snapshot() == before);
    }

    void theSeedDecidesEverything()
    {
        const auto played = [](quint64 seed) {
            Hall hall(5, seed);
            must(hall.model.start(planOf(hall.model)));
            playToThePodium(hall.model);
            return hall.state();
        };
        QVERIFY(played(7) == played(7));
        QVERIFY(played(7) != played(8));
    }

    void aSeedGivesTheScoresOfRelease2()
    {
        Hall hall(5, 7);
        TournamentPlan plan = planOf(hall.model);
        plan.computers = 1;
        must(hall.model.start(plan));
        must(hall.model.playRestOfRound());
        for (const QList<qint64> &expected : {QList<qint64>{520, 780, 960, 120, 360, 960},
                                              {1070, 710, 320, 570, 215, 925},
                                              {1, 1, 2, 4, 3, 2}}) {
            must(hall.model.finishStage());
            for (const StageScore &score : hall.state().stage().scores)
                QCOMPARE(score.score, expected.at(score.entrant));
            must(hall.model.goOn());
        }
    }

    void noSideOfANimTableHasAnEdge()
    {
        const StageOf<NimStage> rules;
        Hall hall(2);
        int homeWins = 0;
        must(hall.session.write([&](Transaction &tx) {
            storage::Action action{tx, Random::seeded(4)};
            for (int run = 0; run < 2000; ++run) {
                StageStep step{{.seats = {{}, {}}, .state = rules.deal(run % 2, action.random)}};
                while (!step.outcome.endsTurn) {
                    step.turn.mover = rules.mover(step.turn.state).value();
                    step = rules.play(action, {{std::nullopt, std::nullopt}}, step.turn,
                                      rules.computerMove(step.turn, action.random));
                }
                homeWins += step.outcome.winner == 0 ? 1 : 0;
            }
        }));
        QVERIFY2(std::abs(homeWins - 1000) < 90, qPrintable(QString::number(homeWins)));
    }

    void aRefusedMoveChangesNothing()
    {
        Hall hall(2);
        must(hall.model.start(planOf(hall.model, {"daredevil", "nim"})));
        QVERIFY(answer(hall.model, Rolling::Move{Rolling::Move::Kind::Bank})
                    .error()
                    .message.contains("nothing to bank"));
        QVERIFY(!hall.model.goOn());
        QVERIFY(hall.model.start(planOf(hall.model)).error().message.contains("unfinished"));
        must(hall.model.finishStage());
        must(hall.model.goOn());
        const Taking::Move letOtherStart{Taking::Move::Kind::LetOtherStart};
        must(answer(hall.model, letOtherStart));
        const Tournament before = *hall.model.held();
        QVERIFY(!answer(hall.model, letOtherStart));
        for (const nim::Move move : {nim::Move{0, 0}, {0, 9}, {1, 1}, {-2, 1}})
            QVERIFY(!answer(hall.model, Taking::Move::of(move)));
        QVERIFY(!answer(hall.model, Taking::Move{Taking::Move::Kind::GiveUp}));
        const Tournament after = *TournamentModel(hall.session.host()).held();
        QVERIFY(after.state == before.state && after.tables == before.tables);
    }

    void impossiblePlansSayWhy()
    {
        Hall hall(65);
        TournamentPlan plan = planOf(hall.model);
        const auto why = [&] { return hall.model.start(plan).error().message; };
        QVERIFY(why().contains("65 entrants"));
        plan.attendees.resize(9);
        plan.stages.back().format = Format::RoundRobin;
        QVERIFY(why().contains("round robin"));
        plan.attendees.resize(1);
        QVERIFY(why().contains("takes two"));
        plan.teams = 2;
        plan.attendees[0].team = 0;
        QVERIFY(why().contains("Blue team"));
        plan.stages.clear();
        QVERIFY(why().contains("one stage"));
        QVERIFY(!hall.model.held());
    }

    void theLikelyLength()
    {
        Hall family(4);
        QCOMPARE(planOf(family.model).minutes(family.model.games()), 10);
        Hall school(30);
        QCOMPARE(planOf(school.model, {"derby"}).minutes(school.model.games()), 5);
        for (const auto &[pupils, minutes] : {std::pair(16, 22), {28, 24}, {40, 26}}) {
            Hall room(pupils);
            QCOMPARE(
                planOf(room.model, {"derby", "daredevil", "nim"}, Pace::Together).minutes(room.model.games()),
                minutes);
        }
    }

    void aProposalFitsTheTimeAtHand()
    {
        Hall hall(28);
        for (const Pace pace : {Pace::InTurn, Pace::Together}) {
            for (int minutes = 5; minutes <= 90; ++minutes) {
                TournamentPlan plan = planOf(hall.model, {"derby", "daredevil", "nim"}, pace);
                plan.fit(hall.model.games(), minutes);
                QVERIFY(plan.minutes(hall.model.games()) <= minutes);
                QVERIFY(plan.state());
                if (pace == Pace::Together && minutes >= 13 && minutes <= 36)
                    QVERIFY(plan.stages.size() == 3 && plan.minutes(hall.model.games()) >= minutes - 3);
            }
        }
    }

    void latecomersAndLeaversInTheExport()
    {
        Hall hall(3);
        QCOMPARE(hall.exported(), QStringList{"rank,entrant,points,derby,daredevil,nim,finished,angler"});
        must(hall.model.start(planOf(hall.model, {"derby", "nim"})));
        QCOMPARE(hall.exported().at(1), "1,Pupil 01,0,,,,0,");
        const Player leaver = hall.up();
        must(hall.mark(leaver, false));
        QVERIFY(hall.up() != leaver);
        must(hall.mark(must(hall.model.visitor("=Gran")), true));
        must(hall.model.finishStage());
        QCOMPARE(hall.exported().at(4), "4," + leaver.name + ",1,1,,,0,");
        QCOMPARE(hall.exported().filter(",'=Gran,").size(), 1);
        QCOMPARE(
            hall.count("SELECT count(*) FROM entries JOIN players ON id = player_id WHERE name = '=Gran'"),
            5);
        must(hall.model.goOn());
        QCOMPARE(hall.state().stage().scores.size(), 3U);
        QVERIFY(hall.mark(must(hall.model.visitor("Late")), true).error().message.contains("last stage"));
        playToThePodium(hall.model);
        QCOMPARE(hall.exported().filter(leaver.name + ",1,1,,0,1,").size(), 1);
    }

    void aLeaderWhoIsMarkedAsGoneAndPutBackLosesNothing()
    {
        Hall hall(4);
        must(hall.model.start(planOf(hall.model, {"derby"})));
        must(hall.model.playRestOfRound());
        const StageScore leader = hall.state().stage().scores.front();
        const Player player = hall.up();
        must(hall.mark(player, false));
        QCOMPARE(ranksIn(hall.state().stage()).front().entrant, leader.entrant);
        must(hall.mark(player, true));
        QVERIFY(*hall.state().stage().find(leader.entrant) == leader);
        must(hall.model.finishStage());
        QCOMPARE(hall.count("SELECT sum(results) FROM totals WHERE kind = 'cast'"), 20);
    }

    void inAKnockoutOnlyAGameThatFallsDueIsForfeited()
    {
        Hall hall(8);
        must(hall.model.start(planOf(hall.model, {"nim"})));
        const int later = hall.state().stage().pairings.at(3).home;
        const Player player = *hall.model.held()->playerOf(hall.state().entrants[later].people[0]);
        must(hall.mark(player, false));
        while (!isBetweenGames(*hall.model.held()))
            playOn(hall.model);
        must(hall.mark(player, true));
        QCOMPARE(hall.state().stage().pairings.at(3).winner, nobody);

        must(hall.model.goOn());
        const Tournament before = *hall.model.held();
        must(hall.mark(hall.up(), false));
        QVERIFY(isBetweenGames(*hall.model.held()));
        must(hall.model.takeBack());
        QVERIFY(hall.state() == before.state &&
                hall.model.openTurns().at(0).state == before.tables.at(0).state);
    }

    void endingNowDropsTheRoundUnderWay()
    {
        for (const char *key : {"derby", "daredevil"}) {
            Hall hall(4);
            must(hall.model.start(planOf(hall.model, {key, "nim"})));
            QVERIFY(hall.model.endNow().error().message.contains("No round"));
            while (hall.state().stage().round < 2)
                playOn(hall.model);
            const Stage afterTwo = hall.state().stage();
            for (int step = 0; step < 3; ++step)
                playOn(hall.model);
            QVERIFY(hall.state().stage().scores != afterTwo.scores);
            must(hall.model.endNow());
            QCOMPARE(hall.model.phase(), Phase::Podium);
            for (const StageScore &score : afterTwo.scores)
                QCOMPARE(hall.state().stage().find(score.entrant)->score, score.score);
            QVERIFY(hall.exported().at(1).endsWith(",,1,"));
            QCOMPARE(hall.count("SELECT count(*) FROM entries WHERE kind = 'tournament'"), 4);
            must(verify(hall.sandbox.folder().databasePath()));
        }
    }

    void theLastToStayWinsByForfeit()
    {
        Hall hall(2);
        must(hall.model.start(planOf(hall.model, {"nim"})));
        const StageTurn turn = hall.model.openTurns().front();
        QVERIFY(!hall.model.takeAttendance({{turn.seats[0].player, false}, {turn.seats[1].player, false}}));
        must(hall.mark(turn.seats[0].player, false));
        QCOMPARE(hall.exported().at(1), "1," + turn.seats[1].player.name + ",2,,,2,1,");
        QCOMPARE(hall.count("SELECT count(*) FROM results WHERE kind = 'nim'"), 0);
    }

    void renamingResettingAndDeleting()
    {
        Hall hall(4);
        must(hall.model.start(planOf(hall.model)));
        must(hall.model.playRestOfRound());
        const Player player = hall.up();
        const State before = hall.state();
        must(hall.session.changePlayers(
            [&](Transaction &tx) { storage::renamePlayer(tx, player.id, "Zed"); }));
        QCOMPARE(hall.up().name, "Zed");
        QVERIFY(
            hall.remove(storage::deletePlayers, player).error().message.contains("“Zed” cannot be deleted"));
        must(hall.remove(storage::resetPlayers, player));
        QVERIFY(hall.state() == before);

        must(hall.mark(player, false));
        must(hall.remove(storage::deletePlayers, player));
        const Player other = hall.up();
        playToThePodium(hall.model);
        QCOMPARE(hall.exported().filter("Former player").size(), 1);
        must(hall.remove(storage::resetPlayers, other));
        QCOMPARE(hall.exported().filter("Former player").size(), 2);
        QCOMPARE(hall.count("SELECT count(*) FROM entries WHERE kind = 'tournament'"), 2);
        must(verify(hall.sandbox.folder().databasePath()));
    }

    void eachRosterHasItsOwnAndAbandoningLeavesNoResult()
    {
        Hall hall(3);
        must(hall.model.start(planOf(hall.model, {"derby"})));
        playToThePodium(hall.model);
        const QStringList first = hall.exported();
        must(hall.model.start(planOf(hall.model)));
        playOn(hall.model);
        const Tournament waiting = *hall.model.held();
        must(hall.session.changePlayers(
            [](Transaction &tx) { storage::importRoster(tx, "Other", classOf(2)); }));
        QVERIFY(!hall.model.held());
        must(hall.session.changePlayers(
            [&](Transaction &tx) { storage::setCurrentRoster(tx, waiting.roster.id); }));
        QVERIFY(hall.state() == waiting.state);
        must(hall.model.abandon());
        QCOMPARE(hall.model.phase(), Phase::Closed);
        QCOMPARE(hall.exported(), first);
        QCOMPARE(hall.count("SELECT count(*) FROM results WHERE kind = 'tournament'"), 1);
    }
};

QTEST_GUILESS_MAIN(TournamentModelTest)
#include "tournament_model_test.moc"
