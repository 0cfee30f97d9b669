#pragma once

#include "games/fishing/angler_state.h"
#include "play/model/stage.h"

namespace parlour {

/// Angler as a stage. A turn is one cast, of two moves: the throw, and how it ended. The fight between them
/// is played in real time by StageAngling.
struct AnglerStage {
    Q_DECLARE_TR_FUNCTIONS(AnglerStage)

public:
    static constexpr int casts = 3;

    struct State {
        fishing::Outing outing{.length = casts};
        bool isLineOut = false;
    };

    struct Move {
        enum class Kind { Throw, Lose, Land };

        Kind kind = Kind::Throw;
        int shadow = 0; ///< The one that was landed.

        bool operator==(const Move &) const = default;
    };

    struct Event {
        Random luck; ///< Of a throw.
        std::optional<fishing::Fish> landed;
    };

    /// Without its rules and its view.
    static StageGame game();

    static std::vector<Move> choices(const State &state, int seat);
    static QString refusal(const State &state, const Move &move);
    static Event apply(State &state, int seat, const Move &move, Random &draws);
    static void settle(storage::Action &action, const Seating &seating, const State &state,
                       const Event &event);

    /// The level is the water.
    static State deal(int level, Random &random);
    static bool isValid(const State &state);
    static Move computerMove(const State &state, const StageTurn &turn, Random &random);
    static StageOutcome outcome(const State &state) { return {!state.isLineOut, state.outing.score()}; }
    static QString words(const State &state, const Event &event, const StageTurn &turn);

    /// Of a cast that has ended. It does not know how a fish was lost.
    static AnglerReport reportOf(const State &state, const Event &event, const Player &fisher);
};

void describe(auto &field, AnglerStage::Move &move)
{
    field("kind", move.kind, AnglerStage::Move::Kind::Land);
    field("shadow", move.shadow);
}

void describe(auto &field, AnglerStage::State &state)
{
    field("water", state.outing.water, fishing::Water::Sea);
    field("haul", state.outing.haul, fishing::lastSpecies);
    field("shoal", state.outing.shoalSeed);
    field("isLineOut", state.isLineOut);
}

} // namespace parlour
