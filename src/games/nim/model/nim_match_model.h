#pragma once

#include "games/nim/model/taking.h"
#include "play/model/match_host.h"

namespace parlour {

/// A game of NIM on a table, and what a person can do in it, in any mode. The computer's reply is part of the
/// action that it answers, so between actions a game is either over or waiting for a person, unless its table
/// is only laid.
class NimMatchModel : public QObject {
    Q_OBJECT

public:
    /// Empty while the table is.
    const std::optional<NimGame> &game() const { return m_game; }
    bool isPlaying() const;
    /// Whether there is a game that can be given up, and that only its end gets rid of.
    virtual bool isAtStake() const = 0;
    bool canUndo() const;
    /// Between two people, each calls the coach for their own turns.
    bool isCoaching() const { return m_coached[sideAtKeyboard()]; }

    Result<> take(nim::Move move);
    Result<> giveUp();

    // Each of these is help; see nim::Match::isPracticeIfWonBy().
    Result<nim::Move> hint();
    Result<> undo();
    Result<> setCoaching(bool coaching);

signals:
    /// The last `freshMoves` moves of the game have just been made.
    void changed(int freshMoves);

protected:
    /// Returns the person's move, or else changes the match in a way that is no move.
    using Step = std::function<std::optional<Taking::Move>(nim::Match &)>;
    using Coached = EnumArray<nim::Side::Away, bool>;

    /// Aborts unless the stored game is in progress, and is the one that was on show at the press.
    static void requireShown(const std::optional<NimGame> &shown, const nim::Match *stored);

    /// One action: applies the step to the stored game, lets the computer answer, saves, and calls adopt().
    virtual Result<> play(const Step &step) = 0;
    void adopt(std::optional<NimGame> game, int freshMoves);

    const Coached &coached() const { return m_coached; }
    /// Whoever is coached must have been marked as helped in the game that is adopted next.
    void setCoached(const Coached &coached) { m_coached = coached; }

private:
    nim::Side sideAtKeyboard() const;

    std::optional<NimGame> m_game;
    Coached m_coached;
};

} // namespace parlour
