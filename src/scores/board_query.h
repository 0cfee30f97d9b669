#pragma once

#include "play/board.h"

namespace parlour {

/// Which rows of a board are wanted, and in what order.
struct BoardQuery {
    QString sortBy; ///< The title of one of the board's columns, or empty for the rank.
    Qt::SortOrder direction = Qt::AscendingOrder;
    QString search;                 ///< Part of a name. It hides rows and changes no rank.
    std::optional<RosterId> roster; ///< Its members are ranked among themselves.
    std::vector<PlayerId> hidden;   ///< Left out, though ranked.
    std::optional<int> lastRank;    ///< Leaves out every row below it, and all without a point.
    bool isForScripts = false;      ///< Names then sort alike in every language.

    bool operator==(const BoardQuery &) const = default;
};

/// The rows of a query.
struct BoardTable {
    std::vector<BoardColumn> columns;
    std::vector<Standing> rows;
    std::vector<Standing> podium; ///< Empty where a search hides some of the players.
};

} // namespace parlour
