#include "games/nim/store/ladder_store.h"
#include "support/computer.h"

#include <QTest>

using namespace parlour;
using namespace parlour::test;
using storage::Transaction;

namespace {

const QString header = "rank,player,stars,level\n";

struct Desk : Computer {
    explicit Desk(const QString &name, const QString &database = {}) : Computer(database)
    {
        must(session().write([](Transaction &tx) { storage::seedGenerators(tx, 1); }));
        sit(name);
    }

    LadderModel &ladder() { return games().ladder; }
    nim::Position position() { return ladder().game()->match.position(); }
    void sit(const QString &name) { must(session().choosePlayer(player(name))); }

    /// Returns the stars.
    int finish()
    {
        while (ladder().isPlaying())
            must(ladder().take(nim::bestMove(position())));
        return ladder().game()->stars;
    }

    int win(int level, LadderModel::Coach coach = LadderModel::Coach::Without)
    {
        must(ladder().open(level, coach));
        return finish();
    }

    /// Leaves a game that can no longer be won.
    void blunder(int level)
    {
        must(ladder().open(level));
        const nim::Position start = position();
        const std::vector<nim::Move> moves = start.moves();
        must(ladder().take(
            *std::ranges::find_if(moves, [&](nim::Move move) { return start.after(move).isWinning(); })));
    }

    void climbTo(int last)
    {
        for (int level = 1; level <= last; ++level)
            win(level);
    }

    Climber afterRestart() const
    {
        OpenSession reopened(folder());
        return LadderModel(reopened.host()).climber();
    }

    /// The rows of the export, which the caches must agree with.
    QString board() const { return exported("ladder").mid(header.size()) + wrongCaches(path()).join(' '); }
};

} // namespace

class LadderModelTest : public QObject {
    Q_OBJECT

private slots:
    void theWholeLadderCanBeClimbed()
    {
        Desk desk("Ada");
        QCOMPARE(desk.exported("ladder"), header);
        QStringList awards;
        connect(&desk.session().host(), &MatchHost::earned, [&](const std::vector<Award> &earned) {
            for (const Award &award : earned)
                awards += award.achievement->key;
        });
        for (int level = 1; level <= nim::ladderLevels; ++level) {
            QVERIFY(desk.ladder().open(level + 1).error().message.contains(
                QString("Win level %1 first").arg(level)));
            QCOMPARE(desk.win(level), 2);
            QCOMPARE(desk.win(level), 3);
        }
        QCOMPARE(desk.board(), "1,Ada,90,30\n");
        QCOMPARE(awards, QStringList({"first-rungs", "summit", "all-stars"}));
        QCOMPARE(desk.exported("nim"), "rank,player,wins,losses\n");
        QVERIFY(!desk.ladder().open(0));
    }

    void aGuestIsToldToChooseAPlayer()
    {
        Desk desk("Ada");
        must(desk.session().choosePlayer({}));
        QVERIFY(desk.ladder().open(1).error().message.startsWith("Choose a player"));
        QVERIFY(!desk.ladder().take({0, 1}));
    }

    void everyHelpLeavesOneStarAndBreaksTheRun()
    {
        Desk desk("Ada");
        desk.climbTo(4);
        LadderModel &ladder = desk.ladder();
        const std::vector<std::function<void()>> helps{[&] { must(ladder.hint()); },
                                                       [&] {
                                                           must(ladder.take({0, 1}));
                                                           must(ladder.undo());
                                                       },
                                                       [&] {
                                                           must(ladder.setCoaching(true));
                                                           must(ladder.setCoaching(false));
                                                           must(ladder.leave());
                                                           must(ladder.open(4));
                                                       }};
        for (const auto &help : helps) {
            must(ladder.open(4));
            help();
            QCOMPARE(desk.afterRestart(), ladder.climber());
            QCOMPARE(desk.finish(), 1);
            QCOMPARE(desk.win(4), 2);
        }
        QCOMPARE(desk.win(4, LadderModel::Coach::With), 1);
        QCOMPARE(desk.board(), "1,Ada,8,4\n");
    }

