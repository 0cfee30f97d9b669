#pragma once

#include "games/studio/studio_game.h"
#include "play/model/engine.h"

namespace parlour {

/// A roll or a bank, on the Studio page or in a tournament.
struct Rolling {
    Q_DECLARE_TR_FUNCTIONS(Rolling)

public:
    /// Of the line-up, a turn needs only the seat that is up. That is seat 0 here.
    struct State {
        studio::Table table;
        studio::Seat seat;
    };

    struct Move {
        enum class Kind { Roll, Bank };

        Kind kind = Kind::Roll;

        bool operator==(const Move &) const = default;
    };
    using Event = studio::Step;

    static std::vector<Move> choices(const State &state, int seat);
    static QString refusal(const State &state, const Move &move);
    static Event apply(State &state, int seat, const Move &move, Random &draws);
    static void settle(storage::Action &action, const Seating &seating, const State &state,
                       const Event &step);

    static Move computerMove(const State &state);
};

} // namespace parlour
