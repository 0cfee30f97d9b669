#include "games/fishing/model/angler_model.h"

#include "games/fishing/achievements.h"
#include "games/fishing/store/angler_store.h"
#include "games/fishing/store/fishing_store.h"
#include "play/model/engine.h"
#include "players/store/player_store.h"

namespace parlour {
namespace {

using namespace fishing;
using storage::Transaction;

/// A tap throws nothing, so that it costs no cast.
constexpr int shortestHold = 12;

} // namespace

Ranking AnglerModel::ranking()
{
    return {outingKind};
}

AnglerModel::AnglerModel(MatchHost &host) : m_host(host)
{
    connect(&host.session(), &PlayerSession::currentPlayerChanged, this, &AnglerModel::reload);
    connect(&host.session(), &PlayerSession::playersChanged, this, &AnglerModel::reload);
    reload();
}

Result<> AnglerModel::start(Water water)
{
    if (!m_state.fisher)
        return Error{tr("Choose a fisher first.")};
    if (m_state.outing)
        return Error{tr("An outing is already under way. Finish it first.")};
    Outing outing;
    return play(
        [&](storage::Action &action) {
            outing = beginOuting(water, action.random);
            storage::saveOuting(action.tx, m_state.fisher->id, outing);
        },
        [&] { adopt(outing); });
}

Result<> AnglerModel::setUnhurried(bool isUnhurried)
{
    if (!m_state.fisher)
        return Error{tr("Choose a fisher first.")};
    if (m_state.isLineOut())
        return Error{tr("Finish this cast first.")};
    auto saved = m_host.session().write([&, player = m_state.fisher->id](Transaction &tx) {
        storage::setTakesTime(tx, player, isUnhurried);
    });
    if (saved) {
        m_state.isUnhurried = isUnhurried;
        if (m_state.phase == Phase::Aiming)
            adopt(m_state.outing);
        emit changed();
    }
    return saved;
}

Result<> AnglerModel::press()
{
    m_state.isHeld = true;
    switch (m_state.phase) {
    case Phase::Ashore: break;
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
    case Phase::Unsaved: return saveEnding();
    case Phase::Told: adopt(m_state.outing); break;
    }
    emit changed();
    return {};
}

Result<> AnglerModel::release()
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

Result<> AnglerModel::pass()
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

Result<> AnglerModel::advance(int steps)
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

void AnglerModel::pause()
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

void AnglerModel::reload()
{
    PlayerSession &session = m_host.session();
    const PlayerId player = idOf(session.currentPlayer()).value_or(PlayerId{});
    const auto [outing, isUnhurried] = session.readOrReport([&](Transaction &tx) {
        return std::pair(storage::outingUnderWay(tx, player), storage::takesTime(tx, player));
    });
    // A cast goes on through a change that does not concern it, such as another player's import.
    const bool isSame = idOf(m_state.fisher) == idOf(session.currentPlayer()) && outing == m_state.outing &&
                        isUnhurried == m_state.isUnhurried;
    m_state.fisher = session.currentPlayer();
    m_state.isUnhurried = isUnhurried;
    if (!isSame)
        adopt(outing);
    emit changed();
}

void AnglerModel::adopt(std::optional<Outing> outing)
{
    m_state = {.fisher = m_state.fisher, .isUnhurried = m_state.isUnhurried, .outing = std::move(outing)};
    if (!m_state.outing)
        return;
    m_state.phase = m_state.outing->isSpent() ? Phase::Unsaved : Phase::Aiming;
    m_state.shoal = m_state.outing->shoal();
    if (m_state.isUnhurried)
        m_state.target = 0;
}

Result<> AnglerModel::play(const std::function<void(storage::Action &)> &step,
                           const std::function<void()> &then)
{

    const auto turn = std::pair(idOf(m_state.fisher), m_state.outing);
    auto played = m_host.play(
        {storage::anglerGenerator, outingKind},
        [&](storage::Action &action) {
            const auto player = storage::currentPlayer(action.tx);
            requireOpenTurn(turn,
                            std::pair(idOf(player), player ? storage::outingUnderWay(action.tx, player->id)
                                                           : std::nullopt));
            step(action);
        },
        [&] {
            then();
            emit changed();
        });
    if (!played)
        emit changed();
    return played;
}

Result<> AnglerModel::throwTo(int reach)
{
    Outing outing = *m_state.outing;
    outing.isUnhurried = outing.isUnhurried || m_state.isUnhurried;
    Random luck;
    return play(
        [&](storage::Action &action) {
            luck = spendCast(outing, action.random);
            storage::saveOuting(action.tx, m_state.fisher->id, outing);
        },
        [&] {
            m_state.outing = outing;
            m_state.phase = Phase::Fishing;
            m_state.target = shadowNear(m_state.shoal, m_state.clock, reach);
            m_state.line.emplace(
                reach, m_state.target ? std::optional(m_state.shoal[*m_state.target].fish) : std::nullopt,
                luck);
            if (m_state.isUnhurried)
                m_state.line->beat(false);
        });
}

Result<> AnglerModel::followLine()
{
    if (m_state.line->phase() == Line::Phase::Over) {
        m_state.phase = Phase::Unsaved;
        return saveEnding();
    }
    emit changed();
    return {};
}

Result<> AnglerModel::saveEnding()
{
    AnglerReport report{*m_state.fisher, *m_state.outing};
    Outing &outing = report.outing;
    outing.isUnhurried = outing.isUnhurried || m_state.pauses > freePauses;
    if (m_state.line) {
        report.ending = m_state.line->ending();
        report.fish = m_state.line->fish();
    }
    return play(
        [&, player = report.fisher.id](storage::Action &action) {
            if (report.isLanded()) {
                outing.haul.back() = report.fish->species;
                report.weightFeat = storage::recordLanding(action, player, outing.water, *report.fish);
                storage::measureJournal(action, report.fisher);
            }
            if (outing.isSpent())
                report.outingFeat = storage::recordOuting(action, player, outing);
            else
                storage::saveOuting(action.tx, player, outing);
            action.measure(report.fisher, anglerAchievements(), report);
        },
        [&] {
            m_state.outing = outing.isSpent() ? std::nullopt : std::optional(outing);
            m_state.phase = Phase::Told;
            m_state.report = report;
            emit castEnded(report);
        });
}

} // namespace parlour
