#pragma once

#include "models/nim/nim_model.h"
#include "ui/kit/dialogs.h"

namespace parlour {

class EventLog;

/// Puts a game's sentences together for the page.
class NimReport {
    Q_DECLARE_TR_FUNCTIONS(NimReport)

public:
    /// The latest moves and whose turn it is, or the result and what can be learnt from it.
    static QString message(const NimModel &model);
    /// For a screen reader: the fresh moves and the score that the table shows and message() leaves out.
    static QString beyondMessage(const storage::NimGame &game, int freshMoves);
    /// Adds the fresh moves, or writes the whole game anew where more than that has changed.
    static void log(EventLog &log, const storage::NimGame &game, int freshMoves);

    static Confirmation givingUp(const storage::NimGame &game);
    static Confirmation leavingChampionship(const storage::NimGame &game);
};

} // namespace parlour
