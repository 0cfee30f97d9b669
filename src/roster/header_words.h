#pragma once

#include <QString>

namespace parlour::roster {

enum class Heading { Unknown, Name, FirstName, LastName, Health };

/// What a whole cell says as a column heading, in English, Portuguese, Spanish, German or French,
/// whatever the language of the window. Case, accents, punctuation and a closing "(…)" do not count.
Heading headingOf(const QString &cell);

/// Whether this is what a spreadsheet's row of sums is called, in the same languages.
bool isTotalWord(const QString &cell);

} // namespace parlour::roster
