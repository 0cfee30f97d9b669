#include "games/fishing/model/angling.h"

#include "games/fishing/store/angler_store.h"

namespace parlour {
namespace {

using namespace fishing;

/// A tap throws nothing, so that it costs no cast.
constexpr int shortestHold = 12;

} // namespace

Result<> Angling::setUnhurried(bool isUnhurried)
{
    if (!m_state.fisher)
        return Error{tr("Choose a fisher first.")};
    if (m_state.isLineOut())
        return Error{tr("Finish this cast first.")};
    auto saved = m_session.write([&, player = m_state.fisher->id](storage::Transaction &tx) {
        storage::setTakesTime(tx, player, isUnhurried);
    });
    if (saved) {
        m_state.isUnhurried = isUnhurried;
        if (m_state.phase == Phase::Aiming)
            adopt(m_state.outing);
        else
            emit changed();
    }
    return saved;
}

Result<> Angling::press()
{
    m_state.isHeld = true;
    switch (m_state.phase) {
    case Phase::Ashore:
    case Phase::Told: return goOn();
    case Phase::Aiming:
        if (m_state.isUnhurried)
            return throwTo(m_state.shoal[*m_state.target].distanceAt(m_state.clock));
        m_state.heldFor = 0;
        break;
    case Phase::Fishing:
        if (m_state.isUnhurried)
            m_state.line->beat(true);
        else if (!std::exchange(m_state.isPaused, false))
            m_state.line->strike();
        return followLine();
    case Phase::Unsaved: return followLine();
    }
    emit changed();
    return {};
}

Result<> Angling::release()
{
    m_state.isHeld = false;
    const std::optional<int> heldFor = std::exchange(m_state.heldFor, std::nullopt);
    if (!heldFor)
        return {};
    m_state.target.reset();
    if (*heldFor >= shortestHold)
        return throwTo(reachAfter(*heldFor));
    emit changed();
    return {};
}

Result<> Angling::pass()
{
    if (m_state.isUnhurried && m_state.phase == Phase::Fishing) {
        m_state.line->beat(false);
        return followLine();
    }
    if (m_state.isUnhurried && m_state.phase == Phase::Aiming) {
        m_state.target = (*m_state.target + 1) % static_cast<int>(m_state.shoal.size());
        emit changed();
    }
    return {};
}

Result<> Angling::advance(int steps)
{
    if (!m_state.isRunning())
        return {};
    if (m_state.phase == Phase::Fishing) {
        for (int step = 0; step < steps; ++step)
            m_state.line->step(m_state.isHeld);
        return followLine();
    }
    m_state.clock += steps;
    if (m_state.heldFor) {
        *m_state.heldFor += steps;
        m_state.target = shadowNear(m_state.shoal, m_state.clock, reachAfter(*m_state.heldFor));
    }
    emit changed();
    return {};
}

void Angling::pause()
{
    if (!m_state.isRunning())
        return;
    m_state.isHeld = false;
    if (m_state.phase == Phase::Fishing) {
        m_state.isPaused = true;
        ++m_state.pauses;
    } else {
        m_state.heldFor.reset();
        m_state.target.reset();
    }
    emit changed();
}

void Angling::adopt(std::optional<Outing> outing, bool isLineLost)
{
    m_state = {.fisher = m_state.fisher,
               .isUnhurried = m_state.isUnhurried,
               .nextWater = m_state.nextWater,
               .outing = std::move(outing)};
    if (m_state.outing) {
        m_state.phase = isLineLost || m_state.outing->isSpent() ? Phase::Unsaved : Phase::Aiming;
        m_state.shoal = m_state.outing->shoal();
        if (m_state.isUnhurried)
            m_state.target = 0;
    }
    emit changed();
}

Result<> Angling::throwTo(int reach)
{
    Outing thrown = *m_state.outing;
    thrown.isUnhurried = thrown.isUnhurried || m_state.isUnhurried;
    return saveThrow(thrown, [this, reach](const Outing &outing, const Random &luck) {
        m_state.outing = outing;
        m_state.phase = Phase::Fishing;
        m_state.target = shadowNear(m_state.shoal, m_state.clock, reach);
        m_state.line.emplace(
            reach, m_state.target ? std::optional(m_state.shoal[*m_state.target].fish) : std::nullopt, luck);
        if (m_state.isUnhurried)
            m_state.line->beat(false);
        emit changed();
    });
}

/// Ends the cast once its line is in, or was lost in a restart.
Result<> Angling::followLine()
{
    if (m_state.line && m_state.line->phase() != Line::Phase::Over) {
        emit changed();
        return {};
    }
    m_state.phase = Phase::Unsaved;
    AnglerReport report{*m_state.fisher, *m_state.outing};
    report.outing.isUnhurried = report.outing.isUnhurried || m_state.pauses > freePauses;
    if (m_state.line) {
        report.ending = m_state.line->ending();
        report.fish = m_state.line->fish();
    }
    if (report.isLanded())
        report.outing.haul.back() = report.fish->species;
    return saveEnding(report);
}

void Angling::tell(const AnglerReport &report)
{
    m_state.outing = report.outing.isSpent() ? std::nullopt : std::optional(report.outing);
    m_state.phase = Phase::Told;
    m_state.report = report;
    emit castEnded(report);
    emit changed();
}

} // namespace parlour
