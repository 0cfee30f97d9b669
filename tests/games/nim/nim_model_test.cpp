#include "games/nim/model/nim_advice.h"
#include "games/nim/model/nim_model.h"
#include "games/nim/model/nim_text.h"
#include "players/store/removal.h"
#include "support/sandbox.h"

#include <QSignalSpy>
#include <QTest>

using namespace parlour;
using nim::Opponent;
using nim::Side;
using storage::Transaction;
using test::must;

namespace {

struct Table {
    test::Sandbox sandbox;
    test::OpenSession session{sandbox.folder()};
    Player ada = must(session.registerPlayer("Ada", Session::Then::MakeCurrent));
    NimModel model{session.host()};

    const nim::Match &match() const { return model.game()->match; }
    bool isUnfinished() { return session.isUnfinished(describeNim()); }
    bool survivesRestart() const
    {
        test::OpenSession reopened(sandbox.folder());
        return NimModel(reopened.host()).game() == model.game();
    }

    /// As "Ada 1-0 Bo 0-1".
    QString ranking()
    {
        QStringList entries;
        for (const Standing &leader : session.leaders(NimModel::ranking(), 9))
            entries << QString("%1 %2-%3")
                           .arg(leader.player.name)
                           .arg(leader.totals.wins)
                           .arg(leader.totals.results - leader.totals.wins);
        return entries.join(' ');
    }

    /// By storage::resetPlayers() or storage::deletePlayers().
    Result<> remove(const Player &player, decltype(storage::resetPlayers) &removal)
    {
        return session.changePlayers(
            [&](Transaction &tx) { removal(tx, session.playerRecords(), {&player.id, 1}, ignoreProgress); });
    }

    /// Ada starts against Bo, on 4 pieces with a limit of 3, where the second to move can win.
    void playBo()
    {
        const Player bo = must(session.registerPlayer("Bo", Session::Then::Stay));
        must(model.start({{{4}, 3}, Opponent::Person, Side::Home, bo}));
    }

    void take(std::initializer_list<int> counts)
    {
        for (const int count : counts)
            must(model.take({0, count}));
    }
};

NimSetup championship(int pieces, int limit, Opponent opponent = Opponent::Classic)
{
    return {.start = {{pieces}, limit}, .opponent = opponent, .championship = true};
}

} // namespace

class NimModelTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveAndItsReplyAreOneAction()
    {
        Table table;
        must(table.model.start({{{3}, 2}}));
        QVERIFY(NimText::opening(*table.model.game()).contains("After you"));
        QVERIFY(table.isUnfinished());
        QSignalSpy changes(&table.model, &NimModel::changed);
        QSignalSpy awards(&table.session.host(), &MatchHost::earned);
        table.take({2});
        QCOMPARE(changes, QList<QVariantList>{{2}});
        QCOMPARE(awards.size(), 1);
        QCOMPARE(NimText::state(*table.model.game()), "The computer won!");
        QCOMPARE(table.ranking(), "Ada 0-1");
        QVERIFY(!table.isUnfinished());
        QVERIFY(table.survivesRestart());
    }

    void illegalActionsChangeNothing()
    {
        Table table;
        QVERIFY(!table.model.take({0, 1}));
        must(table.model.start({{{5}, 3}}));
        const auto before = table.model.game();
        for (const int count : {0, -1, 4, 5})
            QVERIFY(table.model.take({0, count}).error().message.contains("from 1 to 3"));
        QVERIFY(!table.model.take({1, 1}));
        QVERIFY(!table.model.undo());
        QVERIFY(!table.model.start({{{0}, 3}}));
        QVERIFY(!table.model.start({{{5}, 1001}}));
        QVERIFY(!table.model.start({{{5}, 3}, Opponent::Person, Side::Home, table.ada}));
        QVERIFY(table.model.game() == before);
        QVERIFY(table.survivesRestart());
        QCOMPARE(table.ranking(), "");
    }

    void aFailedWriteChangesNothing()
    {
        Table table;
        must(table.model.start({{{3}, 2}}));
        must(table.session.write([](Transaction &tx) {
            tx.run("CREATE TRIGGER fault BEFORE INSERT ON entries BEGIN SELECT raise(ABORT, 'fault'); END");
        }));
        QVERIFY(!table.model.take({0, 1}));
        QCOMPARE(table.match().moveCount(), 0);
        QVERIFY(table.survivesRestart());
    }

    void onlyAStartedGameIsLostByStartingAnother()
    {
        Table table;
        must(table.model.start({{{8}, 3}}));
        QVERIFY(!table.model.isAtStake());
        must(table.model.start({{{9}, 3}}));
        QCOMPARE(table.ranking(), "");
        QVERIFY(table.model.isAtStake());
        must(table.model.start({{{8}, 3}}));
        QCOMPARE(table.ranking(), "Ada 0-1");
    }

    void aGameBelongsToThoseWhoStartedIt()
    {
        Table table;
        const Player bo = must(table.session.registerPlayer("Bo", Session::Then::Stay));
        must(table.model.start({{{4}, 3}, Opponent::Person, Side::Home, bo}));
        must(table.session.choosePlayer({}));
        table.take({1, 3});
        QCOMPARE(NimText::state(*table.model.game()), "Bo won!");
        QCOMPARE(table.ranking(), "Bo 1-0 Ada 0-1");
        must(table.model.start({{{2}, 3}}));
        QVERIFY(table.match().isOver());
        QCOMPARE(table.ranking(), "Bo 1-0 Ada 0-1");
    }

    void aChampionshipStaysWithItsPlayerThroughAChangeAndAReset()
    {
        Table table;
        must(table.model.start(championship(2, 3)));
        must(table.session.registerPlayer("Bo", Session::Then::MakeCurrent));
        QVERIFY(table.model.belongsToAnother());
        QVERIFY(!table.remove(table.ada, storage::deletePlayers));
        must(table.remove(table.ada, storage::resetPlayers));
        QCOMPARE(table.ranking(), "");
        must(table.model.start(championship(2, 3)));
        must(table.model.start(championship(2, 3)));
        QCOMPARE(table.ranking(), "Ada 0-2");
        QVERIFY(!table.model.belongsToAnother());
    }

    void theLosersHelpCancelsNoWin_data()
    {
        QTest::addColumn<QString>("ranking");
        QTest::newRow("loser's hint") << "Bo 1-0 Ada 0-1";
        QTest::newRow("loser's coach") << "Bo 1-0 Ada 0-1";
        QTest::newRow("winner's hint") << "";
        QTest::newRow("winner's coach") << "";
    }

    void theLosersHelpCancelsNoWin()
    {
        QFETCH(QString, ranking);
        Table table;
        table.playBo();
        const QString tag = QTest::currentDataTag();
        for (const auto &[side, count] : {std::pair("loser", 1), std::pair("winner", 3)}) {
            QVERIFY(!table.model.isCoaching());
            if (tag.startsWith(side))
                QVERIFY(tag.endsWith("hint") ? bool(table.model.hint())
                                             : bool(table.model.setCoaching(true)));
            QVERIFY(table.survivesRestart());
            table.take({count});
        }
        QCOMPARE(table.ranking(), ranking);
    }

    void undoIsHelpOnlyForWhoeverChangesTheirMove_data()
    {
        QTest::addColumn<int>("firstTry");
        QTest::addColumn<QString>("ranking");
        QTest::newRow("the loser undoes the winner's good move") << 3 << "Bo 1-0 Ada 0-1";
        QTest::newRow("the winner mends a slip") << 1 << "";
    }

    void undoIsHelpOnlyForWhoeverChangesTheirMove()
    {
        QFETCH(int, firstTry);
        QFETCH(QString, ranking);
        Table table;
        const Player bo = must(table.session.registerPlayer("Bo", Session::Then::Stay));
        must(table.model.start({{{8}, 3}, Opponent::Person, Side::Home, bo}));
        table.take({1, firstTry});
        must(table.model.undo());
        must(table.model.undo());
        QVERIFY(table.survivesRestart());
        table.take({1});
        QVERIFY(table.survivesRestart());
        table.take({3, 1, 3});
        QCOMPARE(table.ranking(), ranking);
    }

    void aChampionshipIsAlwaysThreeGames()
    {
        Table table;
        must(table.model.start(championship(2, 3)));
        must(table.model.start(championship(1, 1, Opponent::Easy)));
        QCOMPARE(table.match().opponent, Opponent::Classic);
        QVERIFY(table.model.isInChampionship() && table.isUnfinished() && table.survivesRestart());
        QVERIFY(!table.model.offersLadder());
        must(table.model.start(championship(9, 3)));
        must(table.model.start(championship(9, 3))); // Gives the third game up.
        QCOMPARE(NimText::score(*table.model.game()), "Score: You 0 X 3 Computer");
        QCOMPARE(NimText::champion(*table.model.game()), "The computer is the champion!");
        QVERIFY(!table.model.isInChampionship() && !table.isUnfinished());
        QCOMPARE(table.ranking(), "Ada 0-3");
    }

    void aChampionshipCanBeLeft()
    {
        Table table;
        must(table.model.start(championship(2, 3)));
        must(table.model.leaveChampionship());
        QVERIFY(!table.model.isInChampionship() && !table.isUnfinished() && table.survivesRestart());
        QCOMPARE(table.ranking(), "Ada 0-1");
    }

    void helpMakesAGamePractice()
    {
        Table table;
        must(table.model.start(championship(7, 3, Opponent::Perfect)));
        QCOMPARE(must(table.model.hint()), (nim::Move{0, 3}));
        table.take({3, 1});
        must(table.model.start(championship(7, 3)));
        QVERIFY(!table.match().isPractice());
        table.take({1});
        must(table.model.undo());
        QCOMPARE(table.match().moveCount(), 0);
        QVERIFY(table.survivesRestart());
        table.take({3, 1});
        must(table.model.setCoaching(true));
        must(table.model.start(championship(7, 3)));
        table.take({1, 1});
        QCOMPARE(NimText::score(*table.model.game()), "Score: You 2 X 1 Computer");
        QCOMPARE(table.ranking(), "");
    }

    void aLossToClassicOffersTheLadder()
    {
        Table table;
        must(table.model.start({{{4}, 3}}));
        QVERIFY(!table.model.offersLadder());
        table.take({1});
        QVERIFY(NimAdvice::review(*table.model.game()).contains("a multiple of 4"));
        QVERIFY(table.model.offersLadder());
        must(table.model.start({{{4}, 3}, Opponent::Perfect, Side::Away}));
        table.take({1});
        QCOMPARE(NimText::state(*table.model.game()), "You won!");
        QCOMPARE(table.ranking(), "Ada 1-1");
        QVERIFY(!table.model.offersLadder());
    }

    void aReplayLeavesRankingAndTallyAlone()
    {
        Table table;
        must(table.model.start(championship(9, 3, Opponent::Perfect)));
        table.take({1, 2}); // Leaves 8, and then 3 where 4 would have won.
        QVERIFY(NimAdvice::review(*table.model.game()).startsWith("Move 3 threw the win away."));
        must(table.model.replayFromMistake());
        QCOMPARE(table.match().position().piecesLeft(), 5);
        QVERIFY(table.survivesRestart());
        table.take({1, 1});
        QCOMPARE(NimText::state(*table.model.game()), "You won!");
        QCOMPARE(NimText::score(*table.model.game()), "Score: You 0 X 1 Computer");
        QCOMPARE(table.ranking(), "Ada 0-1");
        QVERIFY(table.isUnfinished());
    }

    void impossibleStoredGamesAreReported_data()
    {
        QTest::addColumn<QByteArray>("damage");
        QTest::newRow("take over the limit") << QByteArray("UPDATE nim_moves SET taken = 9");
        QTest::newRow("no such heap") << QByteArray("UPDATE nim_moves SET heap = 3");
        QTest::newRow("no heaps") << QByteArray("DELETE FROM nim_heaps");
        QTest::newRow("computer to move") << QByteArray("DELETE FROM nim_moves");
        QTest::newRow("fourth game") << QByteArray("UPDATE nim_games SET earlier_winners = x'000000'");
        QTest::newRow("early winner") << QByteArray("UPDATE nim_games SET winner = 0, finished_at = 1");
    }

    void impossibleStoredGamesAreReported()
    {
        QFETCH(QByteArray, damage);
        Table table;
        must(table.model.start({{{9}, 3}}));
        must(table.session.write([&](Transaction &tx) { tx.run(damage.constData()); }));
        QCOMPARE(table.model.take({0, 1}).error().kind, Error::Kind::Damaged);
        QVERIFY(!NimModel(table.session.host()).game());
    }
};

QTEST_GUILESS_MAIN(NimModelTest)
#include "nim_model_test.moc"
