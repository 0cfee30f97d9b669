#pragma once

#include "players/reader/format.h"

namespace parlour::roster {

inline constexpr int sampleRows = 100;

/// A code is text with a digit or an `@`, or without letters.
enum class Content { Empty, Number, Word, Code, Date };

/// A row with its cells tidied and told apart, which is too slow to do to every row.
struct SampleRow : GridRow {
    explicit SampleRow(const GridRow &row);

    QStringList cells;
    QList<Content> contents;

    QString cell(int column) const { return cells.value(column); }
    bool has(Content content, int column) const { return contents.value(column) == content; }
    /// Whether a cell could be a health, and is no year.
    bool hasHealth() const;
    /// "Class 4B", "Teacher:" or "Our little heroes", but not "Maria da Silva".
    bool resemblesTitle() const;
};
using Sample = QList<SampleRow>;

/// The first rows, without those that are mere decoration.
Sample takeSample(const Grid &grid, const Cancellation &cancellation);
/// A `# comment`, a code fence or a rule of dashes as around a pasted table, or a lone `Table 1` that is not
/// one of a list of such.
bool isDecoration(const Grid &grid, size_t index);

qsizetype count(const Sample &rows, int column, Content content);
/// What most of the column's filled cells hold.
Content contentOf(const Sample &rows, int column);
bool holdsText(const Sample &rows, int column);

} // namespace parlour::roster
