#include "roster/layout.h"

#include "roster/known_header.h"

#include <algorithm>

namespace parlour::roster {
namespace {

template <typename Test>
Column firstColumn(int from, int end, Test passes)
{
    for (Column column{from}; column.index < end; ++column.index) {
        if (passes(column))
            return column;
    }
    return Column::none();
}

bool countsRows(const Sample &rows, Column column)
{
    int expected = 1;
    for (const SampleRow &row : rows) {
        if (const ParsedHealth number = row.health(column); number.isNumber() && number.value != expected++)
            return false;
    }
    return expected > 2;
}

Column guessNameColumn(const Sample &rows, Column health)
{
    const Column text = firstColumn(0, widthOf(rows), [&](Column column) {
        const Tally cells = tally(rows, column);
        return column != health && cells.isText() && (column.index == 0 || cells.words * 2 > rows.size());
    });
    return text.exists() ? text : Column{health.index == 0 ? 1 : 0};
}

Column guessHealthColumn(const Sample &rows, Column name, Column lastName)
{
    const Column next{name.index + (lastName.index == name.index + 1 ? 2 : 1)};
    if (tally(rows, next).numbers > 0)
        return next;
    const auto holdsHealth = [&](Column column) {
        return column != lastName && tally(rows, column).isNumeric() && !countsRows(rows, column);
    };
    if (const Column after = firstColumn(next.index, widthOf(rows), holdsHealth); after.exists())
        return after;
    const Column before = firstColumn(0, name.index, holdsHealth);
    return before.exists() ? before : next;
}

/// `12.5`, `90 hp`, `#REF!` and `n/a` are no words but failed numbers, in the row of a player.
bool isWordAboveNumbers(const Sample &rows, Column health)
{
    const QString cell = rows.first().text(health);
    const bool isWord =
        !cell.isEmpty() && cell.front().isLetter() && !QStringList{"n/a", "nan"}.contains(cell.toLower());
    return isWord && tally(rows.sliced(1), health).isNumeric();
}

void splitAtHeader(Layout &layout, qsizetype row)
{
    layout.titles = layout.players.first(row);
    layout.header = layout.players.at(row);
    layout.players.remove(0, row + 1);
}

} // namespace

Layout detectLayout(const Sample &sample, const ReadOptions &options)
{
    Layout layout;
    layout.players = sample;
    const auto known = options.header == Header::Absent ? std::nullopt : findKnownHeader(sample);
    if (known) {
        splitAtHeader(layout, known->row);
        layout.knownColumns = known->knownColumns();
        layout.name = known->name;
        layout.lastName = known->lastName;
        layout.health = known->health;
    } else if (options.header == Header::Present && !sample.isEmpty()) {
        splitAtHeader(layout, 0);
    }

    layout.health = options.healthColumn.value_or(layout.health);
    if (options.nameColumn && options.nameColumn->exists())
        layout.name = *options.nameColumn;
    const bool isNameGuessed = !layout.name.exists();
    if (isNameGuessed)
        layout.name = guessNameColumn(layout.players, layout.health);

    // A column that the user picks for one purpose stops serving another.
    if (layout.lastName == layout.name || layout.lastName == layout.health)
        layout.lastName = Column::none();
    layout.lastName = options.lastNameColumn.value_or(layout.lastName);
    if (!options.healthColumn && (layout.health == layout.name || layout.health == layout.lastName))
        layout.health = Column::none();

    const bool isHealthGuessed = !known && !options.healthColumn;
    if (isHealthGuessed)
        layout.health = guessHealthColumn(layout.players, layout.name, layout.lastName);
    layout.areColumnsGuessed =
        (isNameGuessed && layout.name.index != 0) || (isHealthGuessed && layout.health.index != 1);

    if (!known && !options.header && !sample.isEmpty() && isWordAboveNumbers(sample, layout.health)) {
        splitAtHeader(layout, 0);
        layout.isHeaderGuessed = true;
    }
    return layout;
}

} // namespace parlour::roster
