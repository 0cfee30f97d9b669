#pragma once

#include "games/studio/model/rolling.h"
#include "play/model/stage.h"
#include "players/member.h"

namespace parlour {

/// A haul that a person banked or lost.
struct HaulNote {
    int points = 0;
    bool isBanked = false;

    static std::optional<HaulNote> of(const studio::Step &step)
    {
        return step.isBank() || step.isBust() ? std::optional(HaulNote{step.haul, step.isBank()})
                                              : std::nullopt;
    }
};

void describe(auto &field, HaulNote &note)
{
    field("points", note.points);
    field("isBanked", note.isBanked);
}

/// The studio's stage in a tournament. Its matches are not ranked on the studio's boards.
struct DaredevilStage : Rolling {
    Q_DECLARE_TR_FUNCTIONS(DaredevilStage)

public:
    /// An entrant at a table of its own. The tournament counts the rounds.
    struct State : Rolling::State {
        State() : Rolling::State{{studio::Mode::Daredevil, 1}, {.health = defaultHealth}} {}
    };

    /// Without its rules and its view.
    static StageGame game();

    static State deal(int /*level*/, Random & /*random*/) { return {}; }
    static bool isValid(const State &state) { return state.seat.isValid(); }
    /// Together, a round opens with one treasure for all, and everyone stands until they bank.
    static void join(State &state, const std::optional<State> &other, Random &random);
    static Move habit(const State & /*state*/) { return {Move::Kind::Roll}; }
    static Move computerMove(const State &state, const StageTurn & /*turn*/, Random & /*random*/)
    {
        return Rolling::computerMove(state);
    }
    static StageOutcome outcome(const State &state)
    {
        return {state.table.haul.empty(), state.seat.score().halves / 2};
    }
    static std::optional<HaulNote> note(const State & /*state*/, const Event &step, const Seating &seating)
    {
        return seating.isComputersMove ? std::nullopt : HaulNote::of(step);
    }
    static QString words(const State &state, const Event &step, const StageTurn &turn);
};

void describe(auto &field, Rolling::Move &move)
{
    field("kind", move.kind, Rolling::Move::Kind::Bank);
}

void describe(auto &field, DaredevilStage::State &state)
{
    field("health", state.seat.health);
    field("finds", state.seat.finds.values);
    field("foundOrder", state.seat.foundOrder, studio::Treasure::Crowbar);
    field("haul", state.table.haul, studio::Treasure::Crowbar);
}

} // namespace parlour
