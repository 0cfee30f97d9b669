#pragma once

#include "games/nim/nim_game.h"

#include <QCoreApplication>

namespace parlour {

/// The sentences that report a game of NIM. All are plain text.
class NimText {
    Q_DECLARE_TR_FUNCTIONS(NimText)

public:
    static QString opponentName(nim::Opponent opponent);
    /// One sentence on how that opponent plays.
    static QString opponentNote(nim::Opponent opponent);
    static QString sideName(const NimGame &game, nim::Side side);
    /// The strongest opponent beaten, then wins and losses.
    static QString record(const Totals &totals);

    static QString title(const NimGame &game);
    /// The limit and the ending.
    static QString rules(const nim::Position &position);
    /// The size of each heap, for those who cannot see the table.
    static QString heaps(const nim::Position &position);
    /// Who starts.
    static QString opening(const NimGame &game);
    /// Who took how many in that move; how many that left; and both.
    static QString taking(const NimGame &game, int index);
    static QString leaving(const NimGame &game, int index);
    static QString move(const NimGame &game, int index);
    /// What the side to move may do.
    static QString choices(const nim::Position &position);
    /// Whose turn it is, or who has won.
    static QString state(const NimGame &game);
    /// Whether that move wins or loses.
    static QString verdict(const nim::Position &position, nim::Move move);
    /// Who gave up. The game must have ended that way.
    static QString givingUp(const NimGame &game);

    // The game must belong to a championship.
    static QString score(const NimGame &game);
    static QString champion(const NimGame &game);

    static QString startRefusal();
    static QString takeRefusal(const nim::Position &position, nim::Move move);
};

} // namespace parlour
