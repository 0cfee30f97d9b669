#pragma once

#include "games/nim/nim_game.h"
#include "games/nim/ui/table_layout.h"

#include <QRgb>

class QPainter;

/// Paints the NIM table, in layers from the felt up.
namespace parlour::nim {

inline constexpr QRgb feltInk = 0xFFF6E5;
inline constexpr QRgb highlight = 0xFFD66B;
inline constexpr QRgb deepInk = 0x1F2A40; ///< For text on the two above.

/// What stands out among the heaps.
struct Marks {
    std::optional<int> heap;
    std::optional<Move> chosen;
    std::optional<Move> pointedAt;
    bool hasCoach = false;
};

QString pieceArt(int heap);
QString sideArt(const NimGame &game, Side side);

/// What never changes: the felt, the dishes, and the plaque for the number of pieces.
void paintFurniture(QPainter &painter, const TableLayout &layout);
/// The two sides with what they have taken, and the labels, after the game's first `movesShown` moves.
void paintSeats(QPainter &painter, const TableLayout &layout, const NimGame &game, int movesShown);
/// The pieces, and a hollow for each that has gone since the start.
void paintHeaps(QPainter &painter, const TableLayout &layout, const Match &match, int movesShown,
                const Marks &marks);
/// The pieces of that move, on their way to their taker's dish.
void paintFlight(QPainter &painter, const TableLayout &layout, const Match &match, int index, qreal progress);
/// The card over a finished game: who won, the stars, and the move that threw a win away. A fraction of a
/// star is one on its way in.
void paintResult(QPainter &painter, const TableLayout &layout, const NimGame &game, qreal starsShown);

} // namespace parlour::nim
