#include "games/studio/achievements.h"

#include <algorithm>

namespace parlour::studio {
namespace {

template <Mode mode>
qint64 wonAt(const Event &event)
{
    return event.rank == 1 && event.mode == mode;
}

// clang-format off
constexpr auto table = std::to_array<AchievementRule<Event>>({
    {[](const Event &e) -> qint64 { return e.rank > 0; },
     {"wrap", 1, QT_TRANSLATE_NOOP("Achievements", "That’s a Wrap"),
      QT_TRANSLATE_NOOP("Achievements", "Finish a studio game.")}},
    {&wonAt<Mode::Classic>,
     {"studio-star", 1, QT_TRANSLATE_NOOP("Achievements", "Studio Star"),
      QT_TRANSLATE_NOOP("Achievements", "Win a dice race in the studio.")}},
    {[](const Event &e) -> qint64 { return e.rank == 1 && !e.seat.isStrong(); },
     {"wimpy-winner", 1, QT_TRANSLATE_NOOP("Achievements", "Wimpy but Wealthy"),
      QT_TRANSLATE_NOOP("Achievements", "Win a studio game with health under 100."),
      QT_TRANSLATE_NOOP("Achievements", "Tired but Wealthy")}},
    {[](const Event &e) -> qint64 { return e.rank > 0 ? std::ssize(e.seat.foundOrder) : 0; },
     {"full-set", 6, QT_TRANSLATE_NOOP("Achievements", "Bulging Pockets"),
      QT_TRANSLATE_NOOP("Achievements", "Finish a studio game with all six kinds of treasure.")}},
    {[](const Event &e) -> qint64 { return e.rank > 0 && e.seat.health < 0; },
     {"below-zero", 1, QT_TRANSLATE_NOOP("Achievements", "Only a Scratch"),
      QT_TRANSLATE_NOOP("Achievements", "Finish a studio game with health below zero.")}},
    {[](const Event &e) -> qint64 { return e.step.isBank() ? e.step.haulSize : 0; },
     {"steel-nerves", 5, QT_TRANSLATE_NOOP("Achievements", "Nerves of Steel"),
      QT_TRANSLATE_NOOP("Achievements", "Bank five treasures in one Daredevil turn.")}},
    {[](const Event &e) -> qint64 { return e.step.isBust() ? e.step.haul : 0; },
     {"easy-go", 500, QT_TRANSLATE_NOOP("Achievements", "Easy Come, Easy Go"),
      QT_TRANSLATE_NOOP("Achievements", "Lose 500 points or more at once in Daredevil.")}},
    {&wonAt<Mode::Daredevil>,
     {"top-daredevil", 1, QT_TRANSLATE_NOOP("Achievements", "Top Daredevil"),
      QT_TRANSLATE_NOOP("Achievements", "Win a Daredevil match.")}},
});
// clang-format on

} // namespace

AchievementRules<Event> achievements()
{
    return table;
}

} // namespace parlour::studio
