#include "games/fishing/ui/tank.h"

#include "games/fishing/rules/habits.h"

#include <QLineF>

namespace parlour {
namespace {

using namespace fishing;

constexpr qreal ceiling = 190;
constexpr qreal floorLevel = 720;
constexpr int maxFlakes = 36;
constexpr qint64 maxOfAKind = 3;

/// Of those that keep company.
bool shoals(Species species)
{
    return habitsOf(species).shadow < 35;
}

qreal distanceBetween(const QPointF &one, const QPointF &other)
{
    return QLineF(one, other).length();
}

} // namespace

void Tank::stock(const JournalEntries &journal)
{
    std::vector<Dweller> before = std::exchange(m_dwellers, {});
    for (const Species species : everySpecies()) {
        const JournalEntry &entry = journal[species];
        for (qint64 number = std::min(entry.count, shoals(species) ? maxOfAKind : 1); number > 0; --number) {
            Dweller dweller{species};
            if (const auto known = std::ranges::find(before, species, &Dweller::species);
                known != before.end()) {
                dweller = *known;
                before.erase(known);
            } else {
                // The golden ratio spreads them evenly.
                dweller.at = {200 + 1200 * std::fmod(0.4 + static_cast<qreal>(m_dwellers.size()) * 0.618, 1),
                              haunt(dweller).y()};
                dweller.goal = haunt(dweller);
                dweller.facing = dweller.goal.x() < dweller.at.x() ? -1 : 1;
            }
            const int heft = entry.heaviest > 0 ? Fish{species, entry.heaviest}.heft() : 0;
            dweller.length = (62 + 1.9 * habitsOf(species).shadow) * (1 + std::clamp(heft, 0, 100) / 600.0);
            if (species == Species::GoldBoot) {
                dweller.length = 190;
                dweller.at = dweller.goal = {1010, 745};
                dweller.facing = 1;
            }
            m_dwellers.push_back(dweller);
        }
    }
    std::ranges::stable_sort(m_dwellers, std::greater(), &Dweller::length);
}

void Tank::feed()
{
    const int middle = 350 + m_random.below(900);
    for (int flake = 0; flake < 12 && std::ssize(m_flakes) < maxFlakes; ++flake)
        m_flakes.emplace_back(middle - 200 + m_random.below(400), 70 + m_random.below(110));
}

void Tank::advance(qreal seconds)
{
    m_age += seconds;
    for (QPointF &flake : m_flakes)
        flake += QPointF(14 * std::sin(flake.y() / 23), 48) * seconds;
    std::erase_if(m_flakes, [](const QPointF &flake) { return flake.y() > floorLevel + 60; });
    for (Dweller &dweller : m_dwellers) {
        if (dweller.species != Species::GoldBoot)
            swim(dweller, seconds);
    }
}

QPointF Tank::haunt(const Dweller &dweller)
{
    // Each species keeps near a depth of its own. Those that dig in when hooked live low.
    const auto &moves = habitsOf(dweller.species).moves;
    const qreal own = std::fmod(static_cast<int>(dweller.species) * 0.382, 1);
    const qreal depth = std::ranges::count(moves, Move::Sulk) > 0 ? 0.45 + 0.55 * own : 0.7 * own;
    return {170.0 + m_random.below(1260),
            ceiling + (floorLevel - ceiling - 120) * depth + m_random.below(120)};
}

void Tank::swim(Dweller &dweller, qreal seconds)
{
    const QPointF mouth = dweller.at + QPointF(dweller.facing * dweller.length * 0.35, 0);
    std::erase_if(m_flakes,
                  [&](const QPointF &flake) { return distanceBetween(flake, mouth) < dweller.length * 0.3; });
    const auto food = std::ranges::min_element(
        m_flakes, {}, [&](const QPointF &flake) { return distanceBetween(flake, mouth); });
    if (distanceBetween(dweller.at, dweller.goal) < 70)
        dweller.goal = haunt(dweller);

    QLineF heading(dweller.at, food == m_flakes.end() ? dweller.goal : *food);
    heading.setLength((105 - dweller.length * 0.2) * (food == m_flakes.end() ? 1 : 2.4));
    dweller.velocity +=
        (QPointF(heading.dx(), heading.dy()) - dweller.velocity) * std::min(1.0, 1.3 * seconds);
    dweller.at += dweller.velocity * seconds;
    dweller.at.ry() = std::clamp(dweller.at.y(), ceiling - 60, floorLevel + 30);
    dweller.facing =
        std::clamp(dweller.facing + std::copysign(4.5 * seconds, dweller.velocity.x()), -1.0, 1.0);
    dweller.stroke += seconds * (3 + distanceBetween({}, dweller.velocity) / 16);
}

} // namespace parlour
