#include "base/rules/ranker.h"
#include "games/fishing/rules/fairness.h"
#include "games/fishing/rules/fisher.h"

#include <QTest>

using namespace parlour;
using namespace parlour::fishing;
using enum Species;

namespace {

struct FixedDraw {
    int draw;
    int below(int bound) const { return bound == 100 ? draw : -1; }
};

const EnumArray<Water::Sea, std::vector<Catch>> expectedTables{{{
    {{Nothing, 20, 0},
     {Minnow, 20, 10},
     {Bluegill, 30, 30},
     {Bass, 15, 100},
     {Trout, 10, 200},
     {Salmon, 4, 500},
     {GoldBoot, 1, 5000}},
    {{Nothing, 4, 0},
     {Perch, 30, 60},
     {Carp, 30, 100},
     {Catfish, 20, 140},
     {Pike, 12, 200},
     {Sturgeon, 4, 400}},
    {{Nothing, 60, 0},
     {Sardine, 20, 10},
     {Mackerel, 12, 50},
     {Tuna, 5, 200},
     {Swordfish, 2, 400},
     {GiantSquid, 1, 9000}},
}}};

Tally tallyOf(std::initializer_list<std::pair<Species, int>> counts)
{
    Tally tally;
    for (const auto &[species, count] : counts)
        tally[species] = count;
    return tally;
}

} // namespace

class FishingTest : public QObject {
    Q_OBJECT

private slots:
    void eachDrawGivesTheTablesCatch()
    {
        for (const Water water : allWaters) {
            FixedDraw script{0};
            for (const Catch &line : expectedTables[water]) {
                for (int share = 0; share < line.percent; ++share, ++script.draw)
                    QCOMPARE(drawCatch(water, script), line);
            }
            QCOMPARE(script.draw, 100);
        }
    }

    void watersShareTheirMeanButNotTheirSpread()
    {
        const EnumArray<Water::Sea, int> deviations{{502, 76, 896}};
        for (const Water water : allWaters) {
            int sum = 0;
            double squares = 0;
            for (const Catch &line : catchTable(water)) {
                sum += line.percent * line.points;
                squares += line.percent * std::pow(line.points - 116, 2);
            }
            QCOMPARE(sum, 116 * 100);
            QCOMPARE(qRound(std::sqrt(squares / 100)), deviations[water]);
        }
    }

    /// The values come from a separate implementation of SplitMix64, PCG32 and Lemire's method.
    void seedPinsTheDraws()
    {
        Random random = Random::seeded(42);
        for (const int draw : {77, 41, 93, 17, 52, 31, 65, 25, 90, 13})
            QCOMPARE(random.below(100), draw);
    }

    void trialEqualsSingleCasts()
    {
        Random single = Random::seeded(7);
        Random bulk = single;
        Tally expected;
        for (int cast = 0; cast < 5000; ++cast)
            ++expected[drawCatch(Water::Sea, single).species];
        Tally tally;
        addTrialCasts(tally, Water::Sea, 5000, bulk);
        QCOMPARE(tally, expected);
        QCOMPARE(bulk, single);
    }

    void tripIsTwentyCastsAndKeepsTheBest()
    {
        Fisher fisher;
        land(fisher, Water::Lake, {Bass, 15, 100});
        for (const int points : {60, 10}) {
            fisher.trip.emplace();
            for (int cast = 1; cast < 20; ++cast)
                QVERIFY(!land(fisher, Water::River, {Perch, 30, points}).trip->isOver());
            QCOMPARE(land(fisher, Water::Sea, {Nothing, 60, 0}).trip, (Trip{20, 19 * points}));
            QVERIFY(!fisher.trip);
            QCOMPARE(fisher.bestTrip, 19 * 60);
        }
        QCOMPARE(fisher.score, 100 + 19 * 70);
        QCOMPARE(fisher.casts, 41);
    }

    void smallSamplesAreJudgedSoundly()
    {
        QCOMPARE(judge(Water::Lake, {}).verdict, Verdict::NoCasts);
        QCOMPARE(judge(Water::Lake, tallyOf({{GoldBoot, 1}})).verdict, Verdict::TooFew);
        QCOMPARE(judge(Water::Lake, tallyOf({{Nothing, 4}})).verdict, Verdict::TooFew);  // 1 in 625
        QCOMPARE(judge(Water::Lake, tallyOf({{Nothing, 5}})).verdict, Verdict::Unusual); // 1 in 3,125
        QCOMPARE(judge(Water::Lake, tallyOf({{GoldBoot, 2}})).verdict, Verdict::Unusual);
    }

    void fairGamesAreRarelyCalledUnusual()
    {
        Random random = Random::seeded(3);
        for (const int casts : {3, 20, 150, 2000}) {
            int alarms = 0;
            for (int sample = 0; sample < 2000; ++sample) {
                Tally tally;
                addTrialCasts(tally, Water::Lake, casts, random);
                alarms += judge(Water::Lake, tally).verdict == Verdict::Unusual ? 1 : 0;
            }
            QVERIFY2(alarms <= 2000 * falseAlarmRate, qPrintable(QString::number(alarms)));
        }
    }

    void slightRiggingShowsInALargeSample()
    {
        Tally tally;
        for (const Catch &line : catchTable(Water::Lake))
            tally[line.species] = line.percent * 1'000'000;
        QCOMPARE(judge(Water::Lake, tally).verdict, Verdict::Fair);
        tally[GoldBoot] -= 5000;
        tally[Nothing] += 5000;
        QCOMPARE(judge(Water::Lake, tally).verdict, Verdict::Unusual);
    }

    void equalsShareARank()
    {
        QCOMPARE(ranksOf(std::vector{9, 5, 5, 1}), (std::vector{1, 2, 2, 4}));
        QCOMPARE(ranksOf(std::vector{5, 1, 9, 5}), (std::vector{2, 4, 1, 2}));
    }
};

QTEST_APPLESS_MAIN(FishingTest)
#include "fishing_test.moc"
