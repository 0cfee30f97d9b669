#pragma once

#include "games/nim/model/taking.h"
#include "play/model/stage.h"

namespace parlour {

/// NIM's stage in a tournament.
struct NimStage : Taking {
    Q_DECLARE_TR_FUNCTIONS(NimStage)

public:
    /// A game between two people.
    struct State : nim::Match {
        State() { opponent = nim::Opponent::Person; }
    };

    /// Without its rules and its view.
    static StageGame game();

    static State deal(int level, Random &random);
    static bool isValid(const State &match);
    static Move computerMove(const State &match, const StageTurn &turn, Random &random);
    static StageOutcome outcome(const State &match);
    static QString words(const State &match, const Event &move, const StageTurn &turn);

    static std::optional<State> note(const State &match, const Event & /*move*/, const Seating & /*seating*/)
    {
        return match.isOver() ? std::optional(match) : std::nullopt;
    }

    static NimGame gameOf(const State &match, const StageTurn &turn);
};

namespace nim {

void describe(auto &field, Move &move)
{
    field("heap", move.heap);
    field("count", move.count);
}

} // namespace nim

void describe(auto &field, Taking::Move &move)
{
    field("kind", move.kind, Taking::Move::Kind::LetOtherStart); // Nobody gives up in a tournament.
    field("take", move.take);
}

void describe(auto &field, NimStage::State &match)
{
    field("heaps", match.start.heaps);
    field("limit", match.start.limit);
    field("first", match.first, nim::Side::Away);
    field("isTossOpen", match.isTossOpen);
    field("moves", match.moves);
}

} // namespace parlour
