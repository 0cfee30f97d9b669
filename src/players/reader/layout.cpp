#include "players/reader/layout.h"

#include "players/reader/health_text.h"
#include "players/reader/vocabulary.h"

namespace parlour::roster {
namespace {

using enum Content;

int firstColumn(const Sample &rows, int from, const std::function<bool(const Sample &, int)> &passes)
{
    for (int column = from, end = widthOf(rows); column < end; ++column) {
        if (passes(rows, column))
            return column;
    }
    return noColumn;
}

/// Numbers, but not the 1, 2, 3 that count the rows, nor mostly such as are no health, like marks and IDs.
bool holdsHealth(const Sample &rows, int column)
{
    const QStringList cells = cellsOf(rows, column);
    const qsizetype numbers = count(rows, column, Number);
    const auto usable = std::ranges::count_if(cells, [](const QString &cell) {
        const ParsedHealth health = parseHealth(cell);
        return health.isValid() || health.kind == ParsedHealth::Kind::Ambiguous;
    });
    return numbers > 0 && numbers * 2 >= cells.size() && (usable * 2 >= numbers || rows.size() == 1) &&
           (numbers < 3 || !countsRows(rows, column));
}

/// Where no heading marks the names: the first column of words, or of other text before a health, as in
/// `R2D2,100,blue`.
void guessColumns(Layout &layout)
{
    const Sample &rows = layout.rows;
    const int words = firstColumn(rows, 0, layout.header ? holdsDistinctWords : holdsWords);
    const int text = std::max(firstColumn(rows, 0, holdsText), int{layout.health() == 0});
    const int name =
        words < 0 || (!layout.header && text < words && holdsHealth(rows, text + 1)) ? text : words;
    const bool isWhole = holdsWholeNames(rows, name);
    const qsizetype lastNames = count(rows, name + 1, Word);
    const bool joins = !layout.header && name == words && !isWhole && lastNames > 1 &&
                       lastNames * 2 > rows.size() && lastNames == cellsOf(rows, name + 1).size();
    layout.setRole(name, joins ? Role::FirstName : Role::Name);
    layout.setRole(joins ? name + 1 : noColumn, Role::LastName);
    layout.areNamesGuessed = layout.header || name != 0 || joins;
    if (!layout.header)
        layout.setRole(firstColumn(rows, name + 1, holdsHealth), Role::Health);
    layout.isHealthGuessed = !layout.header && layout.health() > 1;
    // More names: whole ones, or behind an empty column.
    const int other = firstColumn(rows, name + 1 + joins, holdsDistinctWords);
    QStringList others = cellsOf(rows, other);
    const bool isSetApart = contentOf(rows, other - 1) == Empty || contentOf(rows, other - 2) == Empty;
    layout.isInDoubt = others.size() > 1 && others.removeDuplicates() == 0 &&
                       std::ranges::none_of(others, isLabel) && holdsWholeNames(rows, other) == isWhole &&
                       (isWhole || isSetApart);
}

Layout withColumns(Layout layout, const std::optional<Columns> &chosen)
{
    if (chosen) {
        layout.columns = *chosen;
        layout.isInDoubt = layout.areNamesGuessed = false;
    } else if (layout.name() < 0) {
        guessColumns(layout);
    }
    return layout;
}

/// Whether the first row is a title, where no header shows it: a `Class 4B` among names, a phrase that stands
/// apart, or the line above a numbered list. In doubt, a row is a player.
bool startsWithTitle(const Sample &rows)
{
    const SampleRow &row = rows.front();
    const QString text = row.cell(row.first);
    const auto isRare = [rest = rows.mid(rows.size() / 2)](const auto &holds) {
        return std::ranges::count_if(rest, holds) * 2 < rest.size();
    };
    const auto hasLabel = [](const SampleRow &other) { return isLabel(other.cell(other.first)); };
    const auto isLone = [](const SampleRow &other) { return other.filled == 1; };
    const auto isUnmarked = [](const SampleRow &other) { return markerLength(other.cell(other.first)) == 0; };
    const bool isPhrase = isLone(row) && text.contains(u' ') && row.resemblesTitle() &&
                          (hasDigit(text) || text.section(u' ', -1).isLower());
    const bool standsApart =
        isLone(row) && !row.has(Number, row.first) && (rows[1].followsGap || isRare(isLone));
    return (hasLabel(row) && isRare(hasLabel) &&
            (isPhrase || standsApart || text.contains(u':') ||
             (termOf(text) & Term::Topic && (isLone(row) || row.contents != rows.last().contents)))) ||
           (standsApart &&
            ((isPhrase && isRare(&SampleRow::resemblesTitle)) || contentOf(rows, row.first) == Number)) ||
           (isLone(row) && isUnmarked(row) && rows.size() > 2 && isRare(isUnmarked));
}

/// Whether the row is a header of unknown words: one stands above the health or, where there is none, above
/// other numbers. So does a word such as `Class` above codes or dates.
bool isUnknownHeader(const SampleRow &row, const Layout &below)
{
    const auto isHeading = [&](const Sample &rows, int column) {
        const bool headsNumbers = count(rows, column, Number) * 2 > cellsOf(rows, column).size();
        return row.has(Word, column) && (below.health() < 0 || column == below.health()) &&
               (headsNumbers || (contentOf(rows, column) > Word && termOf(row.cell(column)) & Term::Topic));
    };
    return row.filled > 1 && firstColumn(below.rows, 0, isHeading) >= 0;
}

} // namespace

int Layout::name() const
{
    const auto found = std::ranges::find_if(
        columns, [](Role role) { return role != Role::Nothing && role != Role::Health; });
    return found == columns.end() ? noColumn : static_cast<int>(found - columns.begin());
}

void Layout::setRole(int column, Role role)
{
    if (column < 0)
        return;
    columns.resize(std::max<qsizetype>(columns.size(), column + 1));
    columns[column] = role;
}

Layout detectLayout(Sample rows, const std::optional<Columns> &chosen, const Cancellation &cancellation)
{
    if (const std::optional<Layout> known = knownHeader(rows, cancellation)) {
        // A lone `Players` above names and numbers is a title: it does not say that there is no health.
        if (known->header->filled > 1 || known->name() < 0 ||
            firstColumn(known->rows.mid(0, 5), known->name() + 1, holdsHealth) < 0)
            return withColumns(*known, chosen);
        rows = known->rows;
    }
    for (; rows.size() > 1; rows.removeFirst()) {
        Layout below = withColumns({.rows = rows.sliced(1), .firstLine = rows[1].line}, chosen);
        if (isUnknownHeader(rows.front(), below) && !rows.front().cell(0).endsWith(u':')) {
            const Meanings heading = termOf(rows.front().cell(below.health()));
            if (!chosen && heading & Term::Topic && !(heading & Term::Preamble)) // Age, Class
                below.setRole(below.health(), Role::Nothing);
            below.header = rows.front();
            below.isHeaderGuessed = true;
            return below;
        }
        if (!startsWithTitle(rows))
            break;
    }
    return withColumns({.rows = rows, .firstLine = rows.isEmpty() ? 0 : rows.front().line}, chosen);
}

} // namespace parlour::roster
