#pragma once

#include "games/nim/rules/match.h"

#include <array>

namespace parlour::nim {

// Levels count from 1, and chapters from 0.
inline constexpr int ladderChapters = 5;
inline constexpr int levelsPerChapter = 6;
inline constexpr int ladderLevels = ladderChapters * levelsPerChapter;
inline constexpr int maxStars = 3;
inline constexpr int allStars = ladderLevels * maxStars;
inline constexpr int lossesBeforeCoach = 2;

constexpr int chapterOf(int level)
{
    return (level - 1) / levelsPerChapter;
}

constexpr bool opensChapter(int level)
{
    return (level - 1) % levelsPerChapter == 0;
}

Ending endingOf(int level);
/// A table of the level's kind, which the side to move can win.
Position dealLevel(int level, Random &random);

/// One player's latest try at a level. Only its end makes way for another, so no loss can be dodged.
struct Rung {
    int level = 1;
    Match match;
    // In a row on this level, with the match once it is over.
    int unaidedWins = 0;
    int losses = 0;

    /// The person starts.
    void deal(Random &random);
    /// To be called once, when the match has ended.
    void countEnd();
    /// What the match has earned.
    int stars() const;
    bool offersCoach() const { return match.isOver() && losses >= lossesBeforeCoach; }

    bool operator==(const Rung &) const = default;
};

/// The most stars that one player has earned on each level.
struct LadderStars {
    std::array<int, ladderLevels> best{};

    int on(int level) const { return best.at(level - 1); }
    int total() const;
    int highestOpen() const;

    bool operator==(const LadderStars &) const = default;
};

} // namespace parlour::nim
