#include "games/fishing/rules/fight.h"

#include <algorithm>

namespace parlour::fishing {
namespace {

/// What one step adds to the tension, and how much line it wins.
struct Effect {
    int tension;
    int gain;
};

struct Effects {
    Effect reeling;
    Effect easing;
    int minTension; ///< A fish that pulls keeps the line taut by itself.
};

constexpr int restingGain = 10;
constexpr EnumArray<Move::Charge, Effects> effects{{{
    {{34, restingGain}, {-60, 0}, 0}, // Rest
    {{200, 0}, {-30, -4}, 3000},      // Run
    {{340, 0}, {-30, -2}, 3000},      // Leap
    {{64, 8}, {-60, 0}, 0},           // Sulk
    {{-12, 16}, {-150, 0}, 0},        // Charge
}}};

constexpr int reeledTension = 2600; ///< Reeling soon takes up any slack.
constexpr int leapLength = 70;
constexpr int maxSlackness = 130;
constexpr int firstRest = 80; ///< On top of the usual one.

} // namespace

bool Signs::callForReeling() const
{
    if (move == Move::Run || move == Move::Leap)
        return false;
    return strain != Strain::Tight || (move == Move::Charge && !isComing);
}

Fight::Fight(const Fish &fish, Random random)
    : m_habits(habitsOf(fish.species)),
      m_random(random),
      m_lineAtStrike(m_habits.haul * restingGain * (95 + fish.heft() / 7) / 100),
      m_lineOut(m_lineAtStrike)
{
    begin(Spell::Rest);
    m_spellLength += firstRest;
}

void Fight::step(bool isReeling)
{
    if (m_ending)
        return;
    ++m_steps;
    pull(isReeling);
    m_ending = judge();
    if (m_ending || ++m_spellSteps < m_spellLength)
        return;
    if (m_spell == Spell::Move)
        ++m_movesMade;
    begin(m_spell == Spell::Rest ? Spell::Warning : m_spell == Spell::Warning ? Spell::Move : Spell::Rest);
}

Signs Fight::signs() const
{
    return {m_spell == Spell::Rest ? Move::Rest : move(), m_spell == Spell::Warning,
            m_tension < slackTension   ? Strain::Slack
            : m_tension < tightTension ? Strain::Good
                                       : Strain::Tight};
}

Move Fight::move() const
{
    return m_habits.moves[m_movesMade % std::ssize(m_habits.moves)];
}

void Fight::begin(Spell spell)
{
    m_spell = spell;
    m_spellSteps = 0;
    if (spell == Spell::Rest) // Too uneven to be learnt by heart.
        m_spellLength = m_habits.rest * (50 + m_random.below(101)) / 100;
    else if (spell == Spell::Warning)
        m_spellLength = m_habits.warning;
    else
        m_spellLength = move() == Move::Leap ? leapLength : m_habits.burst * (80 + m_random.below(41)) / 100;
}

void Fight::pull(bool isReeling)
{
    const Move present = m_spell == Spell::Move ? move() : Move::Rest;
    auto [tension, gain] = isReeling ? effects[present].reeling : effects[present].easing;
    if (tension > 0)
        tension = tension * m_habits.pull / 100;
    // The fish is taken by surprise, and has its full strength only after the shortest fight.
    tension = tension * std::min(m_steps, shortestFight) / shortestFight;
    const int least = isReeling ? reeledTension : effects[present].minTension;
    m_tension = std::clamp(m_tension + tension, std::min(least, m_tension + 100), breakingTension);
    m_lineOut = std::clamp(m_lineOut - gain, 0, m_lineAtStrike * 11 / 10);
    const int slackening = m_tension >= slackTension ? -1 : present == Move::Charge ? 3 : 1;
    m_slackness = std::max(0, m_slackness + slackening);
}

std::optional<Ending> Fight::judge() const
{
    if (m_steps < shortestFight)
        return std::nullopt;
    if (m_lineOut == 0)
        return Ending::Landed;
    if (m_tension == breakingTension)
        return Ending::Snapped;
    if (m_slackness >= maxSlackness)
        return Ending::Slipped;
    return m_steps == longestFight ? std::optional(Ending::WorkedLoose) : std::nullopt;
}

} // namespace parlour::fishing
