#include "roster/repeated_header.h"

#include "core/player_name.h"
#include "roster/header_words.h"

namespace parlour::roster {
namespace {

QString tidyText(const Record &record, int cell)
{
    return PlayerName::tidied(record.text(cell));
}

QString firstWordOf(const QString &text)
{
    return text.section(u' ', 0, 0, QString::SectionSkipEmpty);
}

} // namespace

RepeatedHeader::RepeatedHeader(const Layout &layout, const ReadOptions &options)
    : m_header(layout.header),
      m_name(layout.name),
      m_health(layout.health),
      m_isRuledOut(options.header == Header::Absent)
{
    for (const SampleRow &title : layout.titles)
        m_titleWords += firstWordOf(title.firstText());
}

bool RepeatedHeader::matches(const Record &record) const
{
    const QByteArrayView health = record.bytes(m_health.index);
    const bool startsLikeNumber = !health.isEmpty() && health.front() >= '+' && health.front() <= '9';
    if (m_isRuledOut || startsLikeNumber || record.openQuoteCell >= 0)
        return false;
    if (!health.isEmpty() && headingOf(tidyText(record, m_health.index)) == Heading::Health &&
        headsNames(headingOf(tidyText(record, m_name.index))))
        return true;

    if (!m_header || record.filledWidth() != m_header->filledWidth())
        return false;
    const auto repeats = [&](Column column) {
        const QString heading = m_header->text(column);
        // Tidying every cell of a long list would be slow.
        return record.text(column.index).contains(heading.left(2), Qt::CaseInsensitive) &&
               tidyText(record, column.index).compare(heading, Qt::CaseInsensitive) == 0;
    };
    for (Column column{0}; column.index < m_header->size(); ++column.index) {
        if (column != m_name && !repeats(column))
            return false;
    }
    return repeats(m_name) ||
           (m_header->filledCells() > 1 && headsNames(headingOf(tidyText(record, m_name.index))));
}

bool RepeatedHeader::resemblesTitle(const Record &record) const
{
    return !m_titleWords.isEmpty() && !record.isBlank(0) &&
           m_titleWords.contains(firstWordOf(record.text(0)));
}

} // namespace parlour::roster
