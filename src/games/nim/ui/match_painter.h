#pragma once

#include "games/nim/nim_game.h"
#include "games/nim/ui/table_layout.h"

class QPainter;

namespace parlour {

/// Paints what surrounds the heaps: the two sides with what they have taken, and the tally.
class MatchPainter {
    Q_DECLARE_TR_FUNCTIONS(MatchPainter)

public:
    /// The game is shown as it stood after its first `movesShown` moves.
    MatchPainter(QPainter &painter, const TableLayout &layout, const NimGame &game, int movesShown);

    /// The dishes, and the plaque for the number of pieces.
    static void paintDishesAndPlaque(QPainter &painter, const TableLayout &layout);
    static QString avatar(const NimGame &game, nim::Side side);

    void paintSeats() const;
    /// The rules on the felt, the championship's tally or the level, and whether the game is practice.
    void paintLabels() const;
    /// The pieces of the next move, on their way to their taker's dish.
    void paintFlight(qreal progress) const;

private:
    void paintSeat(nim::Side side) const;
    void paintTally() const;
    void paintPill(const QRectF &room, const QString &text, const QColor &fill, const QColor &ink) const;
    /// The heap that each piece taken by the side came from.
    std::vector<int> takenBy(nim::Side side) const;
    bool showsEnd() const;

    QPainter &m_painter;
    const TableLayout &m_layout;
    const NimGame &m_game;
    int m_movesShown;
};

} // namespace parlour
