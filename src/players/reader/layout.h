#pragma once

#include "players/reader/sample.h"
#include "tabular/cancellation.h"

namespace parlour::roster {

/// Where the table is and what its columns hold, as its first rows show.
struct Layout {
    Sample rows; ///< From the first that may be a player.
    std::optional<SampleRow> header;
    int firstLine = 0; ///< The rows above it are titles, or the header.
    Columns columns;
    int infix = noColumn;

    bool isInDoubt = false;    ///< Whether the names could be in other columns too.
    bool dropsMarkers = false; ///< Whether each name has a `1.` or a bullet before it.
    bool isExport = false;     ///< Parlour's own, in which a name in quotes is a name whatever it looks like.

    // What was assumed, and so needs a notice.
    bool isHeaderGuessed = false;
    bool areNamesGuessed = false;
    bool isHealthGuessed = false;

    /// The first column with a name or a part of one.
    int name() const;
    int health() const { return static_cast<int>(columns.indexOf(Role::Health)); }
    void setRole(int column, Role role);
    bool isVerbatim(const GridRow &row) const { return isExport && row.startsWithQuote; }
};

/// Why a row is left out, if it is. Those after Header need a notice.
enum class Reason { None, User, Header, Title, Decoration, Gradebook, Nameless, OtherTable, Hidden };

Layout detectLayout(Sample sample, const std::optional<Columns> &chosen, const Cancellation &cancellation);
/// The layout under the row that is known by its headings, if there is one.
std::optional<Layout> knownHeader(const Sample &sample, const Cancellation &cancellation);
/// Gives a list that was typed by hand the rows and cells that were meant. Returns what was assumed.
QStringList readAsTyped(Grid &grid, Layout &layout, bool areColumnsChosen);
/// Joins the cells that a comma has split, as in `Ann,1,000`, and marks them as flawed.
void joinSplitCells(Grid &grid, const Layout &layout);
/// One for each row.
QList<Reason> reasonsFor(const Grid &grid, const Layout &layout);

} // namespace parlour::roster
