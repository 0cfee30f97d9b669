#pragma once

#include "games/nim/nim_game.h"

#include <QCoreApplication>

namespace parlour {

/// What the table says: how the game stands, hints, the coach and the review. All of it is plain text.
class NimAdvice {
    Q_DECLARE_TR_FUNCTIONS(NimAdvice)

public:
    /// The latest move and whose turn it is, or the result and what can be learnt from it.
    static QString message(const NimGame &game, bool withCoach);
    static QString hint(const NimGame &game, nim::Move move);
    /// Why a finished game was lost. Empty if the computer lost, or there is nothing to learn.
    static QString review(const NimGame &game);

private:
    static QStringList onTurn(const NimGame &game, bool withCoach);
    /// Whether the side to move can still win.
    static QString oddsText(const NimGame &game);
    /// What to aim for, in terms of the groups or binary columns that the coach draws.
    static QString idea(const nim::Position &position);
};

} // namespace parlour
