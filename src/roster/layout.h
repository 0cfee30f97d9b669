#pragma once

#include "roster/sample.h"

namespace parlour::roster {

/// Where the players stand in a file.
struct Layout {
    Sample titles;
    std::optional<SampleRow> header;
    Sample players;

    int knownColumns = 0;           ///< How many of the columns below a header word marks.
    bool isHeaderGuessed = false;   ///< Neither known by its words nor chosen by the user.
    bool areColumnsGuessed = false; ///< Taken from their contents, and not in the plain order.

    Column name;
    Column lastName;
    Column health; ///< Without a header this may turn out to be empty throughout.
};

/// Follows the options, and detects what they leave open.
Layout detectLayout(const Sample &sample, const ReadOptions &options);

} // namespace parlour::roster
