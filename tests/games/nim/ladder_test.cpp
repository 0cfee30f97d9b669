#include "games/nim/rules/ladder.h"
#include "games/nim/search.h"

#include <QTest>

#include <set>

using namespace parlour;
using namespace parlour::nim;

namespace {

using Strategy = std::function<Move(const Position &, Random &)>;

Move perfectly(const Position &position, Random & /*random*/)
{
    return *position.winningMove();
}

Move anyMove(const Position &position, Random &random)
{
    const std::vector<Move> moves = position.moves();
    return moves[random.below(static_cast<int>(moves.size()))];
}

enum class Heap { First, Last, Largest, Smallest, Any };

int heapOf(Heap which, const Position &position, Random &random)
{
    std::vector<int> heaps;
    for (int heap = 0; heap < std::ssize(position.heaps); ++heap) {
        if (position.heaps[heap] > 0)
            heaps.push_back(heap);
    }
    const auto size = [&](int heap) { return position.heaps[heap]; };
    switch (which) {
    case Heap::First: return heaps.front();
    case Heap::Last: return heaps.back();
    case Heap::Largest: return std::ranges::max(heaps, {}, size);
    case Heap::Smallest: return std::ranges::min(heaps, {}, size);
    case Heap::Any: break;
    }
    return heaps[random.below(static_cast<int>(heaps.size()))];
}

/// Taking one, the most or any number, each with every lazy way to choose the heap.
std::vector<Strategy> lazyStrategies()
{
    std::vector<Strategy> strategies{anyMove};
    for (const Heap which : {Heap::First, Heap::Last, Heap::Largest, Heap::Smallest, Heap::Any}) {
        for (const int amount : {0, 1, 2}) {
            strategies.emplace_back([=](const Position &position, Random &random) {
                const int heap = heapOf(which, position, random);
                const int most = position.maxFrom(heap);
                return Move{heap, amount == 0 ? 1 : amount == 1 ? most : 1 + random.below(most)};
            });
        }
    }
    return strategies;
}

void playOut(Rung &rung, const Strategy &strategy, Random &random)
{
    while (!rung.match.isOver()) {
        rung.match.take(strategy(rung.match.position(), random));
        if (!rung.match.isOver())
            rung.match.take(ladderMove(rung.match.position(), random));
    }
    rung.countEnd();
}

/// A lazy player who has once let the win go cannot get it back, so the rest need not be played.
bool wins(int level, const Strategy &strategy, Random &random)
{
    Position position = dealLevel(level, random);
    while (!position.isOver()) {
        position = position.after(strategy(position, random));
        if (position.isWinning())
            return false;
        if (!position.isOver())
            position = position.after(ladderMove(position, random));
    }
    return true;
}

void addLevels(int first = 1)
{
    QTest::addColumn<int>("level");
    for (int level = first; level <= ladderLevels; ++level)
        QTest::addRow("%d", level) << level;
}

} // namespace

class LadderTest : public QObject {
    Q_OBJECT

private slots:
    void everyDealIsOfItsChapterAndCanBeWon_data() { addLevels(); }
    void everyDealIsOfItsChapterAndCanBeWon()
    {
        QFETCH(int, level);
        Random random = Random::seeded(1, static_cast<quint64>(level));
        std::map<int, test::Search> searches;
        std::set<std::vector<int>> tables;
        for (int deal = 0; deal < 300; ++deal) {
            const Position table = dealLevel(level, random);
            tables.insert(table.heaps);
            QVERIFY(table.isValidStart() && searches[table.limit].moverWins(table));
            const auto heaps = table.heaps.size();
            const std::array isOfChapter{heaps == 1, heaps == 1, heaps == 2 && !table.isLimited(),
                                         (heaps == 3 || heaps == 4) && !table.isLimited(),
                                         heaps > 1 && table.isLimited()};
            QVERIFY(isOfChapter.at(chapterOf(level)));
            QCOMPARE(table.ending == Ending::LastLoses, chapterOf(level) == 1);
        }
        QVERIFY(tables.size() > 1);
    }

