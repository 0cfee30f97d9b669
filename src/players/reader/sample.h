#pragma once

#include "players/reader/columns.h"

namespace parlour::roster {

inline constexpr int sampleRows = 100;

/// A code is text with a digit or an `@`, or without letters, or what a program writes for no number.
enum class Content { Empty, Number, Word, Code, Date };

/// A row with its cells tidied and told apart, which is too slow to do to every row.
struct SampleRow : GridRow {
    explicit SampleRow(const GridRow &row);

    QStringList cells;
    QList<Content> contents;

    QString cell(int column) const { return cells.value(column); }
    bool has(Content content, int column) const { return contents.value(column) == content; }
    /// "Class 4B", "Teacher:" or "Our little heroes", but not "Maria da Silva".
    bool resemblesTitle() const;
};
using Sample = QList<SampleRow>;

/// The first rows, without those that are hidden or mere decoration.
Sample takeSample(const Grid &grid);
/// A `# comment`, a code fence or a rule of dashes as around a pasted table, or a lone `Table 1` that is not
/// one of a list of such.
bool isDecoration(const Grid &grid, qsizetype index);

int widthOf(const Sample &rows);
qsizetype count(const Sample &rows, int column, Content content);
/// What most of the column's filled cells hold.
Content contentOf(const Sample &rows, int column);
/// Whether it is mostly words or codes, and not just one remark.
bool holdsText(const Sample &rows, int column);
bool holdsWords(const Sample &rows, int column);
/// Whether it is mostly words that differ, as names do and teams do not.
bool holdsDistinctWords(const Sample &rows, int column);
/// Whether its numbers are 1, 2, 3 and so on.
bool countsRows(const Sample &rows, int column);
/// The filled cells.
QStringList cellsOf(const Sample &rows, int column);
/// Whether most cells are like `Ada Quill` or `王芳`.
bool holdsWholeNames(const Sample &rows, int column);

} // namespace parlour::roster
