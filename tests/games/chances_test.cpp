#include "games/fishing/rules/chances.h"
#include "games/studio/rules/chances.h"
#include "kit/odds_panel.h"

#include <QTest>

#include <map>

using namespace parlour;
using fishing::Water;
using studio::Treasure;

namespace {

constexpr int trials = 40'000;

QString inPercent(double chance)
{
    return QString::number(100 * chance, 'f', 2);
}

/// Within four standard errors.
bool agrees(int successes, double chance)
{
    return std::abs(successes - trials * chance) <= 4 * std::sqrt(trials * chance * (1 - chance));
}

studio::Table daredevil(std::vector<Treasure> haul)
{
    return {.mode = studio::Mode::Daredevil, .seatCount = 2, .haul = std::move(haul)};
}

} // namespace

class ChancesTest : public QObject {
    Q_OBJECT

private slots:
    void fishingChancesAreExact_data()
    {
        QTest::addColumn<int>("needed");
        QTest::addColumn<int>("casts");
        QTest::addColumn<QStringList>("percents");
        QTest::newRow("100 in 1") << 100 << 1 << QStringList{"30.00", "66.00", "8.00"};
        QTest::newRow("91 in 1") << 91 << 1 << QStringList{"30.00", "66.00", "8.00"};
        QTest::newRow("5500 in 1") << 5500 << 1 << QStringList{"0.00", "0.00", "1.00"};
        QTest::newRow("700 in 4") << 700 << 4 << QStringList{"13.38", "13.53", "10.23"};
        QTest::newRow("1000 in 5") << 1000 << 5 << QStringList{"7.78", "6.89", "6.47"};
        QTest::newRow("2500 in 20") << 2500 << 20 << QStringList{"30.75", "33.21", "27.85"};
    }

    void fishingChancesAreExact()
    {
        QFETCH(int, needed);
        QFETCH(int, casts);
        QFETCH(QStringList, percents);
        for (const Water water : fishing::allWaters)
            QCOMPARE(inPercent(fishing::chancesOf(needed, casts)[water]), percents.takeFirst());
    }

    void fishingChancesMatchASimulation_data() { fishingChancesAreExact_data(); }

    void fishingChancesMatchASimulation()
    {
        QFETCH(int, needed);
        QFETCH(int, casts);
        std::map<std::pair<int, int>, Water> known;
        const auto bestWater = [&](int need, int left) {
            const auto [place, isNew] = known.try_emplace({need, left});
            if (isNew) {
                const fishing::Chances chances = fishing::chancesOf(need, left);
                place->second = static_cast<Water>(std::ranges::max_element(chances) - chances.begin());
            }
            return place->second;
        };
        Random random = Random::seeded(7);
        for (const Water first : fishing::allWaters) {
            int successes = 0;
            for (int trial = 0; trial < trials; ++trial) {
                int need = needed - drawCatch(first, random).points;
                for (int left = casts - 1; left > 0 && need > 0; --left)
                    need -= drawCatch(bestWater(need, left), random).points;
                successes += need <= 0 ? 1 : 0;
            }
            QVERIFY(agrees(successes, fishing::chancesOf(needed, casts)[first]));
        }
    }

    void onlyTheImpossibleAndTheSureAreRound()
    {
        QCOMPARE(fishing::neededToPass(300, 300), 1);
        QCOMPARE(fishing::neededToPass(310, 300), 0);
        QCOMPARE(fishing::chancesOf(0, 0), (fishing::Chances{{1, 1, 1}}));
        QCOMPARE(fishing::chancesOf(1, 0), fishing::Chances{});
        QCOMPARE(fishing::chancesOf(180'001, 20), fishing::Chances{});
        const fishing::Chances allSquid = fishing::chancesOf(180'000, 20);
        QCOMPARE(OddsPanel::percent(allSquid[Water::Lake]), "0%");
        QCOMPARE(OddsPanel::percent(allSquid[Water::Sea]), "<\u00A00.01%");
        QCOMPARE(OddsPanel::percent(fishing::chancesOf(1, 20)[Water::River]), ">\u00A099.99%");
        QCOMPARE(OddsPanel::percent(studio::chancesOf(daredevil({Treasure::Pie}), 2'000'000).roll),
                 "<\u00A00.01%");
        QCOMPARE(OddsPanel::percent(studio::chancesOf(daredevil({}), -50).roll), "100%");
    }

    void daredevilChancesAreExact()
    {
        for (const auto &[needed, percent] : std::map<int, QString>{{1, "66.67"},
                                                                    {5, "66.67"},
                                                                    {100, "51.81"},
                                                                    {240, "36.69"},
                                                                    {500, "20.21"},
                                                                    {1000, "5.92"}}) {
            const studio::Chances chances = studio::chancesOf(daredevil({Treasure::Pie}), needed);
            QCOMPARE(inPercent(chances.roll), percent);
            QCOMPARE(chances.bank, 0.0);
        }
        QCOMPARE(studio::chancesOf(daredevil({Treasure::Pie}), 0).bank, 1.0);
        QVERIFY(!studio::chancesOf(daredevil({}), 100).bank);
    }

    void aTieIsNotTheLead()
    {
        const studio::Seat seat{.health = 100};
        QCOMPARE(neededToLead(daredevil({}), seat, {200}), 1);
        QCOMPARE(neededToLead(daredevil({}), seat, {225}), 13);
        QCOMPARE(neededToLead(daredevil({}), seat, {199}), 0);
        QCOMPARE(neededToLead(daredevil({Treasure::Hammer}), seat, {300}), 1);
    }

    void daredevilChancesMatchPlayedTurns()
    {
        Random random = Random::seeded(11);
        for (const studio::Table &start : {daredevil({}), daredevil({Treasure::Hammer})}) {
            for (const studio::Points rival : {studio::Points{100}, {190}, {225}, {680}, {2200}}) {
                const studio::Seat fresh{.health = 100};
                int successes = 0;
                for (int trial = 0; trial < trials; ++trial) {
                    studio::Table table = start;
                    studio::Seat seat = fresh;
                    do
                        roll(table, seat, random);
                    while (table.nextSeat == 0 &&
                           seat.score().halves + 2 * table.haulPoints() <= rival.halves);
                    if (table.nextSeat == 0)
                        bank(table, seat);
                    successes += seat.score() > rival ? 1 : 0;
                }
                QVERIFY(agrees(successes, chancesOf(start, neededToLead(start, fresh, rival)).roll));
            }
        }
    }

    void aMatchEndsAfterItsLength()
    {
        for (const int length : studio::daredevilLengths) {
            studio::Table table = daredevil({});
            table.length = length;
            std::vector<studio::Seat> seats(2);
            Random random = Random::seeded(3);
            QCOMPARE(table.turnsIn(1000), 2 * length);
            playTurns(table, seats, table.turnsToFinish() - 1, random);
            QVERIFY(!table.isOver());
            playTurns(table, seats, 1, random);
            QVERIFY(table.isOver());
            QCOMPARE(table.roundsDone, length);
        }
    }
};

QTEST_APPLESS_MAIN(ChancesTest)
#include "chances_test.moc"