    void theCoachIsNeverSeenAtAnUnhelpedTable()
    {
        Desk desk("Ada");
        must(desk.ladder().open(1));
        desk.sit("Bo");
        must(desk.ladder().open(1, LadderModel::Coach::With));
        QVERIFY(desk.ladder().isCoaching());
        desk.sit("Ada");
        QVERIFY(desk.ladder().isPlaying() && !desk.ladder().isCoaching());
        QCOMPARE(desk.finish(), 2);
        must(desk.ladder().setCoaching(true));
        must(desk.ladder().open(2));
        QVERIFY(!desk.ladder().isCoaching());
    }

    void noWayRoundALostTable()
    {
        Desk desk("Ada");
        desk.climbTo(5);
        desk.blunder(5);
        const Climber lost = desk.ladder().climber();
        QVERIFY(desk.ladder().isPlaying());
        QCOMPARE(desk.afterRestart(), lost);

        must(desk.ladder().open(5));
        QCOMPARE(desk.ladder().climber(), lost);
        must(desk.ladder().leave());
        QCOMPARE(desk.afterRestart().open, std::nullopt);
        desk.win(6);
        desk.sit("Bo");
        QVERIFY(!desk.ladder().game());
        desk.win(1);
        desk.sit("Ada");
        must(desk.ladder().open(5));
        QCOMPARE(desk.ladder().climber().open, lost.open);

        QCOMPARE(desk.finish(), 0);
        QVERIFY(!desk.ladder().undo() && !desk.ladder().giveUp());
        QCOMPARE(desk.win(5), 2);
        // Nor can a table be passed over before its first move.
        must(desk.ladder().open(5));
        must(desk.ladder().giveUp());
        QCOMPARE(desk.win(5), 2);
    }

    void twoLossesOfferTheCoach()
    {
        Desk desk("Ada");
        desk.climbTo(5);
        for (const bool isOffered : {false, true}) {
            desk.blunder(6);
            desk.finish();
            QCOMPARE(desk.afterRestart().open->offersCoach(), isOffered);
        }
        desk.win(6);
        QVERIFY(!desk.ladder().climber().open->offersCoach());
        QCOMPARE(desk.query("SELECT key FROM achievements WHERE earned_at ORDER BY 1"),
                 QStringList({"comeback", "first-rungs"}));
    }

    void itDrawsFromItsOwnGenerator()
    {
        Desk desk("Ada");
        const QString others = "SELECT state FROM generators WHERE game <> 5";
        const QStringList before = desk.query(others);
        desk.climbTo(18);
        QCOMPARE(desk.query(others), before);
        Desk twin("Bo");
        twin.climbTo(18);
        QCOMPARE(twin.ladder().game()->match, desk.ladder().game()->match);
    }

    void homeOffersToContinueTheModeInView()
    {
        Desk desk("Ada");
        must(desk.games().nim.chooseMode(nim::Mode::Ladder));
        QVERIFY(!desk.session().isUnfinished(describeNim()));
        must(desk.ladder().open(1));
        QVERIFY(desk.session().isUnfinished(describeNim()));
        desk.finish();
        QVERIFY(!desk.session().isUnfinished(describeNim()));
    }

    void aLevelWonOnTwoComputersCountsOnce()
    {
        std::array<std::unique_ptr<Desk>, 3> desks;
        for (auto &desk : desks)
            desk = std::make_unique<Desk>("Ada");
        desks[0]->climbTo(3);
        desks[1]->climbTo(2);
        desks[1]->win(2);
        desks[2]->climbTo(3);
        desks[2]->win(4, LadderModel::Coach::With);
        std::array order{0, 1, 2};
        do {
            Desk teacher("Teacher");
            for (const int desk : order)
                must(teacher.merge(desks.at(desk)->path()));
            must(teacher.merge(desks[1]->path()));
            QCOMPARE(teacher.board(), "1,Ada,8,4\n");
            teacher.sit("Ada");
            QCOMPARE(teacher.ladder().climber().stars, (nim::LadderStars{{2, 3, 2, 1}}));
            // A win elsewhere is no part of a run here.
            QCOMPARE(teacher.win(3), 2);
        } while (std::ranges::next_permutation(order).found);
    }

