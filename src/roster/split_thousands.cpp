#include "roster/split_thousands.h"

#include <QMap>

#include <algorithm>

namespace parlour::roster {
namespace {

bool isDigits(QStringView text, qsizetype fewest)
{
    return text.size() >= fewest && text.size() <= 3 &&
           std::ranges::all_of(text, [](QChar c) { return c.isDigit(); });
}

bool isFirstGroup(QStringView cell)
{
    return isDigits(cell.startsWith(u'-') || cell.startsWith(u'+') ? cell.sliced(1) : cell, 1);
}

/// Three digits, perhaps with decimals as in `1,000.00`.
bool isLaterGroup(QStringView cell)
{
    return isDigits(cell.left(cell.indexOf(u'.')), 3) && parseHealth(cell).isNumber();
}

/// The commonest width among the rows that have a health and are above suspicion.
int usualWidth(const Sample &rows, Column health)
{
    const Column next{health.index + 1};
    QMap<int, int> rowsByWidth;
    for (const SampleRow &row : rows) {
        if (row.size() > health.index && !(isFirstGroup(row.text(health)) && isLaterGroup(row.text(next))))
            ++rowsByWidth[row.size()];
    }
    if (!rowsByWidth.isEmpty())
        return std::max_element(rowsByWidth.cbegin(), rowsByWidth.cend()).key();
    // With no such row to compare with, a column of three digits is real unless it says "000".
    const auto isRound = [&](const SampleRow &row) { return row.text(next) == u"000"; };
    return rows.size() == 1 || std::ranges::any_of(rows, isRound) ? next.index
                                                                  : std::max(widthOf(rows), next.index);
}

} // namespace

SplitThousands::SplitThousands(const Layout &layout, Separator separator) : m_health(layout.health)
{
    if (separator == Separator::Comma && m_health.exists() && m_health.index < Record::cellLimit)
        m_usualWidth = layout.header ? layout.header->size() : usualWidth(layout.players, m_health);
}

int SplitThousands::extraCells(const Record &record) const
{
    const int extra = record.size() - m_usualWidth;
    if (extra <= 0 || !isFirstGroup(record.text(m_health.index)))
        return 0;
    for (int group = 1; group <= extra; ++group) {
        if (!isLaterGroup(record.text(m_health.index + group)))
            return 0;
    }
    return extra;
}

} // namespace parlour::roster
