#pragma once

#include "games/nim/rules/match.h"

#include <QRect>

namespace parlour {

/// Where everything lies on the NIM table. It follows from the game's start, so a piece keeps its place
/// until it is taken. Pieces are taken in reading order, so that the first means one; piece 0 is the last.
struct TableLayout {
    struct Seat {
        QRect starts;
        QRect avatar;
        QRect name;
        QRect dish;
        QRect count;
    };

    struct Lane {
        QRect area;
        QPoint origin;    ///< Of its first cell.
        int lastCell = 0; ///< That of piece 0.
    };

    struct Spot {
        int heap = 0;
        int piece = 0;

        bool operator==(const Spot &) const = default;
    };

    TableLayout() = default;
    /// For the coach, rows hold whole groups where they can, and several heaps get binary columns.
    /// The footer is a height left free below the felt.
    TableLayout(QSize size, int footer, const nim::Position &start, bool forCoach);

    Seat seat(nim::Side side) const;
    QRect cellOf(Spot spot) const;
    int pieceSize() const { return cell - cell / 10 * 2; }
    /// The place under a point, whether or not a piece still lies there.
    std::optional<Spot> spotAt(QPoint point) const;
    /// One rectangle for each row that these pieces touch.
    std::vector<QRect> runOf(int heap, int firstPiece, int count) const;
    /// From above the first lane to below the last.
    QRect binaryColumn(int bit) const;

    QRect bounds;
    int unit = 0; ///< The measure for text and margins: about a line's height.
    QRect felt;
    QRect heading; ///< Across the table, at the felt's top edge.
    QRect plaque;  ///< In the middle of that.
    QRect caption; ///< Just inside its bottom edge.
    std::vector<Lane> lanes;
    int cell = 1;
    int columns = 1;
    int bits = 0;
    int bitWidth = 0;

private:
    void arrangeHeaps(QRect area, const nim::Position &start, int group);
    int laneHeight(int pieces, int shortest) const;
};

} // namespace parlour
