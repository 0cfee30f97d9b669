#include "roster/known_header.h"

#include "roster/header_words.h"

#include <algorithm>

namespace parlour::roster {
namespace {

/// One known word may be a player's name, so it makes a header only this near the top.
constexpr qsizetype titleRowsAboveOneWord = 6;

/// Whether one column already holds the words of another, as "Ada Quill" holds "Quill".
bool repeats(const Sample &rows, Column whole, Column part)
{
    return std::ranges::all_of(rows, [&](const SampleRow &row) {
        return row.text(whole).contains(row.text(part)) && row.text(whole) != row.text(part);
    });
}

KnownHeader columnsUnder(const Sample &sample, qsizetype row)
{
    const Sample below = sample.sliced(row + 1);
    Column name, first, last, health;
    const auto keepFirst = [](Column &kept, Column column) { kept = kept.exists() ? kept : column; };
    for (Column column{0}; column.index < sample[row].size(); ++column.index) {
        switch (headingOf(sample[row].text(column))) {
        case Heading::Name:
            // In `Player,Name` the first column may be a shirt number.
            if (!name.exists() || (!tally(below, name).isText() && tally(below, column).isText()))
                name = column;
            break;
        case Heading::FirstName: keepFirst(first, column); break;
        case Heading::LastName: keepFirst(last, column); break;
        case Heading::Health: keepFirst(health, column); break;
        case Heading::Unknown: break;
        }
    }

    if (first.exists() && last.exists())
        return {row, first, last, health};
    if (!name.exists())
        return {row, first.exists() ? first : last, {}, health};
    // Beside a first name, "Name" and "Nom" mean the last name; beside a last name, "Nome" means the first.
    if (first.exists() && !repeats(below, name, first))
        return {row, first, tally(below, name).isText() ? name : Column::none(), health};
    return {row, name, repeats(below, name, last) ? Column::none() : last, health};
}

bool holdsKnownWord(const SampleRow &row)
{
    return std::ranges::any_of(row.cells,
                               [](const QString &cell) { return headingOf(cell) != Heading::Unknown; });
}

bool holdsValidHealth(const SampleRow &row)
{
    return std::ranges::any_of(row.cells, [](const QString &cell) { return parseHealth(cell).isValid(); });
}

} // namespace

std::optional<KnownHeader> findKnownHeader(const Sample &sample)
{
    std::optional<KnownHeader> best;
    bool isBelowPlayers = false;
    for (qsizetype row = 0; row < sample.size(); ++row) {
        const bool hasHealthValue = holdsValidHealth(sample[row]);
        isBelowPlayers |= hasHealthValue;
        if (sample[row].hasOpenQuote || !holdsKnownWord(sample[row]))
            continue;
        const KnownHeader header = columnsUnder(sample, row);
        const bool isAboveNumbers = tally(sample.sliced(row + 1), header.health).isNumeric();
        const bool mayBeHeader = row == 0 || row + 1 < sample.size();

        if (mayBeHeader && header.name.exists() && header.health.exists() &&
            (!hasHealthValue || isAboveNumbers))
            return header;
        if (mayBeHeader && header.lastName.exists() && !hasHealthValue && !best)
            best = header;
        if (!mayBeHeader || isBelowPlayers || row > titleRowsAboveOneWord)
            continue;
        // A health word alone needs numbers below it: Vida is also a name.
        const bool isKnown = header.name.exists() || isAboveNumbers;
        if (isKnown && (!best || sample[row].filledCells() > sample[best->row].filledCells()))
            best = header;
    }
    return best;
}

} // namespace parlour::roster
