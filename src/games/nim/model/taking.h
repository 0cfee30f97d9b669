#pragma once

#include "games/nim/nim_game.h"
#include "play/model/engine.h"

namespace parlour {

/// A game of NIM, on its page or in a tournament. A seat is a nim::Side.
struct Taking {
    Q_DECLARE_TR_FUNCTIONS(Taking)

public:
    using State = nim::Match;

    struct Move {
        enum class Kind { Take, LetOtherStart, GiveUp };

        Kind kind = Kind::Take;
        nim::Move take;

        static Move of(nim::Move take) { return {Kind::Take, take}; }
        bool operator==(const Move &) const = default;
    };
    using Event = Move;

    static std::vector<Move> choices(const State &match, int seat);
    static QString refusal(const State &match, const Move &move);
    static Event apply(State &match, int seat, const Move &move, Random &draws);
    static void settle(storage::Action &action, const Seating &seating, const State &match,
                       const Event &move);
};

/// The same game on the Ladder, where a win is worth stars.
struct Climbing {
    using State = nim::Rung;
    using Move = Taking::Move;

    struct Event {
        int lossesBefore = 0;
    };

    static std::vector<Move> choices(const State &rung, int seat)
    {
        return Taking::choices(rung.match, seat);
    }
    static QString refusal(const State &rung, const Move &move) { return Taking::refusal(rung.match, move); }
    static Event apply(State &rung, int seat, const Move &move, Random &draws);
    static void settle(storage::Action &action, const Seating &seating, const State &rung,
                       const Event &event);
};

} // namespace parlour
