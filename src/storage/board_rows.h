#pragma once

#include "storage/board_order.h"

#include <span>

namespace parlour::storage {

/// One player's line on a scoreboard.
struct BoardRow {
    Player player;
    Placing placing;
    EnumArray<Column::RankSum, std::optional<double>> figures;

    /// 1 to 3, or 0 for none.
    int medal() const { return placing.hasResult && placing.rank <= 3 ? placing.rank : 0; }
};

/// From left to right. The Live columns are among them only while a game is in progress.
std::vector<Column> boardColumns(Transaction &tx, Ranking ranking);

/// One row for each placing. That of a player who has been deleted since is blank.
std::vector<BoardRow> boardRows(Transaction &tx, Ranking ranking, std::span<const Placing> placings);

/// A whole board, as it is exported.
struct Board {
    std::vector<Column> columns;
    std::vector<BoardRow> rows;
};

Board wholeBoard(Transaction &tx, const BoardQuery &query, const Progress &progress = unwatched);

} // namespace parlour::storage
