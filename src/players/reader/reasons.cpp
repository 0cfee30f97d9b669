// Which rows are no players, and why.

#include "players/reader/layout.h"

#include "players/member.h"
#include "players/reader/health_text.h"
#include "players/reader/vocabulary.h"

namespace parlour::roster {
namespace {

using enum Term::Meaning;

/// Header if the row repeats the header, after which the players go on, or OtherTable if it heads one.
Reason laterHeader(const GridRow &source, const Layout &layout, bool isSetApart)
{
    if (layout.header && source.bytes.toLower() == layout.header->bytes.toLower())
        return Reason::Header;
    const SampleRow row(source);
    if (row.filled < 2 || row.contents.contains(Content::Number))
        return Reason::None;
    const bool endsAlike =
        layout.header && row.width == layout.header->width && row.cells.last() == layout.header->cells.last();
    if (headingOf(row.cell(layout.name())) & AnyName &&
        (endsAlike || headingOf(row.cell(layout.health())) & Health))
        return Reason::Header;
    // `Player,lots` is a player whose health is wrong, and `Vida,Kind` is one too.
    Meanings headings;
    for (const QString &cell : row.cells.mid(0, 32))
        headings |= headingOf(cell);
    const auto labels = std::ranges::count_if(row.cells.mid(0, 32), isLabel);
    const bool isOther =
        headings.testAnyFlags({Name, FullName, LastName})
            ? layout.header || labels > 0
            : isSetApart && labels > (headings & AnyName ? 0 : 1) && termOf(row.cell(row.first));
    return isOther ? Reason::OtherTable : Reason::None;
}

/// Whether a row with a label such as `Total` or `Average` sums up those above. It may also be a name.
bool isFooter(const Grid &grid, qsizetype index, Meanings label, ParsedHealth health, qint64 sum)
{
    if (health.isValid() && health.value == sum)
        return true;
    const GridRow next = grid.value(index + 1, {.followsGap = true});
    const bool endsList = next.followsGap || next.isHidden || termOf(next.text(next.first));
    return !(label & Sum) && (endsList || (!health.isValid() && grid[index].filled > 1));
}

} // namespace

QList<Reason> reasonsFor(const Grid &grid, const Layout &layout)
{
    const QList<Block> blocks = blocksOf(layout.columns);
    QList<Reason> reasons(grid.size(), Reason::None);
    QList<qsizetype> atEnd; // The rows without a name or a health, since the last player.
    qint64 players = 0;
    qint64 addends = 0;
    qint64 sum = 0;
    for (qsizetype index = 0, otherTable = grid.size(); index < grid.size(); ++index) {
        const GridRow &row = grid[index];
        QString name;
        for (const Block &block : blocks)
            name = name.isEmpty() ? block.nameIn(row) : name;
        const ParsedHealth health = parseHealth(row.text(layout.health()));
        // A total's label may stand before the names. `Test Student 2` is somebody, and `Total: 2` is not.
        Meanings label = termOf(name.isEmpty() ? row.text(row.first) : name);
        if (label && hasDigit(name) && !name.contains(u':') && !name.contains(u'(') &&
            (!(label & Total) || row.filled > 1))
            label = {};
        const bool isSetApart =
            row.followsGap || (index > 0 && grid[index - 1].filled == 1 && grid[index - 1].followsGap);
        const bool mayHead =
            players > 0 && !health.isValid() &&
            (isSetApart || label & Heading || (layout.header && row.bytes == layout.header->bytes));
        Reason &reason = reasons[index];
        if (row.isHidden)
            reason = Reason::Hidden;
        else if (layout.isVerbatim(row) || row.flaws.key(Flaw::OpenQuote, noColumn) >= 0)
            reason = Reason::None;
        else if (isDecoration(grid, index))
            reason = Reason::Decoration;
        else if (row.line < layout.firstLine)
            reason = layout.header && row.line == layout.header->line ? Reason::Header : Reason::Title;
        else if (const Reason header = mayHead ? laterHeader(row, layout, isSetApart) : Reason::None;
                 header != Reason::None) {
            reason = Reason::OtherTable;
            otherTable = header == Reason::Header ? grid.size() : index;
            const GridRow &above = grid[index - 1];
            if (above.filled == 1 &&
                (isLabel(above.text(above.first)) || (above.followsGap && row.filled > 1)))
                reasons[index - 1] = Reason::Title;
        } else if (index > otherTable)
            reason = Reason::OtherTable;
        else if (label & Filler ||
                 (players == 0 ? label & Preamble && layout.header && !health.isValid() && row.filled > 1
                               : label & NoPlayer && isFooter(grid, index, label, health,
                                                              addends > 1 ? sum : healthLimit + 1)))
            reason = Reason::Gradebook;
        else if (name.isEmpty() && players == 0 && layout.header)
            reason = Reason::Nameless;
        else if (name.isEmpty() && health.kind == ParsedHealth::Kind::Missing)
            atEnd += index;
        if (reason == Reason::None && !name.isEmpty()) {
            atEnd.clear();
            ++players;
            addends += health.isValid();
            sum += health.value;
        }
    }
    for (const qsizetype index : atEnd)
        reasons[index] = Reason::Nameless;
    if (players == 0) // Then the names are the problem.
        std::ranges::replace(reasons, Reason::Nameless, Reason::None);
    return reasons;
}

} // namespace parlour::roster
