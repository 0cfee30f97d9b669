#pragma once

#include "games/fishing/model/casting.h"
#include "play/model/stage.h"

namespace parlour {

/// Fishing's stage in a tournament.
struct Derby : Casting {
    Q_DECLARE_TR_FUNCTIONS(Derby)

public:
    /// An entrant's casts in this Derby alone.
    struct State : fishing::Fisher {
        fishing::Water water = fishing::Water::Lake; ///< The last that it fished.
    };

    /// Without its rules and its view.
    static StageGame game();

    static State deal(int /*level*/, Random & /*random*/) { return {}; }
    static bool isValid(const State &state) { return state.score >= 0 && state.casts >= 0; }
    static Event apply(State &state, int seat, const Move &move, Random &draws);
    static Move habit(const State &state) { return {state.water}; }
    static Move computerMove(const State &state, const StageTurn &turn, Random &random);
    static StageOutcome outcome(const State &state) { return {true, state.score}; }
    static QString words(const State &state, const Event &cast, const StageTurn &turn);

    static std::optional<CastNote> note(const State & /*state*/, const Event &cast,
                                        const Seating & /*seating*/)
    {
        return CastNote{cast.water, cast.caught.species};
    }

    /// Its total is the score in the Derby.
    static CastReport reportOf(const State &state, const Event &cast, const StageTurn &turn);
};

void describe(auto &field, Derby::State &state)
{
    field("score", state.score);
    field("casts", state.casts);
    field("water", state.water, fishing::Water::Sea);
}

} // namespace parlour
