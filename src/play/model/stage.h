#pragma once

#include "play/store/action.h"

namespace parlour {

class StageView;

/// What a game keeps in a tournament, in numbers that only it can read. They are stored. At first it is
/// empty.
using StageData = std::vector<int>;

/// The id of an entrant that is no player.
inline constexpr PlayerId computerEntrant{0};

/// An entrant, as a game sees it.
struct StageSeat {
    Player player; ///< Who plays for it now.
    bool isComputer = false;
    qint64 score = 0;
    StageData data; ///< It lasts for the stage.
};

/// One entrant's turn in a round, or a whole game between two.
struct StageTurn {
    std::vector<StageSeat> seats;
    StageData table; ///< It lasts for the turn.
    int level = 0;   ///< An index into StageGame::levels.
    // In rounds only.
    int turnsLeft = 0; ///< This one included.
    qint64 bestRival = 0;
};

/// A decision, in the game's own terms.
struct StageMove {
    int choice = 0;
    int amount = 0;
};

/// What a move did.
struct StageStep {
    StageTurn turn; ///< Afterwards.
    StageData event;
    QString words; ///< For screen readers.
    bool endsTurn = false;
    int winner = 0; ///< The seat that won a game between two.
};

/// What a game offers a tournament, which decides who plays when and keeps all state. A game's functions draw
/// only from the generator that they are handed, and leave the matches of its own page alone.
struct StageGame {
    enum class Shape { Rounds, Duels };
    /// The computer may stand in for a person, to finish a stage.
    enum class Hand { Own, StandIn };

    const char *key = ""; ///< It is stored, and heads the stage's column in `--export`.
    QString title;
    QString blurb;
    QString picture;
    Shape shape = Shape::Rounds;
    std::vector<int> lengths; ///< The numbers of rounds to choose from.
    int usualLength = 0;
    QStringList levels; ///< Optional.
    int secondsPerTurn = 0;
    qint64 startScore = 0;
    std::optional<ResultKind> kind; ///< What its moves may add to the ledger.
    QString allAtOnce;              ///< The button that plays the rest of a round by habit(), if it has one.

    void (*deal)(StageTurn &, Random &) = nullptr; ///< Optional. It lays the table for a new turn.
    int (*mover)(const StageTurn &) = nullptr;     ///< For duels: the seat that is to move.
    StageMove (*habit)(const StageTurn &) = nullptr;
    StageMove (*computerMove)(const StageTurn &, Random &) = nullptr;
    /// Aborts the action, with the reason, if the move is not allowed.
    StageStep (*play)(storage::Action &, StageTurn, StageMove, Hand) = nullptr;
    /// Whether it can read a turn that has been loaded.
    bool (*isValid)(const StageTurn &) = nullptr;
    StageView *(*makeView)() = nullptr;
};

} // namespace parlour
