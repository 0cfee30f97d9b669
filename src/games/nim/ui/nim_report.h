#pragma once

#include "games/nim/model/nim_match_model.h"
#include "kit/dialogs.h"

namespace parlour {

class EventLog;

/// Puts a game's sentences together for the page.
class NimReport {
    Q_DECLARE_TR_FUNCTIONS(NimReport)

public:
    /// The latest moves and whose turn it is, or the result and what can be learnt from it. The model must
    /// have a game.
    static QString message(const NimMatchModel &model);
    /// For a screen reader: the fresh moves and the score that the table shows and message() leaves out.
    static QString screenReaderExtras(const NimGame &game, int freshMoves);
    /// Adds the fresh moves, or writes the whole game anew where more than that has changed.
    static void log(EventLog &log, const NimGame &game, int freshMoves);

    static Confirmation givingUp(const NimGame &game);
    static Confirmation leavingChampionship(const NimGame &game);
};

} // namespace parlour
