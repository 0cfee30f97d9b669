#pragma once

#include "games/nim/nim_game.h"
#include "games/nim/ui/table_layout.h"

class QPainter;

namespace parlour {

/// Paints the felt and what lies on it, for one position.
class TablePainter {

public:
    enum class Mark { Chosen, Hovered };

    static constexpr QRgb ink = 0xFFF6E5; ///< For what is printed on the felt.
    static constexpr QRgb highlight = 0xFFD66B;
    static constexpr QRgb deepInk = 0x1F2A40; ///< For text on the two above.
    static QString pieceArt(int heap);

    TablePainter(QPainter &painter, const TableLayout &layout, const nim::Position &position);

    void paintFelt() const;
    /// The number and size of each heap, where there are several.
    void paintLanes(std::optional<int> chosenHeap) const;
    /// The pieces, and a hollow for each that has gone since the start.
    void paintPieces(const nim::Position &start) const;
    /// Goes under the pieces that the move would take.
    void paintMark(nim::Move move, Mark mark) const;
    /// Goes over them, and says how many they are.
    void paintTag(nim::Move move, Mark mark) const;

    /// Rings each whole group of limit + 1, and writes what is left of several heaps in binary.
    void paintCoach() const;

private:
    void paintGroups() const;
    void paintBinaryColumns() const;
    void paintRun(int heap, int firstPiece, int count, const QColor &fill, const QColor &line,
                  qreal inset) const;

    QPainter &m_painter;
    const TableLayout &m_layout;
    const nim::Position &m_position;
};

} // namespace parlour
