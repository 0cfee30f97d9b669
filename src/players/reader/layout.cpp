#include "players/reader/layout.h"

#include "base/player_name.h"
#include "players/reader/vocabulary.h"

#include <QSet>

#include <algorithm>

namespace parlour::roster {
namespace {

using enum Content;

int firstColumn(const Sample &rows, int from, int end, const std::function<bool(int)> &passes)
{
    end = std::min(end, rows.isEmpty() ? 0 : std::ranges::max_element(rows, {}, &SampleRow::width)->width);
    for (int column = from; column < end; ++column) {
        if (passes(column))
            return column;
    }
    return noColumn;
}

int firstNumbers(const Sample &rows, int from, int end = columnLimit)
{
    return firstColumn(rows, from, end, [&](int column) {
        // 1, 2, 3 count the rows.
        const auto isNext = [&, next = 0](const SampleRow &row) mutable {
            return !row.has(Number, column) || row.cell(column).remove(u'.').toInt() == ++next;
        };
        return contentOf(rows, column) == Number &&
               (count(rows, column, Number) < 2 || !std::all_of(rows.begin(), rows.end(), isNext));
    });
}

/// The first column of text, unless it holds codes or teams and names follow. Without a health heading they
/// must come before any number: `R2D2,100,blue` is a plain row.
int guessName(const Sample &rows, int health)
{
    const int text = firstColumn(rows, 0, columnLimit, [&](int column) {
        return column != health && holdsText(rows, column) &&
               (column == 0 || count(rows, column, Empty) * 2 < rows.size());
    });
    if (text < 0)
        return health == 0 ? 1 : 0;
    const auto hasNumber = [&](int column) { return count(rows, column, Number) > 0; };
    const int end = health >= 0 ? columnLimit : firstColumn(rows, text + 1, columnLimit, hasNumber);
    return std::max(text, firstColumn(rows, text, end, [&](int column) {
                        QSet<QString> values;
                        for (const SampleRow &row : rows)
                            values += row.cell(column);
                        return column != health && contentOf(rows, column) == Word &&
                               (health < 0 || values.size() * 2 > rows.size());
                    }));
}

int guessHealth(const Sample &rows, int name, int lastName)
{
    int next = name + (lastName == name + 1 ? 2 : 1);
    while (rows.size() > 1 && contentOf(rows, next) == Date)
        ++next;
    if (count(rows, next, Number) > 0)
        return next;
    if (const int numbers = std::max(firstNumbers(rows, next), firstNumbers(rows, 0, name)); numbers >= 0)
        return numbers;
    // Words straight after a lone name are a health gone wrong; further off they are some other column.
    return next == name + 1 || contentOf(rows, next) == Empty ? next : noColumn;
}

/// Follows the options, and guesses what neither they nor known headings settle.
Layout withColumns(Layout layout, const ReadOptions &options)
{
    const Sample &rows = layout.rows;
    layout.health = options.healthColumn.value_or(layout.health);
    if (options.nameColumn >= 0) {
        layout.name = *options.nameColumn;
        layout.isNameGuessed = false;
    } else if (layout.name < 0) {
        layout.name = guessName(rows, layout.health);
        layout.isNameGuessed = layout.knownColumns > 0 || layout.name != 0;
        const qsizetype words = count(rows, layout.name + 1, Word);
        layout.isLastNameGuessed = layout.knownColumns == 0 && contentOf(rows, layout.name) == Word &&
                                   words > 1 && words * 2 > rows.size() &&
                                   words + count(rows, layout.name + 1, Empty) == rows.size();
        layout.lastName = layout.isLastNameGuessed ? layout.name + 1 : noColumn;
    }
    layout.isHealthGuessed = layout.knownColumns == 0 && !options.healthColumn;
    if (layout.isHealthGuessed)
        layout.health = guessHealth(rows, layout.name,
                                    options.lastNameColumn >= 0 ? *options.lastNameColumn : layout.lastName);

    // A column that the user picks for one purpose stops serving another.
    if (options.lastNameColumn || layout.lastName < 0 || layout.lastName == layout.name ||
        layout.lastName == layout.health) {
        layout.lastName = options.lastNameColumn.value_or(noColumn);
        layout.infix = layout.secondLastName = noColumn;
        layout.isLastNameGuessed = false;
    }
    if (!options.healthColumn && (layout.health == layout.name || layout.health == layout.lastName))
        layout.health = noColumn;
    return layout;
}

/// The rows above a header that are players all the same, as in a list that was sorted with its header. A
/// single row such as `Rovers,4` is as likely a title.
Sample playersAbove(const Sample &sample, const Layout &layout)
{
    const auto fits = [&](const SampleRow &row) {
        return !isLabel(row.cell(row.first)) && !headingOf(row.cell(row.first)) &&
               (row.has(Word, layout.name) || row.has(Word, 0) ||
                (row.has(Code, layout.name) && row.has(Number, layout.health))) &&
               (row.hasHealth() || (layout.health < 0 && row.filled == layout.header->filled));
    };
    const auto header = sample.end() - layout.rows.size() - 1;
    const auto first = std::find_if(sample.begin(), header, fits);
    const auto isSortedBy = [&](int column) {
        const auto key = [&](const SampleRow &row) { return PlayerName::searchKey(row.cell(column)); };
        return column >= 0 && std::ranges::is_sorted(first, sample.end(), {}, key);
    };
    const auto players = std::count_if(first, header, fits);
    const bool arePlayers = (players > 1 || layout.rows.isEmpty()) && players * 2 > header - first &&
                            (std::ranges::count_if(first, header, &SampleRow::hasHealth) >= players ||
                             isSortedBy(layout.name) || isSortedBy(layout.lastName));
    return arePlayers ? Sample(first, header) : Sample();
}

Layout withoutHeader(const Sample &rows, const ReadOptions &options)
{
    return withColumns({.rows = rows, .firstLine = rows.isEmpty() ? 0 : rows.front().line}, options);
}

} // namespace

Layout detectLayout(Sample sample, const ReadOptions &options, const Cancellation &cancellation)
{
    if (options.hasHeader == false || sample.isEmpty())
        return withoutHeader(sample, options);
    std::optional<Layout> known = knownHeader(sample, cancellation);
    if (!known && options.hasHeader == true)
        return withColumns({sample.sliced(1), sample.front(), sample.front().line + 1}, options);
    // A lone `Players` above names and numbers is a title: it does not say that there is no health.
    if (known && known->header->filled == 1 && known->name >= 0 &&
        firstColumn(known->rows, known->name + 1, columnLimit,
                    [&](int column) { return contentOf(known->rows.mid(0, 5), column) == Number; }) >= 0) {
        sample = known->rows;
    } else if (known) {
        if (const Sample above = playersAbove(sample, *known); !above.isEmpty()) {
            const bool changesContent = !known->rows.isEmpty() && contentOf(above, known->name + 1) !=
                                                                      contentOf(known->rows, known->name + 1);
            if (known->health < 0 && (known->header->followsGap || above.back().followsGap || changesContent))
                return withoutHeader(above, options); // The header belongs to a second table.
            known->rows = above + known->rows;
            known->firstLine = above.front().line;
        }
        return withColumns(*known, options);
    }

    // An unknown header has a word above the numbers of the health column. A lone cell above it may be a
    // player without health, so one of them must show more of a title than that.
    const auto wide = std::find_if(sample.cbegin(), sample.cend() - 1, [](const SampleRow &row) {
        return row.filled > 1 && (!isLabel(row.cell(row.first)) || !hasDigit(row.cells.join(u' ')));
    });
    const bool hasTitles = std::ranges::any_of(sample.cbegin(), wide, &SampleRow::resemblesTitle) ||
                           (wide == sample.cbegin() + 1 && wide->followsGap);
    Layout headed = withoutHeader(Sample(hasTitles ? wide : sample.cbegin(), sample.cend()), options);
    headed.header = headed.rows.takeFirst();
    headed.firstLine = headed.header->line + 1;
    headed.isHeaderGuessed =
        headed.header->has(Word, headed.health) && contentOf(headed.rows, headed.health) == Number;
    return headed.isHeaderGuessed ? headed : withoutHeader(sample, options);
}

} // namespace parlour::roster
