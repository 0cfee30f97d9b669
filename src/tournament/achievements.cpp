#include "tournament/achievements.h"

#include <algorithm>

namespace parlour::tournament {
namespace {

/// Sharing first place with everyone is no win.
bool isWin(const Rank &rank)
{
    return rank.rank == 1 && rank.beaten > 0;
}

qint64 stagesWon(const Finish &finish)
{
    return std::ranges::count_if(finish.state.stages, [&](const Stage &stage) {
        const std::vector<Rank> ranks = ranksIn(stage);
        const auto own = std::ranges::find(ranks, finish.points.overall.entrant, &Rank::entrant);
        return own != ranks.end() && isWin(*own);
    });
}

// clang-format off
constexpr auto table = std::to_array<AchievementRule<Finish>>({
    {[](const Finish &) -> qint64 { return 1; },
     {"good-sport", 1, QT_TRANSLATE_NOOP("Achievements", "Good Sport"),
      QT_TRANSLATE_NOOP("Achievements", "Stay to the end of a tournament.")}},
    {[](const Finish &f) -> qint64 { return isWin(f.points.overall) ? f.points.overall.beaten : 0; },
     {"champion", 3, QT_TRANSLATE_NOOP("Achievements", "Champion"),
      QT_TRANSLATE_NOOP("Achievements", "Win a tournament ahead of three others or more.")}},
    {[](const Finish &f) -> qint64 {
         return isWin(f.points.overall) && f.state.entrants[f.points.overall.entrant].people.size() > 1; },
     {"team-spirit", 1, QT_TRANSLATE_NOOP("Achievements", "Team Spirit"),
      QT_TRANSLATE_NOOP("Achievements", "Win a tournament in a team.")}},
    {&stagesWon,
     {"triple-crown", 3, QT_TRANSLATE_NOOP("Achievements", "Triple Crown"),
      QT_TRANSLATE_NOOP("Achievements", "Win three stages of one tournament.")}},
});
// clang-format on

} // namespace

AchievementRules<Finish> achievements()
{
    return table;
}

} // namespace parlour::tournament
