#include "games/fishing/anglers.h"

#include <QTest>

using namespace parlour;
using namespace parlour::fishing;
using namespace parlour::test;

namespace {

constexpr int reaction = stepsPerSecond / 4;
constexpr int tries = 400;

Line lineWith(Species species, int seed)
{
    Random random = Random::seeded(seed);
    const Habits &habits = habitsOf(species);
    const Fish fish{species, habits.lightest + random.below(habits.heaviest - habits.lightest + 1)};
    return {longestThrow, fish, random};
}

/// Of all the tries. Each fight must also keep to its limits.
int landings(Species species, const std::function<Hand(int seed)> &handFor)
{
    int landed = 0;
    for (int seed = 0; seed < tries; ++seed) {
        const Line line = fishedOut(lineWith(species, seed), reaction, handFor(seed));
        if (line.fight()->steps() < 3 * stepsPerSecond || line.fight()->steps() > 20 * stepsPerSecond)
            qFatal("A fight took %d steps", line.fight()->steps());
        landed += line.ending() == Ending::Landed ? 1 : 0;
    }
    return landed;
}

/// Throws at the largest shadow every time.
int outingScore(Water water, int seed, const std::function<Hand()> &hand)
{
    Random random = Random::seeded(seed);
    Outing outing = beginOuting(water, random);
    while (!outing.isSpent()) {
        const Fish fish = std::ranges::max(outing.shoal(), {}, &Shadow::size).fish;
        if (fishedOut({longestThrow, fish, spendCast(outing, random)}, reaction, hand()).ending() ==
            Ending::Landed)
            outing.haul.back() = fish.species;
    }
    return outing.score();
}

void addWaters()
{
    QTest::addColumn<Water>("water");
    for (const Water water : allWaters)
        QTest::addRow("%d", static_cast<int>(water)) << water;
}

class AnglerTest : public QObject {
    Q_OBJECT

private slots:
    void holdingLandsTheSmallestAndSeldomTheBest_data() { addWaters(); }
    void holdingLandsTheSmallestAndSeldomTheBest()
    {
        QFETCH(Water, water);
        const auto hold = [](int) { return holding(); };
        QCOMPARE(landings(catchTable(water)[1].species, hold), tries);
        for (const Catch &prize : catchTable(water).last(2))
            QCOMPARE_LT(landings(prize.species, hold), tries / 4);
    }

    void mashingSeldomLandsTheBest_data() { addWaters(); }
    void mashingSeldomLandsTheBest()
    {
        QFETCH(Water, water);
        for (const Catch &prize : catchTable(water).last(2)) {
            for (int down = 20; down <= 80; down += 10)
                QCOMPARE_LT(
                    landings(prize.species, [&](int seed) { return mashing(down, Random::seeded(seed, 1)); }),
                    tries / 4);
        }
    }

    void carefulPlayLandsEverySpecies()
    {
        for (const Species species : everySpecies())
            QCOMPARE_GT(landings(species, [](int) { return careful(reaction); }), tries * 3 / 4);
    }

    void skillDecidesTheBoard_data() { addWaters(); }
    void skillDecidesTheBoard()
    {
        QFETCH(Water, water);
        int bestWithoutCare = 0;
        std::vector<int> withCare;
        for (int seed = 0; seed < 101; ++seed) {
            const auto mash = [&] { return mashing(50, Random::seeded(seed, 1)); };
            bestWithoutCare = std::max(
                {bestWithoutCare, outingScore(water, seed, holding), outingScore(water, seed, mash)});
            withCare.push_back(outingScore(water, seed, [] { return careful(reaction); }));
        }
        std::ranges::sort(withCare);
        QCOMPARE_GT(withCare.at(50), bestWithoutCare);
        QCOMPARE_LE(withCare.back(), perfectScore(water));
    }

    void eachSpeciesFightsInItsOwnWay()
    {
        for (const Species one : everySpecies()) {
            const auto isAlike = [&](Species other) {
                return habitsOf(one).moves == habitsOf(other).moves &&
                       habitsOf(one).pull == habitsOf(other).pull;
            };
            QCOMPARE(std::ranges::count_if(everySpecies(), isAlike), 1);
        }
    }

    void everyMoveIsShownBeforeItComes()
    {
        for (const Species species : everySpecies()) {
            int warnedFor = 0;
            Signs before;
            fishedOut(lineWith(species, 1), reaction, [&, hand = careful(reaction)](const Signs &signs) {
                if (signs.move != Move::Rest && !signs.isComing &&
                    (before.isComing || before.move != signs.move))
                    [&] { QVERIFY(before.move == signs.move && warnedFor >= reaction * 3 / 2); }();
                warnedFor = signs.isComing ? warnedFor + 1 : 0;
                before = signs;
                return hand(signs);
            });
        }
    }

    void onlyAPressDuringTheDiveHooks()
    {
        Line line = lineWith(Species::Trout, 3);
        int hooking = 0;
        for (; line.phase() != Line::Phase::Over; line.step(false)) {
            Line struck = line;
            struck.strike();
            if (line.phase() == Line::Phase::Flight)
                QCOMPARE(struck, line);
            else if (line.phase() == Line::Phase::Dive)
                hooking += struck.phase() == Line::Phase::Fight ? 1 : 0;
            else
                QCOMPARE(struck.ending(), Ending::TooEarly);
        }
        QCOMPARE(hooking, habitsOf(Species::Trout).dive);
        QVERIFY(line.nibbles() > 0);
        QCOMPARE(line.ending(), Ending::TooLate);
    }

    void tensionSnapsAndSlackSlips()
    {
        QCOMPARE(fishedOut(lineWith(Species::Salmon, 1), 0, holding()).ending(), Ending::Snapped);
        QCOMPARE(fishedOut(lineWith(Species::Minnow, 1), 0, [](const Signs &) { return false; }).ending(),
                 Ending::Slipped);
    }

    void takingOnesTimeLandsEverySpeciesInAFewDozenPresses()
    {
        for (const Species species : everySpecies()) {
            for (int seed = 0; seed < 50; ++seed) {
                Line line = lineWith(species, seed);
                for (int presses = 0; presses < 60 && line.phase() != Line::Phase::Over; ++presses)
                    line.beat(shouldAct(line));
                QCOMPARE(line.ending(), Ending::Landed);
            }
        }
    }

    void everyShadowCanBeReachedAndItsSizeIsAHint_data() { addWaters(); }
    void everyShadowCanBeReachedAndItsSizeIsAHint()
    {
        QFETCH(Water, water);
        Random random = Random::seeded(5);
        for (int run = 0; run < 50; ++run) {
            for (Outing outing = beginOuting(water, random); !outing.isSpent(); spendCast(outing, random)) {
                const Shoal shoal = outing.shoal();
                const int clock = random.below(10'000);
                for (int lane = 0; lane < std::ssize(shoal); ++lane) {
                    const Shadow &shadow = shoal.at(lane);
                    const int distance = shadow.distanceAt(clock);
                    QVERIFY(distance >= reachAfter(0) && distance <= reachAfter(2 * stepsPerSecond));
                    QCOMPARE(shadowNear(shoal, clock, distance), lane);
                    QCOMPARE_LE(std::abs(shadow.size - habitsOf(shadow.fish.species).shadow), 13);
                    QVERIFY(shadow.fish.heft() >= 0 && shadow.fish.heft() <= 100);
                }
            }
        }
    }
};

} // namespace

QTEST_APPLESS_MAIN(AnglerTest)

#include "angler_test.moc"
