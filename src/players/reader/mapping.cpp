#include "players/reader/mapping.h"

#include "players/reader/health_text.h"
#include "players/reader/vocabulary.h"
#include "tabular/cell_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::roster {
namespace {

using enum Term::Meaning;
using Place = Flaw::Place;
using Reason = Row::Reason;

/// Whether a comma may have split one number, such as `-1,000.00`, at the end of this column.
bool areGroups(const GridRow &row, int column)
{
    static const QRegularExpression groups(R"(^[-+]?\d{1,3},\d{3}(\.\d+)?$)");
    return row.width > column + 1 && groups.match(row.text(column) + u',' + row.text(column + 1)).hasMatch();
}

/// The size or the width that a row has unless a comma has split one of its cells.
int usual(const Layout &layout, int GridRow::*measure)
{
    QList<int> values;
    for (const SampleRow &row : layout.rows) {
        if (row.*measure > layout.health && !areGroups(row, layout.health))
            values += row.*measure;
    }
    std::ranges::sort(values);
    int columns = std::max(values.value((values.size() - 1) / 2, layout.health + 1),
                           layout.header ? layout.header->width : 0);
    // A further column is real if most rows fill it, and none with "000".
    const auto isThousands = [&](const SampleRow &row) { return row.cell(columns) == u"000"; };
    while (layout.rows.size() > 1 && count(layout.rows, columns, Content::Empty) * 2 < layout.rows.size() &&
           std::ranges::none_of(layout.rows, isThousands))
        ++columns;
    return columns;
}

/// Goes once through the grid, and tells each row from what stands above it.
class Mapper : private Mapping {
    Q_DECLARE_TR_FUNCTIONS(Mapper)

public:
    Mapper(const Grid &grid, const Format &format, const ReadOptions &options, Cancellation &cancellation)
        : Mapping{detectLayout(takeSample(grid, cancellation), options, cancellation)},
          m_grid(grid),
          m_format(format),
          m_options(options),
          m_cancellation(cancellation)
    {
    }

    Mapping map() &&
    {
        rows.reserve(std::ssize(m_grid));
        bool areNamesVerbatim = false;
        bool hasHealth = false;
        for (size_t index = 0; index < m_grid.size(); ++index) {
            m_cancellation.advance(rows.size(), std::ssize(m_grid));
            const GridRow &source = m_grid[index];
            Row &row = rows.emplace_back(
                Row{source.line, nameIn(source), source.text(layout.health), source.spansLines});
            const ParsedHealth health = parseHealth(row.healthText);
            areNamesVerbatim |= isVerbatim(source);
            if (source.openQuote < 0 && !isVerbatim(source))
                row.reason = reasonFor(index, health);
            if (row.reason == Reason::None) {
                row.flaw = flawOf(source, row);
                hasHealth |= !row.healthText.isEmpty();
                m_players = {m_players.count + 1, m_players.sum + health.value,
                             std::max(m_players.highest, health.value)};
            } else if (row.nameText.isEmpty() && row.reason != Reason::Nameless) {
                row.nameText = source.text(source.first);
            }
            if ((row.reason == Reason::None && row.flaw.place == Place::None) || row.reason == Reason::Header)
                filledColumns |= source.filledColumns;
        }
        for (Row &row : rows) {
            if (m_players.count == 0 && row.reason == Reason::Nameless) // Then the names are the problem.
                row.reason = Reason::None;
        }
        if (layout.isHealthGuessed && !hasHealth)
            layout.health = noColumn;
        if (!m_options.nameColumn && !m_options.healthColumn && !m_options.lastNameColumn)
            readAsOneLine(*this);
        readAsTypedList(*this, areNamesVerbatim, m_cancellation);
        return std::move(*this);
    }

private:
    /// In Parlour's own export a name in quotes is a name, whatever it looks like.
    bool isVerbatim(const GridRow &source) const
    {
        return source.startsWithQuote && m_grid[0].bytes == "name\xFFhealth\xFF" &&
               !m_grid[0].startsWithQuote;
    }

    QString nameIn(const GridRow &source) const
    {
        QString name;
        for (const int column : layout.nameParts()) {
            if (const QString part = source.text(column); !part.isEmpty())
                name = name.isEmpty() ? part : name + u' ' + withoutFormulaGuard(part);
        }
        return name;
    }

