#include "players/reader/layout.h"

#include "players/reader/vocabulary.h"

namespace parlour::roster {
namespace {

using enum Term::Meaning;

/// The meaning of a heading such as `What is your name?`. A teacher's or a team's name counts last, and
/// `Player One` is a player.
Meanings questionIn(const SampleRow &row, int column, const Sample &below)
{
    const QString cell = row.cell(column);
    const Meanings meaning = headingWithin(cell);
    const bool isQuestion = QStringView(u"?？؟:").contains(cell.right(1));
    const bool isEnough = isQuestion || (!(meaning & Person) && (cell.count(u' ') > 1 || row.filled > 1));
    if (!meaning || !isEnough || !holdsText(below, column) || headingWithin(below.front().cell(column)))
        return {};
    return isLabel(cell.chopped(isQuestion)) ? Alias : meaning;
}

/// Whether most of the column's cells hold those of the other, or are part of them.
bool overlaps(const Sample &rows, int column, int other)
{
    const auto repeats = [&](const SampleRow &row) {
        const auto [a, b] = std::pair(row.cell(column), row.cell(other));
        return !a.isEmpty() && !b.isEmpty() && (a.contains(b) || b.contains(a));
    };
    return std::ranges::count_if(rows, repeats) * 2 > cellsOf(rows, column).size();
}

void assignRoles(Layout &layout, const QList<Meanings> &headings)
{
    const Sample &rows = layout.rows;
    // In `Player,Name` either column may hold shirt numbers.
    const auto best = [&](Meanings wanted, Content content = Content::Word) {
        std::tuple found(false, false, false, 1);
        for (int column = 0; column < headings.size(); ++column) {
            if (headings[column] & wanted)
                found = std::max(found, {true, contentOf(rows, column) == content,
                                         !!(headings[column] & OfPlayer), -column});
        }
        return -std::get<int>(found);
    };
    int first = best(FirstName);
    int last = best(best(LastName) >= 0 ? LastName : Doubtful);
    int name = best({FullName, Name, Person});
    const int half = first >= 0 ? first : last;
    const bool hasBothHalves = first >= 0 && best(LastName) >= 0;
    // Beside `Child's name`, they may be the parent's.
    const bool mayBeOthers = hasBothHalves && headings.value(name) == Meanings({Name, OfPlayer}) &&
                             !(headings[first] & OfPlayer) && !overlaps(rows, name, first);
    if (half < 0)
        name = name < 0 || (!holdsText(rows, name) && holdsText(rows, best(Alias))) ? best(Alias) : name;
    else if ((hasBothHalves && !mayBeOthers) || !holdsText(rows, name))
        name = noColumn;
    else if (mayBeOthers || headings[name] & FullName || overlaps(rows, name, half))
        first = last = noColumn;
    else // Beside a first name, "Nom" is the last name; beside a last name, "Nome" is the first.
        (first >= 0 ? last : first) = std::exchange(name, noColumn);
    layout.setRole(name, Role::Name);
    layout.setRole(first, Role::FirstName);
    layout.infix = best(Infix);
    for (const int column : {last, layout.infix, best(SecondLastName)})
        layout.setRole(last >= 0 ? column : noColumn, Role::LastName);
    // `LP` is health in German, and the row's number in Polish.
    if (const int health = best(Health, Content::Number); health > layout.name() || !countsRows(rows, health))
        layout.setRole(health, Role::Health);
    layout.areNamesGuessed |= headings.value(last).testFlag(Doubtful);

    // `Your name` beside `Child's first name` is no last name, and a last name alone is half a name.
    layout.isInDoubt =
        headings.value(last) == Name && headings.value(first) & OfPlayer && holdsWholeNames(rows, last);
    for (int column = 0; column < headings.size() && layout.name() >= 0; ++column) {
        layout.isInDoubt |=
            (headings[column] & AnyName & ~Meanings({Alias, Doubtful}) || (last >= 0 && first < 0)) &&
            layout.columns.value(column) == Role::Nothing && holdsDistinctWords(rows, column) &&
            !overlaps(rows, column, layout.name());
        // The same headings again are a second list beside the first.
        if (const qsizetype twin = layout.header->cells.indexOf(layout.header->cell(column));
            layout.isInDoubt)
            layout.setRole(column, layout.columns.value(twin));
    }
}

Layout layoutUnder(const SampleRow &row, const Sample &below)
{
    Layout layout{.rows = below, .header = row, .firstLine = row.line + 1};
    QList<Meanings> headings;
    Meanings known;
    for (const QString &cell : row.cells)
        known |= headings.emplace_back(headingOf(cell));
    // A heading that only holds the word will do where no cell is that word, or where it asks for the child.
    for (int column = 0; column < headings.size() && !row.contents.contains(Content::Number); ++column) {
        const Meanings asked = headings[column] ? Meanings() : questionIn(row, column, below);
        const Meanings halves = known & Meanings({FirstName, LastName});
        const bool isOtherHalf = halves && (asked & FirstName || asked & LastName) && !(asked & halves);
        if (asked && (!(known & AnyName) || isOtherHalf || (asked & OfPlayer && !(asked & Person)))) {
            headings[column] = asked;
            layout.areNamesGuessed = true;
        }
    }
    assignRoles(layout, headings);
    return layout;
}

/// Whether a row with known headings is the header, and not somebody's row.
bool isConvincing(const Layout &layout, Sample above)
{
    const SampleRow &row = *layout.header;
    const int name = layout.name();
    const int health = layout.health() >= 0 ? layout.health() : name + 1;
    const bool hasNumbers = contentOf(layout.rows, health) == Content::Number;
    if (name < 0) // Vida is also a name.
        return layout.health() >= 0 && hasNumbers && !row.contents.contains(Content::Number);
    const bool hasTopic =
        std::ranges::any_of(row.cells, [](const QString &cell) { return termOf(cell) & Topic; });
    const bool isSure = hasTopic || layout.columns.size() - layout.columns.count(Role::Nothing) > 1;
    // `Name,5` is a player, though the days of a register are numbers too. `Participants` may head a count.
    if ((row.has(Content::Number, health) && !isSure) ||
        (layout.rows.isEmpty() && !above.isEmpty() && !isSure) ||
        (layout.health() < 0 && row.filled > 1 && contentOf(layout.rows, name) == Content::Number))
        return false;
    // A heading word below other players is a name. "Kind" may be one, and "Name" hardly.
    const qsizetype rowsAbove = above.size();
    above.removeIf([&](const SampleRow &other) {
        return other.filled < row.filled ||
               (other.resemblesTitle() && (other.filled == 1 || !headingOf(other.cell(other.first))));
    });
    if (headingOf(row.cell(name)) & Person && (!isSure || holdsText(layout.rows, layout.health())))
        return above.isEmpty() && (name == 0 || layout.rows.value(0, row).contents != row.contents);
    const bool headsSecondTable =
        !hasNumbers && !layout.rows.isEmpty() &&
        count(above, health, Content::Number) * 2 > std::max<qsizetype>(rowsAbove, 2);
    return !headsSecondTable && (isSure || above.size() <= 2 + row.followsGap);
}

} // namespace

std::optional<Layout> knownHeader(const Sample &sample, const Cancellation &cancellation)
{
    // Until two rows have followed it, a header gives way to a better one. It was then a title such as
    // `Players`, a line of a form, the upper of two rows, or the head of a summary.
    std::optional<Layout> best;
    for (qsizetype at = 0, players = 0; at < sample.size() && players < 2; ++at, cancellation.poll()) {
        const SampleRow &row = sample[at];
        Layout layout = layoutUnder(row, sample.sliced(at + 1));
        const bool isBetter =
            !best || (layout.name() >= 0 && row.filled > 1 && row.cells != best->header->cells &&
                      layout.areNamesGuessed <= best->areNamesGuessed &&
                      (players == 0 || row.followsGap || best->header->filled == 1));
        if (isBetter && row.flaws.isEmpty() && isConvincing(layout, sample.first(at))) {
            if (best && best->firstLine == row.line && layout.health() < 0 &&
                row.cell(best->health()).isEmpty())
                layout.setRole(best->health(), Role::Health);
            best = layout;
            players = 0;
        } else if (best && !isLabel(row.cell(row.first))) {
            ++players;
        }
    }
    // A list may have been sorted with its header. A single row such as `Rovers,4` is as likely a title.
    if (best && best->header->filled > 1) {
        Sample above = sample.first(sample.size() - best->rows.size() - 1);
        const QList<Content> shape = (best->rows + above).value(0, *best->header).contents;
        above.removeIf([&](const SampleRow &row) { return row.resemblesTitle() || row.contents != shape; });
        if (above.size() > 1) {
            best->firstLine = above.front().line;
            best->rows = above + best->rows;
        }
    }
    return best;
}

} // namespace parlour::roster
