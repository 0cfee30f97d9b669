#include "tabular/csv_reader.h"

#include <QRegularExpression>

#include <csv.h>

#include <algorithm>

namespace parlour::tabular {
namespace {

/// libcsv splits at one byte, so the full-width and Arabic commas outside quotes become plain ones.
QByteArray withPlainCommas(QByteArrayView utf8)
{
    QString text = QString::fromUtf8(utf8);
    for (bool isQuoted = false; QChar & c : text) {
        isQuoted = c != u'\n' && isQuoted != (c == u'"');
        if (!isQuoted && (c == u'，' || c == u'،'))
            c = u',';
    }
    return text.toUtf8();
}

class CsvReader {
public:
    CsvReader(QByteArrayView text, Separator separator) : m_text(text), m_separator(separator)
    {
        csv_init(&m_parser, 0);
        csv_set_delim(&m_parser, static_cast<quint8>(separatorMarks[static_cast<int>(separator)].toLatin1()));
        csv_set_blk_size(&m_parser, 256 + static_cast<size_t>(text.size() / 8)); // Its step of growth.
    }
    ~CsvReader() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(CsvReader)

    Grid read(int maxRows, Cancellation &cancellation)
    {
        Grid grid;
        for (bool followsGap = false; m_next.offset < m_text.size() && grid.size() <= maxRows;) {
            const Position start = m_next;
            if (!parseRow(start, Quotes::Strict) && (!parseRow(start, Quotes::Lenient) || isMispaired()))
                parseAsText(start);
            const QByteArrayView line =
                m_text.first(std::min(m_next.offset, m_text.size())).sliced(start.offset);
            m_row.startsWithQuote = line.startsWith('"');
            m_row.hasSpacedComma =
                line.contains(' ') && line.contains(", ") && line.count(", ") < line.count(',');
            m_row.followsGap = std::exchange(followsGap, m_row.filled == 0);
            if (m_row.filled > 0)
                grid += std::move(m_row);
            cancellation.advance(m_next.offset, m_text.size());
        }
        return grid;
    }

private:
    /// RFC 4180; with bare quotes inside a cell; or quotes as plain text. Only the first spans lines.
    enum class Quotes { Strict, Lenient, Text };

    struct Position {
        qsizetype offset = 0;
        int line = 1;
    };

    bool parseRow(Position start, Quotes quotes)
    {
        m_next = start;
        m_row = {.line = start.line};
        m_isRowEnded = false;
        csv_set_opts(&m_parser, CSV_REPALL_NL | (quotes == Quotes::Strict ? CSV_STRICT : 0));
        csv_set_quote(&m_parser, quotes == Quotes::Text ? 0xFF : '"');
        while (feed(takeLine()) && feed("\n") && !m_isRowEnded && quotes == Quotes::Strict &&
               m_next.offset < m_text.size()) {
        }
        csv_fini(&m_parser, nullptr, nullptr, nullptr);
        return m_isRowEnded;
    }

    /// Whether quotes that do not belong together were taken for a pair, as in `"Oz" Aziz,"34"`.
    bool isMispaired() const
    {
        static const QRegularExpression closesFirst(R"(^[^"]*[^" (]" .*")");
        return std::ranges::any_of(m_row.texts(), [this](const QString &cell) {
            return cell.contains(u'"') &&
                   (cell.contains(QChar(m_parser.delim_char)) || cell.contains(closesFirst));
        });
    }

    void parseAsText(Position start)
    {
        parseRow(start, Quotes::Text);
        for (int column = 0; const QString &cell : m_row.texts()) {
            if (cell.startsWith(u'"') && cell.count(u'"') % 2 != 0)
                m_row.flaws[column] = Flaw::OpenQuote;
            ++column;
        }
    }

    QByteArrayView takeLine()
    {
        const QByteArrayView rest = m_text.sliced(m_next.offset);
        const QByteArrayView line(rest.begin(),
                                  std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }));
        m_next = {m_next.offset + line.size() + (rest.sliced(line.size()).startsWith("\r\n") ? 2 : 1),
                  m_next.line + 1};
        return line;
    }

    bool feed(QByteArrayView bytes)
    {
        const auto onCell = [](void *cell, size_t size, void *reader) {
            auto &self = *static_cast<CsvReader *>(reader);
            if (self.m_separator != Separator::Tabs || size > 0 || self.m_row.size == 0)
                self.m_row.addCell(self.m_row.size,
                                   {static_cast<char *>(cell), static_cast<qsizetype>(size)});
        };
        const auto onRow = [](int, void *reader) { static_cast<CsvReader *>(reader)->m_isRowEnded = true; };
        const auto size = static_cast<size_t>(bytes.size());
        return csv_parse(&m_parser, bytes.data(), size, onCell, onRow, this) == size;
    }

    QByteArrayView m_text;
    Separator m_separator;
    csv_parser m_parser{};
    Position m_next;
    GridRow m_row;
    bool m_isRowEnded = false;
};

} // namespace

Grid readCsv(QByteArrayView text, Separator separator, int maxRows, Cancellation &cancellation)
{
    if (separator == Separator::AnyComma)
        return readCsv(withPlainCommas(text), Separator::Comma, maxRows, cancellation);
    return CsvReader(text, separator).read(maxRows, cancellation);
}

} // namespace parlour::tabular
