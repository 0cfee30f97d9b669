#pragma once

#include "players/reader/draft.h"
#include "players/reader/layout.h"

namespace parlour::roster {

/// What each row of a grid holds, or why it is no player, and what was assumed on the way.
struct Mapping {
    Layout layout;
    QList<Row> rows;
    QStringList notices;
    std::bitset<columnLimit> filledColumns; ///< In the header and the players' rows.
};

Mapping mapGrid(const Grid &grid, const Format &format, const ReadOptions &options,
                Cancellation &cancellation);
/// Takes a lone line of three or more names for a list.
void readAsOneLine(Mapping &mapping);
/// Drops the markers before the names, and splits `Ada 100`, where the whole list is typed that way.
void readAsTypedList(Mapping &mapping, bool areNamesVerbatim, const Cancellation &cancellation);
/// Adds the notices about the header and the columns, and shows them in the format.
void describeColumns(Mapping &mapping, Format &format);

} // namespace parlour::roster
