#include "games/nim/rules/ladder.h"

#include <algorithm>
#include <numeric>

namespace parlour::nim {
namespace {

struct Range {
    int least = 0;
    int most = 0;

    int draw(Random &random) const { return least + random.below(most - least + 1); }
};

struct LevelKind {
    int heaps = 1;
    Range pieces; ///< Of each heap.
    Range limit;  ///< With none, a move may take a whole heap.
};

constexpr Range noLimit;

// clang-format off
constexpr std::array<LevelKind, ladderLevels> kinds{{
    {1, {4, 5}, {2, 2}},   {1, {5, 7}, {3, 3}},   {1, {7, 11}, {2, 2}},
    {1, {9, 11}, {3, 3}},  {1, {11, 19}, {4, 4}}, {1, {19, 27}, {3, 5}},

    {1, {8, 9}, {2, 2}},   {1, {10, 12}, {3, 3}}, {1, {11, 15}, {2, 2}},
    {1, {12, 20}, {4, 4}}, {1, {17, 24}, {3, 5}}, {1, {23, 32}, {4, 6}},

    {2, {4, 6}, noLimit},  {2, {4, 7}, noLimit},  {2, {5, 8}, noLimit},
    {2, {5, 9}, noLimit},  {2, {6, 11}, noLimit}, {2, {8, 13}, noLimit},

    {3, {1, 4}, noLimit},  {3, {2, 5}, noLimit},  {3, {3, 7}, noLimit},
    {4, {1, 6}, noLimit},  {4, {1, 7}, noLimit},  {4, {2, 7}, noLimit},

    {2, {5, 10}, {2, 2}},  {2, {4, 11}, {3, 3}},  {3, {3, 8}, {2, 2}},
    {3, {4, 11}, {3, 3}},  {4, {4, 11}, {3, 3}},  {4, {5, 13}, {4, 4}},
}};
// clang-format on

} // namespace

Ending endingOf(int level)
{
    return chapterOf(level) == 1 ? Ending::LastLoses : Ending::LastWins;
}

Position dealLevel(int level, Random &random)
{
    const LevelKind &kind = kinds.at(level - 1);
    for (;;) {
        Position table{.ending = endingOf(level)};
        // Equal heaps would cancel out, and leave a game of fewer.
        while (std::ssize(table.heaps) < kind.heaps) {
            if (const int pieces = kind.pieces.draw(random); std::ranges::count(table.heaps, pieces) == 0)
                table.heaps.push_back(pieces);
        }
        table.limit = kind.limit.most > 0 ? kind.limit.draw(random) : std::ranges::max(table.heaps);
        if (table.isWinning())
            return table;
    }
}

void Rung::deal(Random &random)
{
    match = Match::begin(dealLevel(level, random), Opponent::Perfect, Side::Home);
}

void Rung::countEnd()
{
    const bool hasWon = match.winner() == Side::Home;
    unaidedWins = hasWon && !match.isPractice() ? unaidedWins + 1 : 0;
    losses = hasWon ? 0 : losses + 1;
}

int Rung::stars() const
{
    return match.winner() == Side::Home ? std::min(1 + unaidedWins, maxStars) : 0;
}

int LadderStars::total() const
{
    return std::reduce(best.begin(), best.end());
}

int LadderStars::highestOpen() const
{
    int level = ladderLevels;
    while (level > 1 && on(level) == 0 && on(level - 1) == 0)
        --level;
    return level;
}

} // namespace parlour::nim
