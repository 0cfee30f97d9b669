#include "games/fishing/rules/line.h"

namespace parlour::fishing {
namespace {

constexpr int nibbleLength = 28;
constexpr int longestBeat = 120;

} // namespace

Line::Line(int reach, const std::optional<Fish> &fish, Random random)
    : m_reach(reach), m_fish(fish), m_random(random), m_nibblesDue(1 + m_random.below(3))
{
}

void Line::strike()
{
    if (m_phase == Phase::Dive) {
        m_fight.emplace(*m_fish, m_random);
        begin(Phase::Fight, 1);
    } else if (m_phase == Phase::Still || m_phase == Phase::Nibble) {
        end(m_fish ? Ending::TooEarly : Ending::NoBite);
    }
}

void Line::step(bool isHeld)
{
    if (m_phase == Phase::Fight) {
        m_fight->step(isHeld);
        if (const auto ending = m_fight->ending())
            end(*ending);
    } else if (m_phase != Phase::Over && ++m_steps == m_length) {
        goOn();
    }
}

void Line::beat(bool acts)
{
    if (m_phase == Phase::Fight) {
        const Signs before = m_fight->signs();
        // A line that is already tight or slack gets a shorter beat, so that it is mended in time, and no
        // more.
        const bool isMending = before.strain == (acts ? Strain::Slack : Strain::Tight);
        const int length = longestBeat / (before.strain == Strain::Good ? 1 : isMending ? 2 : 4);
        const auto isNews = [&](const Signs &now) {
            return now.move != before.move || now.isComing != before.isComing ||
                   (now.strain != before.strain && now.strain != Strain::Good);
        };
        for (int done = 0; done < length && m_phase == Phase::Fight && !isNews(m_fight->signs()); ++done)
            step(acts);
    } else if (acts) {
        strike();
    } else {
        do {
            step(false);
        } while (m_phase != Phase::Over && (m_steps > 0 || m_phase == Phase::Still));
    }
}

void Line::begin(Phase phase, int length)
{
    m_phase = phase;
    m_steps = 0;
    m_length = length;
}

void Line::goOn()
{
    if (m_phase == Phase::Dive) {
        end(Ending::TooLate);
    } else if (m_phase != Phase::Still) {
        begin(Phase::Still, (m_nibbles == 0 ? 80 : 35) + m_random.below(70));
    } else if (!m_fish) {
        end(Ending::NoBite);
    } else if (m_nibbles < m_nibblesDue) {
        ++m_nibbles;
        begin(Phase::Nibble, nibbleLength);
    } else {
        begin(Phase::Dive, habitsOf(m_fish->species).dive);
    }
}

void Line::end(Ending ending)
{
    m_ending = ending;
    begin(Phase::Over, 1);
}

} // namespace parlour::fishing
