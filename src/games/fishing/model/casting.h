#pragma once

#include "games/fishing/cast_record.h"
#include "play/model/engine.h"

namespace parlour {

/// A classic cast, on the Fishing page or in a Derby.
struct Casting {
    Q_DECLARE_TR_FUNCTIONS(Casting)

public:
    using State = fishing::Fisher;
    using Event = fishing::Cast;

    struct Move {
        fishing::Water water{};

        bool operator==(const Move &) const = default;
    };

    static std::vector<Move> choices(const State &fisher, int seat);
    static QString refusal(const State &fisher, const Move &move);
    static Event apply(State &fisher, int seat, const Move &move, Random &draws);
    static void settle(storage::Action &action, const Seating &seating, const State &fisher,
                       const Event &cast);
};

void describe(auto &field, Casting::Move &move)
{
    field("water", move.water, fishing::Water::Sea);
}

} // namespace parlour
