#pragma once

#include <optional>
#include <vector>

namespace parlour::nim {

inline constexpr int maxPieces = 1000; ///< In one heap, and also in one move.
inline constexpr int maxHeaps = 7;

enum class Ending { LastWins, LastLoses };

struct Move {
    int heap = 0;
    int count = 0;

    bool operator==(const Move &) const = default;
};

/// The pieces on the table, and the rules by which they are taken.
struct Position {
    std::vector<int> heaps;
    int limit = 1;
    Ending ending = Ending::LastWins;

    /// Whether a game may start from here.
    bool isValidStart() const;
    int piecesLeft() const;
    bool isOver() const { return piecesLeft() == 0; }
    /// Whether some heap is too large to be taken in one move.
    bool isLimited() const;
    /// The most that one move may take from that heap: 0 when it is empty or does not exist.
    int maxFrom(int heap) const;
    bool allows(Move move) const { return move.count >= 1 && move.count <= maxFrom(move.heap); }
    std::vector<Move> moves() const;
    /// The move must be allowed.
    Position after(Move move) const;

    /// What is left of a heap beside its whole groups of limit + 1. Only that decides the game.
    int remainder(int heap) const { return heaps[heap] % (limit + 1); }
    /// The remainders added in binary without carry.
    int nimSum() const;
    /// Whether no remainder is above 1, which is where misère play departs from normal play.
    bool isDownToSingles() const;
    /// Whether the side to move wins with best play, or has won already.
    bool isWinning() const;
    /// The first move that leaves the other side lost, if there is one.
    std::optional<Move> winningMove() const;

    bool operator==(const Position &) const = default;
};

} // namespace parlour::nim
