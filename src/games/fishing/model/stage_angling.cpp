#include "games/fishing/model/stage_angling.h"

#include "games/fishing/store/angler_store.h"

namespace parlour {

using AnglerRules = StageOf<AnglerStage>;

void StageAngling::showTurn(const StageTurn &turn)
{
    const bool isSame = m_up && m_up->state == turn.state && m_state.fisher == turn.seats.front().player;
    m_up = turn;
    if (!isSame)
        begin(turn);
}

void StageAngling::showStep(const StageStep &step, const std::optional<StageTurn> &next)
{
    const AnglerStage::State after = AnglerRules::stateOf(step.turn);
    const AnglerStage::Event event = AnglerRules::eventOf(step);
    const StageSeat &seat = step.turn.seats.front();
    if (seat.isComputer && m_up)
        begin(*m_up);
    m_up = next;
    if (!after.isLineOut)
        tell(m_ending ? *m_ending : AnglerStage::reportOf(after, event, seat.player));
    else if (m_thrown && !seat.isComputer)
        m_thrown(after.outing, event.luck);
}

Result<> StageAngling::setUnhurried(bool isUnhurried)
{
    if (m_state.phase == Phase::Told && m_up)
        begin(*m_up);
    return m_state.fisher->id == computerEntrant ? Result<>() : Angling::setUnhurried(isUnhurried);
}

Result<> StageAngling::saveThrow(fishing::Outing /*outing*/, const Thrown &then)
{
    m_thrown = then;
    emit chosen(GameValue::of(AnglerStage::Move()));
    m_thrown = {};
    return {};
}

Result<> StageAngling::saveEnding(AnglerReport report)
{
    using Kind = AnglerStage::Move::Kind;
    m_ending = report;
    emit chosen(GameValue::of(report.isLanded() ? AnglerStage::Move{Kind::Land, *m_state.target}
                                                : AnglerStage::Move{Kind::Lose}));
    m_ending.reset();
    emit changed();
    return {};
}

Result<> StageAngling::goOn()
{
    if (m_up)
        begin(*m_up);
    return {};
}

void StageAngling::begin(const StageTurn &turn)
{
    AnglerStage::State state = AnglerRules::stateOf(turn);
    const StageSeat &seat = turn.seats.front();
    m_state.fisher = seat.player;
    m_state.isUnhurried = m_session.readOrReport(
        [&](storage::Transaction &tx) { return storage::takesTime(tx, seat.player.id); });
    if (state.isLineOut && seat.isComputer) // A robot is seen to aim until its cast has ended.
        state.outing.haul.pop_back();
    adopt(state.outing, state.isLineOut && !seat.isComputer);
}

} // namespace parlour