    /// A total's label may stand before the names.
    static Meanings labelOf(const GridRow &source, const QString &name)
    {
        return termOf(name.isEmpty() ? source.text(source.first) : name);
    }

    Reason reasonFor(size_t index, ParsedHealth health)
    {
        const int line = m_grid[index].line;
        if (layout.header && line == layout.header->line)
            return layout.firstLine > line ? Reason::Header : Reason::LaterHeader;
        if (isDecoration(m_grid, index))
            return Reason::Decoration;
        if (line < layout.firstLine)
            return Reason::Title;
        const Meanings label = labelOf(m_grid[index], rows.last().nameText);
        if (m_options.hasHeader != false && !health.isValid() && isLaterHeader(index, label)) {
            takeTitlesAbove(index);
            return Reason::LaterHeader;
        }
        if (m_isInOtherTable)
            return Reason::OtherTable;
        if (label && isAddedByGradebook(index, label, health))
            return Reason::Gradebook;
        return rows.last().nameText.isEmpty() && layout.header && m_players.count == 0 ? Reason::Nameless
                                                                                       : Reason::None;
    }

    bool isAddedByGradebook(size_t index, Meanings label, ParsedHealth health)
    {
        Row &row = rows.last();
        const auto [players, sum, highest] = m_players;
        const bool isAlone = m_grid[index].filled == 1;
        // `Test Student 2` is somebody, and `Total: 2` is not.
        if (hasDigit(row.nameText) && !row.nameText.contains(u':') && !row.nameText.contains(u'(') &&
            (!(label & Total) || !isAlone))
            return false;
        const bool isAboveAll = label & Preamble && layout.header && players == 0;
        if (label & Filler ||
            (!isAlone && !health.isValid() && (label & Total || label & Summary || isAboveAll)))
            return true;
        const bool isSum = health.isValid() && health.value == sum && players > 1;
        const GridRow *next = index + 1 < m_grid.size() ? &m_grid[index + 1] : nullptr;
        const bool endsList = !next || next->followsGap ||
                              labelOf(*next, nameIn(*next)) & (Meanings(NoPlayer) | Topic | Name | FullName);
        if (!(label & NoPlayer) || players == 0 || (!endsList && !isSum))
            return false;
        // A number that is not the sum, the mean or a count, and no higher than the others, looks like a
        // health.
        const bool isMean = label & Summary && std::abs(health.value * players - sum) <= players;
        row.mayBeTotal = health.value != sum && !isMean && health.value > players && health.value <= highest;
        row.mayBeTotal |= label & Sum && (!isSum || sum == highest);
        return !row.mayBeTotal;
    }

    /// Whether the row repeats the header, after which the players go on, or heads another table.
    bool isLaterHeader(size_t index, Meanings label)
    {
        const GridRow &source = m_grid[index];
        const std::optional<SampleRow> &header = layout.header;
        const bool isSetApart =
            m_players.count > 0 &&
            (source.followsGap || (m_grid[index - 1].filled == 1 && m_grid[index - 1].followsGap));
        const bool startsAlike =
            header && source.text(layout.name).compare(header->cell(layout.name), Qt::CaseInsensitive) == 0;
        if (!startsAlike && (source.filled == 1 || (!isSetApart && !(label & Heading))))
            return false;

        const SampleRow row(source);
        const bool headsNames = headingOf(row.cell(layout.name)).testAnyFlag(AnyName);
        Meanings headings;
        int known = 0;
        bool isRepeat = header && row.width == header->width;
        for (int column = 0; column < std::min(row.width, 32); ++column) {
            const Meanings heading = headingOf(row.cell(column));
            headings |= heading;
            known += heading || isLabel(row.cell(column));
            isRepeat = isRepeat && ((column == layout.name && headsNames) ||
                                    row.cell(column).compare(header->cell(column), Qt::CaseInsensitive) == 0);
        }
        isRepeat |= headsNames && headingOf(row.cell(layout.health)) & Health;
        // `Player,lots` is a player whose health is wrong.
        const bool headsOther =
            known > 1 ? headings & AnyName || (isSetApart && termOf(row.cell(row.first)) & Topic)
                      : header && headings.testAnyFlags({Name, FullName}) && (isSetApart || row.filled > 2);
        if (!isRepeat && (!headsOther || m_players.count == 0 || row.contents.contains(Content::Number)))
            return false;
        m_isInOtherTable = !isRepeat;
        return true;
    }

