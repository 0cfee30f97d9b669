#include "games/fishing/model/angler_model.h"

#include "games/fishing/store/angler_store.h"
#include "play/model/engine.h"
#include "players/store/player_store.h"

namespace parlour {

using namespace fishing;
using storage::Transaction;

AnglerModel::AnglerModel(MatchHost &host) : Angling(host.session()), m_host(host)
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
        return Error{tr("A trip is already under way. Finish it first.")};
    Outing outing;
    return play(
        [&](storage::Action &action) {
            outing = beginOuting(water, action.random);
            storage::saveOuting(action.tx, m_state.fisher->id, outing);
        },
        [&] { adopt(outing); });
}

void AnglerModel::setNextWater(Water water)
{
    m_state.nextWater = water;
    if (!m_state.outing && (!m_state.report || m_state.report->outing.water != water))
        adopt(std::nullopt);
}

Result<> AnglerModel::goOn()
{
    if (!m_state.outing)
        return start(m_state.nextWater);
    adopt(m_state.outing);
    return {};
}

void AnglerModel::reload()
{
    const PlayerId player = idOf(m_session.currentPlayer()).value_or(PlayerId{});
    const auto [outing, isUnhurried] = m_session.readOrReport([&](Transaction &tx) {
        return std::pair(storage::outingUnderWay(tx, player), storage::takesTime(tx, player));
    });
    // A cast goes on through a change that does not concern it, such as another player's import.
    const bool isSame = idOf(m_state.fisher) == idOf(m_session.currentPlayer()) && outing == m_state.outing &&
                        isUnhurried == m_state.isUnhurried;
    m_state.fisher = m_session.currentPlayer();
    m_state.isUnhurried = isUnhurried;
    if (isSame)
        emit changed();
    else
        adopt(outing);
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
        then);
    if (!played)
        emit changed();
    return played;
}

Result<> AnglerModel::saveThrow(Outing outing, const Thrown &then)
{
    Random luck;
    return play(
        [&](storage::Action &action) {
            luck = spendCast(outing, action.random);
            storage::saveOuting(action.tx, m_state.fisher->id, outing);
        },
        [&] { then(outing, luck); });
}

Result<> AnglerModel::saveEnding(AnglerReport report)
{
    return play(
        [&](storage::Action &action) {
            storage::recordEnding(action, report);
            if (report.outing.isSpent())
                storage::recordOuting(action, report);
            else
                storage::saveOuting(action.tx, report.fisher.id, report.outing);
        },
        [&] { tell(report); });
}

} // namespace parlour
