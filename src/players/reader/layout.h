#pragma once

#include "players/reader/sample.h"

namespace parlour::roster {

/// Where the table is and which of its columns hold what, as its first rows show.
struct Layout {
    Sample rows; ///< From the first that may be a player. The header may lie among them.
    std::optional<SampleRow> header;
    int firstLine = 0;    ///< The rows above it are titles, or the header.
    int knownColumns = 0; ///< How many of name and health have a known heading.
    int name = noColumn;
    int infix = noColumn;
    int lastName = noColumn;
    int secondLastName = noColumn;
    int health = noColumn;

    // What was assumed, and so needs a notice.
    bool isHeaderGuessed = false;
    bool isNameGuessed = false;
    bool isLastNameGuessed = false;
    bool isHealthGuessed = false;

    std::array<int, 4> nameParts() const { return {name, infix, lastName, secondLastName}; }
};

/// The separator that reveals a known header in the first rows, or else a health column.
Separator detectSeparator(QByteArrayView utf8, const Cancellation &cancellation);
Layout detectLayout(Sample sample, const ReadOptions &options, const Cancellation &cancellation);
/// The layout under the row that is known by its headings, if there is one.
std::optional<Layout> knownHeader(const Sample &sample, const Cancellation &cancellation);

} // namespace parlour::roster