    void takeTitlesAbove(size_t header)
    {
        for (size_t above = 1; above <= 3 && above < header && m_players.count > 0; ++above) {
            const GridRow &source = m_grid[header - above];
            const QString title = source.text(source.first);
            const bool standsOut = m_grid[header].filled > 1 && (source.followsGap || hasDigit(title));
            if (source.filled > 1 || (!standsOut && !isLabel(title)))
                break;
            rows[rows.size() - 1 - static_cast<int>(above)] = {
                .line = source.line, .nameText = title, .reason = Reason::LaterHeader};
        }
    }

    /// Where a comma has split a cell, the row gets the cells as they were meant.
    Flaw flawOf(const GridRow &source, Row &row) const
    {
        const auto inName = [](const QString &sentence) { return Flaw{Place::Name, sentence}; };
        const int name = layout.name;
        const int health = layout.health;
        for (const int column : layout.nameParts()) {
            if (column >= 0 && column < source.width && source.failedFormulas[static_cast<size_t>(column)])
                return inName(tr(
                    "“%1” is a formula without a result. Mend it in your spreadsheet program and save again, or type the name."));
        }
        if (source.openQuote >= 0 &&
            (source.openQuote == health || std::ranges::count(layout.nameParts(), source.openQuote) > 0))
            return {
                source.openQuote == health ? Place::Health : Place::Name,
                tr("The quote that opens in “%1” is never closed. Remove it, or add the closing quote in the file.")};
        if (source.openQuote >= 0)
            return {
                Place::Elsewhere,
                tr("A quote in another column of the row of “%1” is never closed. Close it in the file, or type the name or the health again to confirm the row.")};
        const bool hasCommas = m_format.sheets.isEmpty() && m_format.separator == Separator::Comma;
        const int extraCells =
            hasCommas ? std::max(source.size - m_usualSize, source.width - m_usualWidth) : 0;
        int groups = 0;
        while (groups < std::min(extraCells, 8) && areGroups(source, health + groups))
            row.healthText += u',' + source.text(health + ++groups);
        if (groups > 0) {
            row.nameText = name > health ? source.text(name + groups) : row.nameText;
            return {Place::Health,
                    tr("The health “%1” may be one number or separate cells. Write it without a comma.")};
        }
        // The comma in a name has a space after it, and those between cells have none.
        if (hasCommas && source.hasSpacedComma && layout.header && source.width > layout.header->width &&
            layout.lastName < 0 && !row.nameText.contains(u',') &&
            SampleRow(source).has(Content::Word, name + 1)) {
            row.nameText += ", " + source.text(name + 1);
            row.healthText = source.text(health + (health > name));
            return inName(tr(
                "“%1” may be one name or separate cells. Put it in quotes in the file, or type the name again."));
        }
        if (m_format.hasInvalidBytes && row.nameText.contains(QChar::ReplacementCharacter))
            return inName(tr(
                "The name “%1” holds bytes that are not valid in this encoding. Choose another encoding, or type the name again."));
        if (!isVerbatim(source) && hasLostLetters(row.nameText))
            return inName(tr(
                "The letters of “%1” were lost when the file was saved. Save it again as CSV UTF-8, or type the name."));
        static const QRegularExpression unsplit(R"([,;\t|，،]\h*[-+]?\d[\d.]*\h*($|[,;\t|]))");
        if (source.size == 1 && health >= 0 && !m_options.separator && row.nameText.contains(unsplit))
            return inName(tr(
                "“%1” looks like a name and a health in one cell. Put them in two cells, with the same separator in every row."));
        return {};
    }

    const Grid &m_grid;
    const Format &m_format;
    const ReadOptions &m_options;
    Cancellation &m_cancellation;
    const int m_usualSize = layout.header ? layout.header->size : usual(layout, &GridRow::size);
    const int m_usualWidth = usual(layout, &GridRow::width);
    struct {
        qint64 count = 0;
        qint64 sum = 0;
        int highest = 0;
    } m_players; ///< So far, and their health.
    bool m_isInOtherTable = false;
};

} // namespace

Mapping mapGrid(const Grid &grid, const Format &format, const ReadOptions &options,
                Cancellation &cancellation)
{
    return Mapper(grid, format, options, cancellation).map();
}

} // namespace parlour::roster
