#include "games/nim/achievements.h"

#include <algorithm>

namespace parlour::nim {
namespace {

/// A table that is won in a move or two proves nothing.
bool isRealWin(const Finish &finish)
{
    constexpr int pitfallsNeeded = 3;
    return finish.match.winner() == finish.side && finish.match.pitfallsOf(finish.side) >= pitfallsNeeded;
}

qint64 beatComputer(const Finish &finish)
{
    return isRealWin(finish) && finish.match.opponent != Opponent::Person;
}

qint64 lostToClassic(const Finish &finish)
{
    return finish.match.opponent == Opponent::Classic && !finish.match.gaveUp &&
           finish.match.winner() != finish.side;
}

qint64 championshipWins(const Finish &finish)
{
    return !isRealWin(finish) ? 0 : std::ranges::count(finish.match.championshipWinners(), finish.side);
}

/// Of the levels up to that one.
qint64 wonUnaided(const Climb &climb, int last)
{
    return std::ranges::count_if(std::span(climb.stars.best).first(last),
                                 [](int stars) { return stars > 1; });
}

qint64 cameBack(const Climb &climb)
{
    return climb.lossesBefore >= lossesBeforeCoach && !climb.match.isPractice() &&
           isRealWin({climb.match, Side::Home});
}

// clang-format off
constexpr auto table = std::to_array<AchievementRule<Finish>>({
    {lostToClassic,
     {"lesson", 1, QT_TRANSLATE_NOOP("Achievements", "You Were Warned"),
      QT_TRANSLATE_NOOP("Achievements", "Play Classic to the end, and lose.")}},
    {beatComputer,
     {"first-win", 1, QT_TRANSLATE_NOOP("Achievements", "Mind over Machine"),
      QT_TRANSLATE_NOOP("Achievements", "Beat the computer in a ranked game of NIM.")}},
    {[](const Finish &f) -> qint64 { return beatComputer(f) && f.match.opponent == Opponent::Perfect; },
     {"out-thought", 1, QT_TRANSLATE_NOOP("Achievements", "Nobody’s Perfect"),
      QT_TRANSLATE_NOOP("Achievements", "Beat Perfect in a ranked game.")}},
    {championshipWins,
     {"clean-sweep", championshipGames, QT_TRANSLATE_NOOP("Achievements", "Clean Sweep"),
      QT_TRANSLATE_NOOP("Achievements", "Win all three games of a championship.")}},
    {[](const Finish &f) -> qint64 { return beatComputer(f) && f.match.start.ending == Ending::LastLoses; },
     {"after-you", 1, QT_TRANSLATE_NOOP("Achievements", "No, After You"),
      QT_TRANSLATE_NOOP("Achievements", "Beat the computer when the last piece loses.")}},
    {[](const Finish &f) -> qint64 { return beatComputer(f) * std::ssize(f.match.start.heaps); },
     {"seven-heaps", maxHeaps, QT_TRANSLATE_NOOP("Achievements", "Heaps of Fun"),
      QT_TRANSLATE_NOOP("Achievements", "Beat the computer in a game with seven heaps.")}},
});

constexpr auto ladderTable = std::to_array<AchievementRule<Climb>>({
    {[](const Climb &c) { return wonUnaided(c, levelsPerChapter); },
     {"first-rungs", levelsPerChapter, QT_TRANSLATE_NOOP("Achievements", "Off the Ground"),
      QT_TRANSLATE_NOOP("Achievements", "Win the first six levels of the Ladder without help.")}},
    {cameBack,
     {"comeback", 1, QT_TRANSLATE_NOOP("Achievements", "Back on Your Feet"),
      QT_TRANSLATE_NOOP("Achievements", "Lose a level twice in a row, then win it without help.")}},
    {[](const Climb &c) { return wonUnaided(c, ladderLevels); },
     {"summit", ladderLevels, QT_TRANSLATE_NOOP("Achievements", "Top of the Ladder"),
      QT_TRANSLATE_NOOP("Achievements", "Win all 30 levels of the Ladder without help.")}},
    {[](const Climb &c) -> qint64 { return c.stars.total(); },
     {"all-stars", allStars, QT_TRANSLATE_NOOP("Achievements", "A Sky Full of Stars"),
      QT_TRANSLATE_NOOP("Achievements", "Earn all 90 stars of the Ladder.")}},
});
// clang-format on

} // namespace

AchievementRules<Finish> achievements()
{
    return table;
}

AchievementRules<Climb> ladderAchievements()
{
    return ladderTable;
}

} // namespace parlour::nim
