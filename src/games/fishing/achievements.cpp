#include "games/fishing/achievements.h"

#include <algorithm>

namespace parlour::fishing {
namespace {

qint64 speciesFrom(Water water, const JournalEntries &journal)
{
    return std::ranges::count_if(catchTable(water).subspan(1),
                                 [&](const Catch &line) { return journal[line.species].count > 0; });
}

qint64 watersCaughtIn(const JournalEntries &journal)
{
    return std::ranges::count_if(allWaters, [&](Water water) { return speciesFrom(water, journal) > 0; });
}

qint64 watersComplete(const JournalEntries &journal)
{
    return std::ranges::count_if(allWaters, [&](Water water) {
        return speciesFrom(water, journal) == std::ssize(catchTable(water)) - 1;
    });
}

qint64 fishLanded(const AnglerReport &report)
{
    return report.outing.casts() - std::ranges::count(report.outing.haul, Species::Nothing);
}

qint64 landedLegend(const AnglerReport &report)
{
    return report.isLanded() &&
           rarityOf(*findCatch(report.outing.water, report.fish->species)) == Rarity::Legendary;
}

/// How much of the run, from its start, the latest casts make.
template <Species... species>
qint64 runOf(const Fisher &fisher)
{
    constexpr std::array run{species...};
    static_assert(run.size() <= recentCastsKept);
    qint64 length = std::min(std::ssize(run), std::ssize(fisher.recent));
    while (!std::equal(run.begin(), run.begin() + length, fisher.recent.end() - length))
        --length;
    return length;
}

constexpr Species nothing = Species::Nothing;

// clang-format off
constexpr auto table = std::to_array<AchievementRule<Fisher>>({
    {[](const Fisher &f) -> qint64 { return f.recent.back() == Species::GoldBoot; },
     {"gold-boot", 1, QT_TRANSLATE_NOOP("Achievements", "Caught the Gold Boot"),
      QT_TRANSLATE_NOOP("Achievements", "Pull the Gold Boot out of the Lake with a lucky cast.")}},
    {&runOf<Species::Salmon, Species::Bluegill, Species::Bluegill>,
     {"one-fish-two-fish", 3, QT_TRANSLATE_NOOP("Achievements", "One Fish, Two Fish, Red Fish, Blue Fish"),
      QT_TRANSLATE_NOOP("Achievements", "Catch Salmon, Bluegill, Bluegill on three casts in a row.")}},
    {&runOf<nothing, nothing, nothing, nothing, nothing>,
     {"just-the-view", 5, QT_TRANSLATE_NOOP("Achievements", "Just Here for the View"),
      QT_TRANSLATE_NOOP("Achievements", "Catch nothing five times in a row.")}},
    {[](const Fisher &f) -> qint64 { return f.casts; },
     {"regular", 100, QT_TRANSLATE_NOOP("Achievements", "The Fish Know Your Name"),
      QT_TRANSLATE_NOOP("Achievements", "Cast 100 times.")}},
    {[](const Fisher &f) -> qint64 { return f.bestTrip.has_value(); },
     {"day-tripper", 1, QT_TRANSLATE_NOOP("Achievements", "A Grand Day Afloat"),
      QT_TRANSLATE_NOOP("Achievements", "Finish a trip.")}},
    {[](const Fisher &f) -> qint64 { return f.bestTrip.value_or(0); },
     {"big-haul", 5000, QT_TRANSLATE_NOOP("Achievements", "Low in the Water"),
      QT_TRANSLATE_NOOP("Achievements", "Finish a trip with 5,000 points or more.")}},
});

constexpr auto journalTable = std::to_array<AchievementRule<JournalEntries>>({
    {speciesIn,
     {"first-bite", 1, QT_TRANSLATE_NOOP("Achievements", "First Bite"),
      QT_TRANSLATE_NOOP("Achievements", "Catch anything at all.")}},
    {watersCaughtIn,
     {"three-waters", 3, QT_TRANSLATE_NOOP("Achievements", "Well Travelled"),
      QT_TRANSLATE_NOOP("Achievements", "Catch something in the Lake, the River and the Sea.")}},
    {[](const JournalEntries &j) { return j[Species::GiantSquid].count; },
     {"kraken", 1, QT_TRANSLATE_NOOP("Achievements", "A Bigger Boat, Please"),
      QT_TRANSLATE_NOOP("Achievements", "Land the Giant Squid.")}},
    {watersComplete,
     {"local-expert", 1, QT_TRANSLATE_NOOP("Achievements", "Local Expert"),
      QT_TRANSLATE_NOOP("Achievements", "Have everything from one water in your aquarium.")}},
    {speciesIn,
     {"full-tank", 10, QT_TRANSLATE_NOOP("Achievements", "Mind the Glass"),
      QT_TRANSLATE_NOOP("Achievements", "Have ten species in your aquarium.")}},
    {speciesIn,
     {"full-journal", static_cast<int>(lastSpecies), QT_TRANSLATE_NOOP("Achievements", "No Blank Pages"),
      QT_TRANSLATE_NOOP("Achievements", "Catch one of everything in the journal.")}},
});

constexpr auto anglerTable = std::to_array<AchievementRule<AnglerReport>>({
    {fishLanded,
     {"hooked", 1, QT_TRANSLATE_NOOP("Achievements", "Hooked"),
      QT_TRANSLATE_NOOP("Achievements", "Land a fish in Angler.")}},
    {fishLanded,
     {"ten-of-ten", castsPerOuting, QT_TRANSLATE_NOOP("Achievements", "None Got Away"),
      QT_TRANSLATE_NOOP("Achievements", "Land a fish with every cast of a trip.")}},
    {[](const AnglerReport &r) -> qint64 { return r.isLanded() && r.fish->heft() >= 80; },
     {"whopper", 1, QT_TRANSLATE_NOOP("Achievements", "It Was This Big"),
      QT_TRANSLATE_NOOP("Achievements", "Land a fish that is very heavy for its kind.")}},
    {landedLegend,
     {"legend", 1, QT_TRANSLATE_NOOP("Achievements", "A Fair Fight"),
      QT_TRANSLATE_NOOP("Achievements", "Land the Gold Boot or the Giant Squid in Angler.")}},
});
// clang-format on

} // namespace

AchievementRules<Fisher> achievements()
{
    return table;
}

AchievementRules<JournalEntries> journalAchievements()
{
    return journalTable;
}

AchievementRules<AnglerReport> anglerAchievements()
{
    return anglerTable;
}

std::vector<const Achievement *> allAchievements()
{
    std::vector<const Achievement *> all = achievementsIn(journalAchievements());
    std::ranges::copy(achievementsIn(achievements()), std::back_inserter(all));
    std::ranges::copy(achievementsIn(anglerAchievements()), std::back_inserter(all));
    return all;
}

} // namespace parlour::fishing
