#include "games/studio/model/rolling.h"

#include "games/studio/achievements.h"

namespace parlour {

std::vector<Rolling::Move> Rolling::choices(const State &state, int seat)
{
    if (seat != 0 || state.table.isOver())
        return {};
    if (state.table.haul.empty())
        return {{Move::Kind::Roll}};
    return {{Move::Kind::Roll}, {Move::Kind::Bank}};
}

QString Rolling::refusal(const State & /*state*/, const Move & /*move*/)
{
    return tr("There is nothing to bank yet. Roll first.");
}

Rolling::Event Rolling::apply(State &state, int /*seat*/, const Move &move, Random &draws)
{
    return move.kind == Move::Kind::Bank ? bank(state.table, state.seat)
                                         : roll(state.table, state.seat, draws);
}

void Rolling::settle(storage::Action &action, const Seating &seating, const State &state, const Event &step)
{
    // The computer's moves earn no achievements.
    if (const std::optional<Player> &player = seating.players.front(); player && !seating.isComputersMove)
        action.measure(*player, studio::achievements(), studio::Event{state.table.mode, state.seat, step});
}

Rolling::Move Rolling::computerMove(const State &state)
{
    return {state.table.computerWouldBank() ? Move::Kind::Bank : Move::Kind::Roll};
}

} // namespace parlour
