#include "players/reader/layout.h"

#include "base/player_name.h"
#include "players/reader/vocabulary.h"
#include "tabular/cell_text.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace parlour::roster {
namespace {

/// A lone line of three or more names, under any titles.
bool splitOneLine(Grid &grid, Layout &layout)
{
    if (layout.header || layout.rows.size() != 1 || layout.rows.front().line != grid.last().line)
        return false;
    const SampleRow line = layout.rows.front();
    if (line.filled < 3 || !line.flaws.isEmpty() || line.contents.contains(Content::Number) ||
        line.contents.contains(Content::Date))
        return false;
    grid.removeLast();
    layout = {.firstLine = line.line, .columns = {Role::Name}};
    for (const QString &name : line.texts(2 * rowLimit)) {
        if (!name.isEmpty())
            grid.emplace_back(GridRow{.line = line.line}).setTexts({name});
    }
    return true;
}

/// `Ada 100` is a name and a health, but `Team 1` and `Team 2` are two names.
bool splitOffHealth(Grid &grid, Layout &layout)
{
    static const QRegularExpression item(
        R"(^(.{1,200}?)(?:\h*[:=]\h*|\h+[-–—]\h+|\h+)([-+−]?\d{1,3}(?:\h\d{3})+|[-+−]?\p{Nd}[\p{Nd}.,]*)$)");
    const int column = layout.name();
    if (layout.header || widthOf(layout.rows) != column + 1)
        return false;
    const QString top = layout.rows.front().cell(column); // It may be `Name Health`.
    const int firstLine = layout.firstLine + (!top.contains(item) && headingWithin(top));
    Grid split = grid;
    QSet<QString> names;
    for (qsizetype index = 0; index < grid.size(); ++index) {
        const GridRow &row = grid.at(index);
        if (row.line < firstLine || row.isHidden || isDecoration(grid, index))
            continue;
        const QRegularExpressionMatch match = item.match(row.text(column));
        const QString name = match.captured(1);
        const QString key = PlayerName::key(PlayerName::tidied(name.sliced(markerLength(name))));
        if (!match.hasMatch() || names.contains(key))
            return false;
        names += key;
        split[index].setTexts(row.texts(column) << name << match.captured(2));
    }
    if (names.size() < 2)
        return false;
    grid = split;
    layout.rows.removeIf([&](const SampleRow &row) { return row.line < firstLine; });
    layout.firstLine = firstLine;
    layout.setRole(column + 1, Role::Health);
    return true;
}

/// Whether a comma may have split one number, such as `-1,000.00`, at the end of this column.
bool areGroups(const GridRow &row, int column)
{
    static const QRegularExpression groups(R"(^[-+]?\d{1,3},\d{3}(\.\d+)?$)");
    return row.width > column + 1 && groups.match(row.text(column) + u',' + row.text(column + 1)).hasMatch();
}

/// The size or the width that a row has unless a comma has split one of its cells.
int usual(const Layout &layout, int GridRow::*measure)
{
    const QStringList next = cellsOf(layout.rows, layout.health() + 1);
    const bool isColumn = next.size() > 1 && next.size() * 2 > layout.rows.size() && !next.contains("000");
    QList<int> values;
    for (const SampleRow &row : layout.rows) {
        if (row.*measure > layout.health() && (isColumn || !areGroups(row, layout.health())))
            values += row.*measure;
    }
    std::ranges::sort(values);
    return std::max(values.value(values.size() / 2, layout.health() + 1),
                    layout.header ? *layout.header.*measure : 0);
}

} // namespace

QStringList readAsTyped(Grid &grid, Layout &layout, bool areColumnsChosen)
{
    QStringList notices;
    if (!areColumnsChosen && splitOneLine(grid, layout))
        notices += Reader::tr("The one line was read as a list of names.");
    if ((!areColumnsChosen || layout.health() == layout.name() + 1) && splitOffHealth(grid, layout))
        notices += Reader::tr("The number that ends each row was read as the health.");

    Sample items = layout.rows;
    items.removeIf(
        [&](const SampleRow &row) { return termOf(row.cell(row.first)).testAnyFlag(Term::NoPlayer); });
    const QStringList names = cellsOf(items, layout.name());
    const auto isMarked = [](const QString &name) {
        return markerLength(name) > 0 && markerLength(name) < name.size();
    };
    layout.dropsMarkers =
        !names.isEmpty() && std::ranges::all_of(names, isMarked) && !layout.isVerbatim(items.front());
    if (layout.dropsMarkers)
        notices += Reader::tr("The marker before each name, such as “%1”, was dropped.")
                       .arg(excerpt(names.first().left(markerLength(names.first()))));
    return notices;
}

void joinSplitCells(Grid &grid, const Layout &layout)
{
    const int name = layout.name();
    const int health = layout.health();
    const int usualSize = usual(layout, &GridRow::size);
    const int usualWidth = usual(layout, &GridRow::width);
    for (GridRow &row : grid) {
        if (row.line < layout.firstLine || !row.flaws.isEmpty())
            continue;
        const int extraCells = std::min(std::max(row.size - usualSize, row.width - usualWidth), 8);
        int groups = 0;
        while (health >= 0 && groups < extraCells && areGroups(row, health + groups))
            ++groups;
        // The comma in a name has a space after it, and those between cells have none.
        const bool isNameSplit = row.hasSpacedComma && layout.header && row.width > layout.header->width &&
                                 layout.columns.value(name) == Role::Name && !row.text(name).contains(u',') &&
                                 SampleRow(row).has(Content::Word, name + 1);
        if (groups == 0 && !isNameSplit)
            continue;
        const int column = groups > 0 ? health : name;
        QStringList cells = row.texts(2 * columnLimit);
        for (int joined = 0; joined < std::max(groups, 1); ++joined) {
            const QString next = cells.takeAt(column + 1);
            cells[column] += (groups > 0 ? "," : ", ") + next;
        }
        row.setTexts(cells);
        row.flaws[column] = groups > 0 ? Flaw::SplitNumber : Flaw::SplitName;
    }
}

} // namespace parlour::roster