    void joiningResettingAndUndoingKeepTheCount()
    {
        Desk desk("Ada");
        desk.climbTo(3);
        desk.sit("Adaa");
        desk.climbTo(2);
        desk.win(1);
        must(desk.ladder().open(3));
        const Climber before = desk.ladder().climber();
        const QString apart = "1,Ada,6,3\n2,Adaa,5,2\n";
        QCOMPARE(desk.board(), apart);

        must(desk.join("Adaa", "Ada"));
        QCOMPARE(desk.board(), "1,Ada,7,3\n");
        must(desk.undo());
        QCOMPARE(desk.board(), apart);
        desk.sit("Adaa");
        QCOMPARE(desk.ladder().climber().open, before.open);

        must(desk.reset("Adaa"));
        QCOMPARE(desk.board(), "1,Ada,6,3\n");
        QCOMPARE(desk.ladder().climber(), Climber{before.player});
        must(desk.undo());
        QCOMPARE(desk.board(), apart);
        QCOMPARE(desk.ladder().climber().open, before.open);
        must(desk.remove("Adaa"));
        QCOMPARE(desk.board(), "1,Ada,6,3\n");
    }

    void aPeriodCountsEachLevelOnceToo()
    {
        Desk desk("Ada");
        desk.climbTo(4);
        const Season season = must(desk.session().startSeason("Spring"));
        for (const int level : {2, 2, 2})
            desk.win(level);
        desk.win(1, LadderModel::Coach::With);
        const auto totalsIn = [&](const Period &period) {
            Ranking ranking = LadderModel::ranking();
            ranking.period = period;
            const Totals totals = desk.session().leaders(ranking, 1).at(0).totals;
            return QString("%1 %2").arg(totals.best).arg(totals.bestVariant);
        };
        QCOMPARE(totalsIn(Period::of(season.id)), "4 2");
        const QDate today = QDate::currentDate();
        QCOMPARE(totalsIn(Period::since(today.addDays(-1))), "9 4");
        QCOMPARE(desk.board(), "1,Ada,9,4\n");
        QCOMPARE(desk.exported("ladder", today.addDays(-1)), header + "1,Ada,9,4\n");
        QCOMPARE(desk.exported("ladder", today.addDays(1)), header);
    }

    void impossibleValuesAreRefused_data()
    {
        QTest::addColumn<QString>("change");
        QTest::newRow("four stars") << "UPDATE entries SET score = 4";
        QTest::newRow("no such level") << "UPDATE entries SET variant = 31";
        QTest::newRow("no heaps") << "UPDATE ladder_tables SET heaps = x''";
        QTest::newRow("take beyond the limit") << "UPDATE ladder_tables SET moves = x'00090001'";
        QTest::newRow("computer to move") << "UPDATE ladder_tables SET moves = x'0001'";
    }

    void impossibleValuesAreRefused()
    {
        QFETCH(QString, change);
        Desk desk("Ada");
        desk.win(1);
        must(desk.ladder().open(2));
        tamper(desk.path(), change);
        QCOMPARE(verify(desk.path()).error().kind, Error::Kind::Damaged);
        if (change.contains("entries")) {
            tamper(desk.path(), "UPDATE choices SET player_id = NULL");
            QVERIFY(Desk("Teacher").merge(desk.path()).error().message.contains("ladder"));
        }
    }
};

QTEST_GUILESS_MAIN(LadderModelTest)
#include "ladder_model_test.moc"
