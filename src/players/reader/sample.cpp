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
    static const QRegularExpression lineBreak(R"(\v)"); // One that ends no line may hide a further row.
    const QString name = cell.sliced(markerLength(cell));
    if (parseHealth(cell.left(cell.indexOf(lineBreak))).isNumber())
        return Number;
    if (name.isEmpty() || isDate(cell))
        return name.isEmpty() ? Empty : Date;
    const bool isWord = name.front().isLetter() && !hasDigit(name) && !name.contains(u'@');
    return isWord && name.toLower() != u"n/a" && name.toLower() != u"nan" ? Word : Code;
}

} // namespace

SampleRow::SampleRow(const GridRow &row) : GridRow(row)
{
    for (const QByteArray &utf8 : bytes.split('\xFF').first(width)) {
        cells += PlayerName::tidied(QString::fromUtf8(utf8).left(200));
        contents += contentOf(cells.last());
    }
}

bool SampleRow::hasHealth() const
{
    return std::ranges::any_of(cells, [](const QString &text) {
        const ParsedHealth health = parseHealth(text);
        return health.isValid() && (health.value < 1900 || health.value > 2100);
    });
}

bool SampleRow::resemblesTitle() const
{
    const QString text = cell(first);
    const qsizetype space = text.lastIndexOf(u' ');
    return isLabel(text) || !has(Word, first) || headingOf(text) ||
           (space > 0 && text.front().isUpper() && text[space + 1].isLower());
}

Sample takeSample(const Grid &grid, const Cancellation &cancellation)
{
    Sample sample;
    for (size_t index = 0; index < std::min<size_t>(grid.size(), sampleRows); ++index, cancellation.poll()) {
        if (!isDecoration(grid, index))
            sample.emplace_back(grid[index]);
    }
    return sample;
}

bool isDecoration(const Grid &grid, size_t index)
{
    const auto isCaption = [&](size_t at) {
        return at < grid.size() && grid[at].width == 1 && QChar::isDigit(quint8(grid[at].bytes.end()[-2])) &&
               termOf(grid[at].text(0)) & Term::Caption;
    };
    const QByteArray &bytes = grid[index].bytes;
    const auto isDash = [](char c) { return c == '-' || c == ':' || c == '\xFF'; };
    return (grid[index].width == 1 && (bytes.startsWith("```") || bytes.startsWith("# "))) ||
           (std::ranges::all_of(bytes, isDash) && (bytes.contains("---") || bytes.contains(":--"))) ||
           (isCaption(index) && !isCaption(index - 1) && !isCaption(index + 1));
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
    return contentOf(rows, column) == Word || contentOf(rows, column) == Code;
}

} // namespace parlour::roster
