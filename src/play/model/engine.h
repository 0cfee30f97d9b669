#pragma once

#include "play/store/action.h"

#include <concepts>

namespace parlour {

/// Whom a move counts for.
struct Seating {
    /// By seat. None for a guest or the computer, and for all in a match that is not to count.
    std::vector<std::optional<Player>> players;
    bool isComputersMove = false;
};

/// What a game says can be done. Whatever holds a match of it, be that its page or a tournament, plays each
/// move through playMove().
template <typename Rules>
concept GameRules =
    requires(typename Rules::State &state, const typename Rules::Move &move, int seat, Random &draws,
             storage::Action &action, const Seating &seating, const typename Rules::Event &event) {
        // The moves open to that seat: none, if it has nothing to decide.
        { Rules::choices(state, seat) } -> std::same_as<std::vector<typename Rules::Move>>;
        // Why another move is not allowed.
        { Rules::refusal(state, move) } -> std::same_as<QString>;
        // Makes one of the choices, and says what happened.
        { Rules::apply(state, seat, move, draws) } -> std::same_as<typename Rules::Event>;
        // Adds that to the ledger and to achievements.
        Rules::settle(action, seating, state, event);
    };

/// A holder numbers the turns that it opens, and a move names the one that it answers. Aborts unless that is
/// the open one, so that a stale or repeated move changes nothing.
template <typename TurnId>
void requireOpenTurn(const TurnId &answered, const TurnId &open)
{
    if (answered != open)
        storage::Transaction::abort(
            {QCoreApplication::translate("Engine", "That turn is over, so nothing was played.")});
}

/// Aborts, with the game's reason, unless the move is open to that seat.
template <GameRules Rules>
void requireChoice(const typename Rules::State &state, int seat, const typename Rules::Move &move)
{
    if (std::ranges::count(Rules::choices(state, seat), move) == 0)
        storage::Transaction::abort({Rules::refusal(state, move)});
}

/// The one way in which a move is checked, made, recorded and rewarded. The holder then saves the state.
template <GameRules Rules>
typename Rules::Event playMove(storage::Action &action, const Seating &seating, typename Rules::State &state,
                               int seat, const typename Rules::Move &move)
{
    requireChoice<Rules>(state, seat, move);
    typename Rules::Event event = Rules::apply(state, seat, move, action.random);
    Rules::settle(action, seating, state, event);
    return event;
}

} // namespace parlour