    void theOpponentNeverMissesAWin_data() { addLevels(); }
    void theOpponentNeverMissesAWin()
    {
        QFETCH(int, level);
        Random random = Random::seeded(2, static_cast<quint64>(level));
        std::map<int, test::Search> searches;
        int chances = 0;
        for (int deal = 0; deal < 100; ++deal) {
            Rung rung{level};
            rung.deal(random);
            playOut(rung, anyMove, random);
            test::Search &search = searches[rung.match.start.limit];
            for (int reply = 1; reply < rung.match.moveCount(); reply += 2) {
                const Position before = rung.match.positionBefore(reply);
                QVERIFY(before.allows(rung.match.moves[reply]));
                const bool couldWin = search.moverWins(before);
                chances += couldWin ? 1 : 0;
                QVERIFY(!couldWin || !search.moverWins(before.after(rung.match.moves[reply])));
            }
        }
        QVERIFY(chances > 30);
    }

    void theOpponentVariesWhenItCannotWin()
    {
        Random random = Random::seeded(3);
        const auto replies = [&](const Position &lost) {
            std::set<std::pair<int, int>> seen;
            for (int turn = 0; turn < 200; ++turn) {
                const Move move = ladderMove(lost, random);
                seen.insert({move.heap, move.count});
            }
            return seen.size();
        };
        QCOMPARE(replies({{12}, 3}), 3U);
        QCOMPARE(replies({{4}, 3}), 3U);
        QCOMPARE(replies({{9}, 3, Ending::LastLoses}), 3U);
        QCOMPARE(replies({{4, 4}, 4}), 6U); // It does not empty a heap for the person to take the other.
    }

    void lazyStrategiesLose_data() { addLevels(4); }
    void lazyStrategiesLose()
    {
        QFETCH(int, level);
        constexpr int deals = 600;
        Random random = Random::seeded(4, static_cast<quint64>(level));
        int maxWon = 0;
        for (const Strategy &strategy : lazyStrategies()) {
            int won = 0;
            for (int deal = 0; deal < deals; ++deal)
                won += wins(level, strategy, random) ? 1 : 0;
            maxWon = std::max(maxWon, won);
        }
        QCOMPARE_LE(maxWon, deals / 5);
        QVERIFY(wins(level, perfectly, random));
    }

    void theFirstChapterEndsWithRealWins()
    {
        Random random = Random::seeded(5);
        for (int deal = 0; deal < 200; ++deal) {
            Rung rung{levelsPerChapter};
            rung.deal(random);
            playOut(rung, perfectly, random);
            QVERIFY(rung.match.pitfallsOf(Side::Home) >= 3);
        }
    }

    void starsFollowTheRun()
    {
        Random random = Random::seeded(6);
        Rung rung{5};
        QString stars;
        // A win, a helped win, and a game given up.
        for (const char how : std::string_view("wwwhwgwwggh")) {
            rung.deal(random);
            QCOMPARE(rung.stars(), 0);
            rung.match.helped[Side::Home] = how == 'h';
            if (how == 'g')
                rung.match.gaveUp = Side::Home;
            playOut(rung, perfectly, random);
            stars += rung.offersCoach() ? "c" : QString::number(rung.stars());
        }
        QCOMPARE(stars, "233120230c1");
    }

    void aWinOpensTheNextLevel()
    {
        QCOMPARE(LadderStars{}.highestOpen(), 1);
        QCOMPARE((LadderStars{{1, 3}}.highestOpen()), 3);
        QCOMPARE((LadderStars{{0, 0, 0, 2}}.highestOpen()), 5);
        LadderStars all;
        all.best.fill(1);
        QCOMPARE(all.highestOpen(), ladderLevels);
    }
};

QTEST_APPLESS_MAIN(LadderTest)
#include "ladder_test.moc"
