#pragma once

#include "games/fishing/rules/fight.h"
#include "games/fishing/rules/outing.h"

namespace parlour::fishing {

/// One cast of Angler, from the throw until it ends: a pure function of its draws and of each step's input.
class Line {
public:
    enum class Phase { Flight, Still, Nibble, Dive, Fight, Over };

    Line(int reach, const std::optional<Fish> &fish, Random random);

    /// A fresh press. In the air it does nothing; on the water it hooks the fish or scares it off.
    void strike();
    void step(bool isHeld);
    /// Take my time: strikes or reels, or else waits or eases, until there is something new to tell.
    void beat(bool acts);

    Phase phase() const { return m_phase; }
    /// How far the phase has come, in thousandths. A fight has its own measures.
    int progress() const { return 1000 * m_steps / m_length; }
    int reach() const { return m_reach; }
    int nibbles() const { return m_nibbles; }
    /// The one that came to the bait, if any.
    const std::optional<Fish> &fish() const { return m_fish; }
    const std::optional<Fight> &fight() const { return m_fight; }
    /// Once it is over.
    Ending ending() const { return m_ending; }

    bool operator==(const Line &) const = default;

private:
    void begin(Phase phase, int length);
    void goOn();
    void end(Ending ending);

    int m_reach;
    std::optional<Fish> m_fish;
    Random m_random;
    int m_nibblesDue;
    int m_nibbles = 0;
    Phase m_phase = Phase::Flight;
    int m_steps = 0;
    int m_length = 70;
    std::optional<Fight> m_fight;
    Ending m_ending = Ending::NoBite;
};

} // namespace parlour::fishing
