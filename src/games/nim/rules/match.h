#pragma once

#include "base/rules/enum_array.h"
#include "games/nim/rules/opponent.h"

namespace parlour::nim {

/// Home is the person who set the game up. Away is the computer or the second player.
enum class Side { Home, Away };

constexpr Side other(Side side)
{
    return side == Side::Home ? Side::Away : Side::Home;
}

inline constexpr int championshipGames = 3;

struct Championship {
    int homeWins = 0;
    int awayWins = 0;

    int played() const { return homeWins + awayWins; }
    bool isOver() const { return played() == championshipGames; }
    Side champion() const { return homeWins > awayWins ? Side::Home : Side::Away; }
    bool operator==(const Championship &) const = default;
};

/// One game, as its start and the moves since. The sides alternate.
struct Match {
    Position start;
    Opponent opponent = Opponent::Classic;
    Side first = Side::Home;
    std::vector<Move> moves;
    std::vector<Move> takenBack; ///< Between two people: undone moves that may yet be repeated, in order.
    EnumArray<Side::Away, bool> helped; ///< By a hint, the coach or undo.
    bool isReplay = false;              ///< Played on from a review: it leaves the championship as it is.
    std::optional<Side> gaveUp;
    std::vector<Side> earlierWinners; ///< Of the championship's games before this one.
    bool inChampionship = false;
    bool isTossOpen = false; ///< The first side has won a toss, and may still let the other start.

    /// The wish for who starts is ignored against Classic, which takes the winning side.
    static Match begin(const Position &start, Opponent opponent, Side wishedFirst);

    /// Whether the start and each of the moves are allowed.
    bool isValid() const;
    int moveCount() const { return static_cast<int>(moves.size()); }
    Side sideOfMove(int index) const { return index % 2 == 0 ? first : other(first); }
    Side toMove() const { return sideOfMove(moveCount()); }
    Position positionBefore(int moveIndex) const;
    Position position() const { return positionBefore(moveCount()); }
    bool isPerson(Side side) const { return side == Side::Home || opponent == Opponent::Person; }
    std::optional<Side> winner() const;
    bool isOver() const { return winner().has_value(); }
    /// Whether leaving it would be giving up.
    bool isAtStake() const { return !moves.empty() && !isOver() && !isReplay; }

    /// Whether the game is left unranked if that side wins. Between two people only the winner's help counts,
    /// so that a loser cannot cancel a win.
    bool isPracticeIfWonBy(Side side) const
    {
        return isReplay || helped[isPerson(side) && isPerson(other(side)) ? side : Side::Home];
    }
    /// Until the end, as the side to move sees it.
    bool isPractice() const { return isPracticeIfWonBy(winner().value_or(toMove())); }

    /// The winners of the championship's games so far, this one included once it is over.
    std::vector<Side> championshipWinners() const;
    std::optional<Championship> championship() const;
    bool championshipGoesOn() const { return inChampionship && !championship()->isOver(); }
    bool endsChampionship() const { return inChampionship && !isReplay && championship()->isOver(); }

    /// The move must be allowed.
    void take(Move move);
    /// Goes back to before lastPersonMove(), which must exist. Between two people either may have asked for
    /// it, so it is help only for one who then plays differently.
    void takeBack();

    /// The index of the latest move that a person made: what undo goes back to.
    std::optional<int> lastPersonMove() const;
    /// The loser's last move from a position that could be won, if a person lost and made one.
    std::optional<int> decisiveMistake() const;
    /// How many of that side's turns offered both a move that wins and one that loses.
    int pitfallsOf(Side side) const;

    bool operator==(const Match &) const = default;
};

} // namespace parlour::nim
