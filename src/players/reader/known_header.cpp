#include "players/reader/layout.h"

#include "players/reader/vocabulary.h"

#include <QMap>

#include <algorithm>

namespace parlour::roster {
namespace {

using enum Term::Meaning;
using Columns = QMap<int, QList<int>>; ///< By the meaning of their headings.

/// The meaning of a heading such as `What is your name?`. A teacher's or a team's name counts last, and
/// `Player One` is a player.
Meanings questionIn(const SampleRow &row, int column, const Sample &below)
{
    const QString cell = row.cell(column);
    const Meanings meaning = headingWithin(cell);
    const bool isQuestion = cell.contains(u'?') || cell.contains(u'？') || cell.endsWith(u':');
    const bool isEnough = isQuestion || (!(meaning & Person) && (cell.count(u' ') > 1 || row.filled > 1));
    if (!meaning || !isEnough || !holdsText(below, column) || headingWithin(below.front().cell(column)))
        return {};
    return isLabel(cell.chopped(cell.endsWith(u':'))) ? Alias : meaning;
}

void assignColumns(Layout &layout, Columns headed)
{
    // In `Player,Name` either column may hold shirt numbers.
    const auto best = [&](const QList<int> &columns, Content wanted = Content::Word) {
        const auto found =
            std::ranges::find(columns, wanted, [&](int column) { return contentOf(layout.rows, column); });
        return found != columns.end() ? *found : columns.value(0, noColumn);
    };
    const int first = best(headed[FirstName]);
    const int last = (headed[LastName] + headed[Doubtful]).value(0, noColumn);
    const int alias = best(headed[Alias]);
    int name = best(headed[FullName] + headed[Name] + headed[Person]);
    if (!holdsText(layout.rows, name) && (std::max(first, last) >= 0 || holdsText(layout.rows, alias)))
        name = noColumn;
    const auto nameHolds = [&](int part) {
        return headed[FullName].contains(name) || std::ranges::all_of(layout.rows, [&](const SampleRow &row) {
                   return row.cell(name).contains(row.cell(part)) && row.cell(name) != row.cell(part);
               });
    };
    // Beside a first name, "Nom" is the last name; beside a last name, "Nome" is the first.
    QList<int> parts{first, name, last};
    if (first >= 0 && !headed[LastName].isEmpty())
        parts = {first, last};
    else if (name >= 0 && nameHolds(first >= 0 ? first : last))
        parts = {name};
    parts.removeAll(noColumn);
    layout.name = parts.value(0, alias);
    layout.lastName = parts.value(1, noColumn);
    layout.infix = best(headed[Infix]);
    layout.secondLastName = best(headed[SecondLastName]);
    layout.health = best(headed[Health], Content::Number);
    layout.isLastNameGuessed = headed[Doubtful].contains(layout.lastName);
    layout.knownColumns = (layout.name >= 0) + (layout.health >= 0);
}

Layout layoutUnder(const SampleRow &row, const Sample &below, bool isFullest)
{
    Layout layout{below, row, row.line + 1};
    Columns headed;
    for (int column = 0; column < row.width; ++column)
        headed[static_cast<int>(headingOf(row.cell(column)).toInt())] += column;
    assignColumns(layout, headed);
    if (layout.name < 0 && (layout.health >= 0 || (isFullest && !row.contents.contains(Content::Number)))) {
        for (int column = 0; column < row.width; ++column)
            headed[static_cast<int>(questionIn(row, column, below).toInt())] += column;
        assignColumns(layout, headed);
        layout.isNameGuessed = true;
    }
    return layout;
}

/// Whether a row with known headings is the header, and not somebody's row.
bool isConvincing(const Layout &layout, const Sample &above)
{
    const SampleRow &row = *layout.header;
    const bool hasNumber = row.contents.contains(Content::Number);
    const bool headsHealth = contentOf(layout.rows, layout.health) == Content::Number;
    if (layout.lastName >= 0 ||
        (layout.knownColumns == 2 && (headsHealth || (!hasNumber && !holdsText(layout.rows, layout.health)))))
        return true;
    if (layout.name < 0) // Vida is also a name.
        return headsHealth && (!hasNumber || row.filled > 2);
    // `Name,5` is a player, though the days of a register are numbers too.
    const bool hasLabel = std::ranges::any_of(row.cells, isLabel);
    if ((hasNumber && !hasLabel) || (layout.rows.isEmpty() && !above.isEmpty()))
        return false;
    Sample strangers = above;
    strangers.removeIf([](const SampleRow &other) { return other.resemblesTitle(); });
    // `Player,lots` among rows with a health is a player whose health is wrong.
    const int next = layout.name + 1;
    if (count(strangers, next, Content::Number) > 0 && contentOf(layout.rows, next) == Content::Number &&
        !hasLabel)
        return false;
    // "Kind" may be a surname, and "Name" hardly.
    const bool mayBeName = headingOf(row.cell(layout.name)).testFlag(Person);
    const bool isSetApart = row.followsGap && !layout.rows.isEmpty() && !layout.rows.front().followsGap;
    if (strangers.size() <= (mayBeName ? 0 : 2) + isSetApart || strangers.size() * 2 < above.size())
        return true;
    const auto isWide = [](const SampleRow &other) { return other.filled > 1; };
    return isWide(row) && std::ranges::count_if(layout.rows, isWide) * 2 > layout.rows.size() &&
           (!mayBeName || hasLabel || contentOf(layout.rows, row.first) == Content::Number ||
            std::ranges::none_of(above, isWide));
}

/// A title such as `Players`, or a line of a form such as `Name:,Mrs Lee`, gives way to a better header.
auto rankOf(const Layout &layout)
{
    const QStringList &cells = layout.header->cells;
    const bool isFormLine = cells[layout.header->first].endsWith(u':') && !cells.last().endsWith(u':');
    return std::tuple(layout.knownColumns, !layout.isNameGuessed && !isFormLine, layout.header->filled);
}

} // namespace

std::optional<Layout> knownHeader(const Sample &sample, const Cancellation &cancellation)
{
    std::optional<Layout> best;
    const auto fullest = std::ranges::max_element(sample, {}, &SampleRow::filled);
    // Once players have followed a header, a later one heads a later table.
    for (qsizetype at = 0, players = 0; at < sample.size() && players < 3; ++at, cancellation.poll()) {
        const SampleRow &row = sample[at];
        const Layout layout = layoutUnder(row, sample.sliced(at + 1), &row == &*fullest);
        if (layout.knownColumns > 0 && row.openQuote < 0 && (!best || rankOf(layout) > rankOf(*best)) &&
            isConvincing(layout, sample.first(at))) {
            best = layout;
            players = 0;
        } else if (best && !isLabel(row.cell(row.first))) {
            const bool isSure = best->header->filled > 1 && std::get<1>(rankOf(*best));
            players += isSure && row.filled > 1 ? 3 : 1;
        }
    }
    return best;
}

} // namespace parlour::roster
