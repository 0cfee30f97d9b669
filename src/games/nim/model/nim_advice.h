#pragma once

#include "games/nim/nim_game.h"

namespace parlour {

/// The sentences that teach NIM: hints, the coach and the review. All are plain text.
class NimAdvice {
    Q_DECLARE_TR_FUNCTIONS(NimAdvice)

public:
    static QString hint(const NimGame &game, nim::Move move);
    /// Whether the side to move can still win.
    static QString oddsText(const NimGame &game);
    /// What to aim for, in terms of the groups or binary columns that the coach draws.
    static QString idea(const nim::Position &position);
    /// Why a finished game was lost. Empty if the computer lost, or there is nothing to learn.
    static QString review(const NimGame &game);
};

} // namespace parlour
