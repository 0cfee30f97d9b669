#pragma once

#include "games/fishing/rules/line.h"

#include <deque>
#include <functional>

/// Simulated players of Angler. Each says, step by step, whether the button is down.
namespace parlour::test {

using Hand = std::function<bool(const fishing::Signs &)>;

inline Hand holding()
{
    return [](const fishing::Signs &) { return true; };
}

/// About five uneven presses a second, down for that share of the time.
inline Hand mashing(int percentDown, Random random)
{
    return [=, isDown = false, left = 0](const fishing::Signs &) mutable {
        if (left-- == 0) {
            isDown = !isDown;
            left = (14 + random.below(13)) * (isDown ? percentDown : 100 - percentDown) / 100;
        }
        return isDown;
    };
}

/// Follows the advice that was shown so many steps ago.
inline Hand careful(int reaction)
{
    return [seen = std::deque<fishing::Signs>(reaction)](const fishing::Signs &signs) mutable {
        seen.push_back(signs);
        const bool reels = seen.front().callForReeling();
        seen.pop_front();
        return reels;
    };
}

/// Strikes that long after the dive begins, and fights with that hand.
inline fishing::Line fishedOut(fishing::Line line, int reaction, const Hand &hand)
{
    using Phase = fishing::Line::Phase;
    while (line.phase() < Phase::Dive)
        line.step(false);
    for (int step = 0; step < reaction; ++step)
        line.step(false);
    line.strike();
    while (line.phase() == Phase::Fight)
        line.step(hand(line.fight()->signs()));
    return line;
}

/// Whether to strike or reel at this beat of Take my time.
inline bool shouldAct(const fishing::Line &line)
{
    return line.fight() ? line.fight()->signs().callForReeling() : line.phase() == fishing::Line::Phase::Dive;
}

} // namespace parlour::test
