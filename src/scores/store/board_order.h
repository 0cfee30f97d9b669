#pragma once

#include "db/transaction.h"
#include "scores/board_query.h"

namespace parlour::storage {

/// Every row of a board, with the columns of the game in progress only while there is one. This reads every
/// player, so it belongs in a Job. Rows that sort equal keep the order of rank and then name, and rows
/// without a value come last in either direction.
BoardTable wholeBoard(Transaction &tx, const Board &board, const BoardQuery &query,
                      const Progress &progress = ignoreProgress);

/// The board's columns, less those that are empty for everyone.
std::vector<BoardColumn> columnsWithValues(Transaction &tx, const Board &board);

} // namespace parlour::storage
