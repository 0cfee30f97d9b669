#include "players/reader/sample.h"

#include "base/player_name.h"
#include "players/reader/health_text.h"
#include "players/reader/vocabulary.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::roster {
namespace {

using enum Content;

Content contentOf(const QString &cell)
{

    const QString name = withoutAddress(cell.sliced(markerLength(cell)));
    if (parseHealth(cell).isNumber())
        return Number;
    if (name.isEmpty() || isDate(cell))
        return name.isEmpty() ? Empty : Date;
    const bool isWord = name.front().isLetter() && !hasDigit(name) && !name.contains(u'@');
    return isWord && !termOf(name).testFlag(Term::NoNumber) ? Word : Code;
}

} // namespace

SampleRow::SampleRow(const GridRow &row) : GridRow(row)
{
    for (const QString &text : texts()) {
        cells += PlayerName::tidied(text.left(200));
        contents += contentOf(cells.last());
    }
}

bool SampleRow::resemblesTitle() const
{
    const QString text = cell(first);
    const qsizetype space = text.lastIndexOf(u' ');
    return isLabel(text) || (filled == 1 && !has(Word, first)) ||
           (space > 0 && text.front().isUpper() && text[space + 1].isLower());
}

Sample takeSample(const Grid &grid)
{
    Sample sample;
    // A long run of bare names may stand before the first row with a health.
    const auto isWide = [](const GridRow &row) { return row.filled > 1; };
    const qsizetype wide = std::ranges::find_if(grid, isWide) - grid.begin();
    for (qsizetype index = 0; index < grid.size() && index < wide + sampleRows; ++index) {
        if ((index < sampleRows || index >= wide) && !grid[index].isHidden && !isDecoration(grid, index))
            sample.emplace_back(grid[index]);
    }
    return sample;
}

bool isDecoration(const Grid &grid, qsizetype index)
{
    const auto isCaption = [&](qsizetype at) {
        return at >= 0 && at < grid.size() && grid[at].width == 1 &&
               QChar::isDigit(quint8(grid[at].bytes.end()[-2])) && termOf(grid[at].text(0)) & Term::Caption;
    };
    const QByteArray &bytes = grid[index].bytes;
    const auto isDash = [](char c) { return c == '-' || c == ':' || c == '\xFF'; };
    return (grid[index].width == 1 && (bytes.startsWith("```") || bytes.startsWith("# "))) ||
           (std::ranges::all_of(bytes, isDash) && (bytes.contains("---") || bytes.contains(":--"))) ||
           (isCaption(index) && !isCaption(index - 1) && !isCaption(index + 1));
}

int widthOf(const Sample &rows)
{
    return rows.isEmpty()
               ? 0
               : std::min(std::ranges::max_element(rows, {}, &SampleRow::width)->width, columnLimit);
}

qsizetype count(const Sample &rows, int column, Content content)
{
    return std::ranges::count_if(rows, [&](const SampleRow &row) { return row.has(content, column); });
}

Content contentOf(const Sample &rows, int column)
{
    const auto cells = [&](Content content) { return content == Empty ? 0 : count(rows, column, content); };
    return std::ranges::max({Empty, Number, Word, Code, Date}, {}, cells);
}

bool holdsText(const Sample &rows, int column)
{
    return (contentOf(rows, column) == Word || contentOf(rows, column) == Code) &&
           (column == 0 || count(rows, column, Empty) * 2 < rows.size() || count(rows, column, Word) > 1);
}

bool holdsWords(const Sample &rows, int column)
{
    return contentOf(rows, column) == Word && holdsText(rows, column);
}

bool holdsDistinctWords(const Sample &rows, int column)
{
    QStringList cells = cellsOf(rows, column);
    return contentOf(rows, column) == Word && cells.removeDuplicates() < cells.size();
}

bool countsRows(const Sample &rows, int column)
{
    int numbers = 0;
    const auto isNext = [&](const SampleRow &row) {
        return !row.has(Number, column) || parseHealth(row.cell(column)).value == ++numbers;
    };
    return std::ranges::all_of(rows, isNext) && numbers > 1;
}

QStringList cellsOf(const Sample &rows, int column)
{
    QStringList cells;
    for (const SampleRow &row : rows) {
        if (!row.cell(column).isEmpty())
            cells += row.cell(column);
    }
    return cells;
}

bool holdsWholeNames(const Sample &rows, int column)
{
    static const QRegularExpression whole(R"(\pL\S* \S*[\p{Lu}\p{Lo}]|^[\p{Han}\p{Hangul}]{2})");
    const QStringList cells = cellsOf(rows, column);
    return cells.filter(whole).size() * 2 > cells.size();
}

} // namespace parlour::roster
