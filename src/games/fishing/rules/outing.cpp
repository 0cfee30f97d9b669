#include "games/fishing/rules/outing.h"

#include <algorithm>
#include <cstdlib>

namespace parlour::fishing {
namespace {

constexpr int sway = 170;
constexpr int sweep = 2 * stepsPerSecond;

/// Goes from 0 up to `half` and back.
int toAndFro(int steps, int half)
{
    return half - std::abs(steps % (2 * half) - half);
}

/// What may be there for any cast, from the smallest up.
std::span<const Catch> everydayFish(Water water)
{
    const auto table = catchTable(water).subspan(1);
    return rarityOf(table.back()) == Rarity::Legendary ? table.first(table.size() - 1) : table;
}

Shadow drawShadow(Species species, int lane, Random &random)
{
    const Habits &habits = habitsOf(species);
    // The lesser of two draws, so that a record is rare.
    const int span = habits.heaviest - habits.lightest + 1;
    const int one = random.below(span);
    const Fish fish{species, habits.lightest + std::min(one, random.below(span))};
    const int size = habits.shadow - 7 + fish.heft() / 7 + random.below(7);
    const int home = 750 + 650 * lane + random.below(100);
    const int lap = 2 * (200 + random.below(150));
    return {fish, size, home, lap, random.below(lap)};
}

std::uint64_t drawSeed(Random &random)
{
    const auto high = static_cast<std::uint64_t>(random.below(1 << 24));
    return high << 24 | static_cast<std::uint64_t>(random.below(1 << 24));
}

} // namespace

int Shadow::distanceAt(int clock) const
{
    // Smoothstep, so that it slows down to turn.
    const int along = 1000 * toAndFro(clock + start, lap / 2) / (lap / 2);
    return home - sway + 2 * sway * (along * along / 1000 * (3000 - 2 * along) / 1000) / 1000;
}

int reachAfter(int heldSteps)
{
    return shortestThrow + (longestThrow - shortestThrow) * toAndFro(heldSteps, sweep) / sweep;
}

std::optional<int> shadowNear(const Shoal &shoal, int clock, int reach)
{
    const auto gap = [&](const Shadow &shadow) { return std::abs(shadow.distanceAt(clock) - reach); };
    const auto nearest = std::ranges::min_element(shoal, {}, gap);
    return gap(*nearest) <= biteRange ? std::optional(static_cast<int>(nearest - shoal.begin()))
                                      : std::nullopt;
}

int Outing::score() const
{
    int points = 0;
    for (const Species species : haul)
        points += findCatch(water, species)->points;
    return points;
}

Shoal Outing::shoal() const
{
    Random random = Random::seeded(shoalSeed);
    const auto fish = everydayFish(water);
    const auto among = [&](std::span<const Catch> some) {
        return some[random.below(static_cast<int>(some.size()))].species;
    };
    const auto lesser = fish.first(fish.size() - 1);
    // Something easy for a beginner, and something to be proud of.
    std::array stock{among(fish.first(2)), among(lesser), among(lesser), among(fish.last(2))};
    for (int last = 3; last > 0; --last)
        std::swap(stock[last], stock[random.below(last + 1)]);
    if (casts() == castsPerOuting - 1)
        stock.back() = catchTable(water).back().species;
    Shoal shadows;
    for (int lane = 0; lane < std::ssize(shadows); ++lane)
        shadows[lane] = drawShadow(stock[lane], lane, random);
    return shadows;
}

Outing beginOuting(Water water, Random &random)
{
    return {.water = water, .shoalSeed = drawSeed(random)};
}

Random spendCast(Outing &outing, Random &random)
{
    outing.haul.push_back(Species::Nothing);
    outing.shoalSeed = drawSeed(random);
    return Random::seeded(drawSeed(random));
}

int perfectScore(Water water)
{
    return (castsPerOuting - 1) * everydayFish(water).back().points + catchTable(water).back().points;
}

} // namespace parlour::fishing
