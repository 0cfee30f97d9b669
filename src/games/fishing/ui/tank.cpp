#include "games/fishing/ui/tank.h"

#include "games/fishing/rules/habits.h"

#include <QLineF>

namespace parlour {
namespace {

using namespace fishing;

constexpr qreal ceiling = 290;
constexpr qreal floorLevel = 720;
constexpr int maxFlakes = 36;
constexpr qint64 maxOfASmallKind = 3;

qreal distanceBetween(const QPointF &one, const QPointF &other)
{
    return QLineF(one, other).length();
}

} // namespace

void Tank::stock(const JournalEntries &journal)
{
    m_specimens.clear();
    for (const Species species : everySpecies()) {
        const JournalEntry &entry = journal[species];
        const int shadow = habitsOf(species).shadow;
        const int heft = std::clamp(Fish{species, entry.heaviest}.heft(), 0, 100);
        for (qint64 number = std::min(entry.count, shadow < 35 ? maxOfASmallKind : 1); number > 0; --number) {
            Specimen fish{species, (62 + 1.9 * shadow) * (1 + heft / 600.0)};
            // The golden ratio spreads them evenly.
            fish.at = {200 + 1200 * std::fmod(0.4 + static_cast<qreal>(m_specimens.size()) * 0.618, 1),
                       randomGoal(fish).y()};
            fish.goal = randomGoal(fish);
            fish.facing = fish.goal.x() < fish.at.x() ? -1 : 1;
            m_specimens.push_back(species == Species::GoldBoot ? Specimen{species, 190, {1010, 745}} : fish);
        }
    }
    std::ranges::stable_sort(m_specimens, std::greater(), &Specimen::length);
}

void Tank::feed()
{
    const int middle = 350 + m_random.below(900);
    for (int flake = 0; flake < 12 && std::ssize(m_flakes) < maxFlakes; ++flake)
        m_flakes.emplace_back(middle - 200 + m_random.below(400), 190 + m_random.below(80));
}

void Tank::advance(qreal seconds)
{
    m_age += seconds;
    for (QPointF &flake : m_flakes)
        flake += QPointF(14 * std::sin(flake.y() / 23), 48) * seconds;
    std::erase_if(m_flakes, [](const QPointF &flake) { return flake.y() > floorLevel + 60; });
    for (Specimen &fish : m_specimens) {
        if (fish.species != Species::GoldBoot)
            swim(fish, seconds);
    }
}

QPointF Tank::randomGoal(const Specimen &fish)
{
    // Each species keeps near a depth of its own. Those that dive when hooked stay near the bottom.
    const auto &moves = habitsOf(fish.species).moves;
    const qreal own = std::fmod(static_cast<int>(fish.species) * 0.382, 1);
    const qreal depth = std::ranges::count(moves, Move::Sulk) > 0 ? 0.45 + 0.55 * own : 0.7 * own;
    return {170.0 + m_random.below(1260),
            ceiling + (floorLevel - ceiling - 120) * depth + m_random.below(120)};
}

void Tank::swim(Specimen &fish, qreal seconds)
{
    const QPointF mouth = fish.at + QPointF(fish.facing * fish.length * 0.35, 0);
    std::erase_if(m_flakes,
                  [&](const QPointF &flake) { return distanceBetween(flake, mouth) < fish.length * 0.3; });
    const auto food = std::ranges::min_element(
        m_flakes, {}, [&](const QPointF &flake) { return distanceBetween(flake, mouth); });
    if (distanceBetween(fish.at, fish.goal) < 70)
        fish.goal = randomGoal(fish);

    QLineF heading(fish.at, food == m_flakes.end() ? fish.goal : *food);
    heading.setLength((105 - fish.length * 0.2) * (food == m_flakes.end() ? 1 : 2.4));
    fish.velocity += (QPointF(heading.dx(), heading.dy()) - fish.velocity) * std::min(1.0, 1.3 * seconds);
    fish.at += fish.velocity * seconds;
    fish.at.ry() = std::clamp(fish.at.y(), ceiling - 60, floorLevel + 30);
    fish.facing = std::clamp(fish.facing + std::copysign(4.5 * seconds, fish.velocity.x()), -1.0, 1.0);
    fish.stroke += seconds * (3 + distanceBetween({}, fish.velocity) / 16);
}

} // namespace parlour
