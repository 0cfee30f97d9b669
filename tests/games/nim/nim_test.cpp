#include "games/nim/rules/match.h"
#include "games/nim/search.h"

#include <QTest>

#include <set>

using namespace parlour;
using namespace parlour::nim;
using parlour::test::Search;

namespace {

void letComputerMove(Match &match)
{
    Random random;
    if (!match.isOver() && !match.isPerson(match.toMove()))
        match.take(computerMove(match.opponent, match.position(), random));
}

/// Follows every reply of the person, who is to move. Positions in `cleared` have been followed before.
bool classicWinsEveryLine(const Match &match, std::set<int> &cleared)
{
    const Position position = match.position();
    if (position.heaps[0] < 0)
        return false;
    if (match.isOver())
        return match.winner() == Side::Away;
    if (!cleared.insert(position.heaps[0]).second)
        return true;
    return std::ranges::all_of(position.moves(), [&](Move reply) {
        Match next = match;
        next.moves.push_back(reply);
        letComputerMove(next);
        return classicWinsEveryLine(next, cleared);
    });
}

Match classic(int pieces, int limit)
{
    Match match = Match::begin({{pieces}, limit}, Opponent::Classic, Side::Home);
    letComputerMove(match);
    return match;
}

/// Of 2,000 games on varied tables, with each side starting half of them.
int gamesWon(Opponent player, Opponent rival)
{
    Random random = Random::seeded(7);
    int won = 0;
    for (int game = 0; game < 2000; ++game) {
        Position start{{}, 2 + random.below(4), game % 4 < 2 ? Ending::LastWins : Ending::LastLoses};
        for (int heaps = 1 + random.below(3); heaps > 0; --heaps)
            start.heaps.push_back(5 + random.below(12));
        Match match = Match::begin(start, rival, game % 2 == 0 ? Side::Home : Side::Away);
        while (!match.isOver()) {
            const Opponent mover = match.toMove() == Side::Home ? player : rival;
            match.moves.push_back(computerMove(mover, match.position(), random));
        }
        won += match.winner() == Side::Home ? 1 : 0;
    }
    return won;
}

} // namespace

class NimTest : public QObject {
    Q_OBJECT

private slots:
    void classicTakesTheRemainderOrTheMost()
    {
        QCOMPARE(bestMove({{13}, 4}).count, 3);
        QCOMPARE(bestMove({{15}, 4}).count, 4);
        QCOMPARE(bestMove({{3}, 5}).count, 3);
    }

    void classicLetsThePersonStartALostGame()
    {
        Match match = classic(3, 2);
        QCOMPARE(match.first, Side::Home);
        match.moves.push_back({0, 2});
        letComputerMove(match);
        QCOMPARE(match.moves.back().count, 1);
        QCOMPARE(match.position().heaps[0], 0);
        QVERIFY(match.winner() == Side::Away);
    }

    void illegalTakesAreNotAllowed()
    {
        const Match match = classic(5, 3);
        QVERIFY((match.moves == std::vector<Move>{{0, 1}}));
        for (const int count : {0, -1, 4, 5})
            QVERIFY(!match.position().allows({0, count}));
        QVERIFY(match.position().allows({0, 3}));
        QVERIFY(!match.position().allows({1, 1}));
    }

    void classicWinsAtOnceWhenTheLimitCoversTheHeap()
    {
        const Match match = classic(2, 3);
        QVERIFY((match.moves == std::vector<Move>{{0, 2}}));
        QVERIFY(match.winner() == Side::Away);
    }

    void classicWinsAgainstEveryLine()
    {
        for (int pieces = 1; pieces <= 60; ++pieces) {
            for (int limit = 1; limit <= 12; ++limit) {
                const Match match = classic(pieces, limit);
                QCOMPARE(match.first == Side::Home, pieces % (limit + 1) == 0);
                std::set<int> cleared;
                QVERIFY2(classicWinsEveryLine(match, cleared),
                         qPrintable(QString("n %1, m %2").arg(pieces).arg(limit)));
            }
        }
    }

    /// Empty heaps make these the positions of one and two heaps as well.
    void perfectPlayAgreesWithExhaustiveSearch()
    {
        for (const Ending ending : {Ending::LastWins, Ending::LastLoses}) {
            for (int limit = 1; limit <= 5; ++limit) {
                Search search;
                for (int code = 1; code < 13 * 13 * 13; ++code) {
                    const Position position{{code % 13, code / 13 % 13, code / 169}, limit, ending};
                    const bool wins = search.moverWins(position);
                    QCOMPARE(position.isWinning(), wins);
                    Random random;
                    const Move move = computerMove(Opponent::Perfect, position, random);
                    QVERIFY(position.allows(move));
                    QCOMPARE(search.moverWins(position.after(move)), !wins);
                }
            }
        }
    }

    void easyTakesAWinThatIsOneMoveAway()
    {
        Random random = Random::seeded(1);
        for (int attempt = 0; attempt < 50; ++attempt) {
            QCOMPARE(computerMove(Opponent::Easy, {{0, 4}, 5}, random), (Move{1, 4}));
            QCOMPARE(computerMove(Opponent::Easy, {{4}, 5, Ending::LastLoses}, random), (Move{0, 3}));
        }
    }

    void opponentsRankInOrderOfTheirNames()
    {
        QVERIFY(gamesWon(Opponent::Medium, Opponent::Easy) > 1300);
        QVERIFY(gamesWon(Opponent::Perfect, Opponent::Medium) > 1300);
        QVERIFY(gamesWon(Opponent::Perfect, Opponent::Easy) > gamesWon(Opponent::Medium, Opponent::Easy));
    }

    void theDecisiveMistakeIsTheLastWinThrownAway()
    {
        Match match = Match::begin({{10}, 3}, Opponent::Easy, Side::Home);
        match.moves = {{0, 1}, {0, 2}, {0, 1}, {0, 2}, {0, 1}, {0, 3}}; // 9, 7, 6, 4, 3, 0
        QVERIFY(match.decisiveMistake() == 2);
        match.moves.resize(2);
        match.gaveUp = Side::Home;
        QVERIFY(!match.decisiveMistake()); // The win had come back.
        match.gaveUp.reset();
        match.moves = {{0, 2}, {0, 1}, {0, 3}, {0, 1}, {0, 3}};
        QVERIFY(match.winner() == Side::Home);
        QVERIFY(!match.decisiveMistake());
    }
};

QTEST_APPLESS_MAIN(NimTest)
#include "nim_test.moc"
