#include "tabular/csv_reader.h"

#include <QRegularExpression>

#include <csv.h>

#include <algorithm>

namespace parlour::tabular {
namespace {

/// Bytes between two polls, and as much of a typed line as is read.
constexpr qsizetype stride = 1 << 14;

/// A cell in quotes that may hold bare ones, as `"Dee "Ace" Ray"` does, or else any text; then one of the
/// marks %1.
constexpr auto typedCell = R"re(\G *(?:"((?:[^"]++|""|(?<=[ (])"[^"%1]+"|\b"\b)*+)" *|([^%1]*))([%1]|$))re";

/// libcsv reads each row that keeps to RFC 4180. Any other was typed by hand, and ends with its line.
class CsvReader {
public:
    CsvReader(QByteArrayView text, Separator separator, Cancellation &cancellation)
        : m_text(text), m_separator(separator), m_cancellation(cancellation)
    {
        const char mark = separatorMarks[static_cast<int>(separator)].toLatin1();
        m_typedCell.setPattern(
            QString(typedCell).arg(separator == Separator::AnyComma ? ",，،" : QString(QChar(mark))));
        csv_init(&m_parser, CSV_STRICT | CSV_REPALL_NL);
        csv_set_delim(&m_parser, static_cast<unsigned char>(mark));
        csv_set_blk_size(&m_parser, 256 + static_cast<size_t>(text.size() / 8)); // Its step of growth.
    }
    ~CsvReader() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(CsvReader)

    Grid read(int rowLimit)
    {
        Grid grid;
        while (m_next.offset < m_text.size() && std::ssize(grid) <= rowLimit) {
            const GridRow blank{.line = m_next.line};
            const QByteArrayView line = takeLine();
            const QByteArrayView head = line.first(std::min(line.size(), stride));
            const Position nextLine = m_next;
            m_row = blank;
            const bool hasWideComma =
                m_separator == Separator::AnyComma && (head.contains("，") || head.contains("،"));
            if (hasWideComma || !readStrictly(line)) {
                m_row = blank;
                m_next = nextLine;
                readAsTyped(QString::fromUtf8(head));
            }
            m_row.lastLine = m_next.line - 1;
            m_row.startsWithQuote = line.startsWith('"');
            m_row.hasSpacedComma =
                head.contains(' ') && head.contains(", ") && head.count(", ") < head.count(',');
            append(grid, std::move(m_row));
            m_cancellation.advance(m_next.offset, m_text.size());
        }
        return grid;
    }

private:
    struct Position {
        qsizetype offset = 0;
        int line = 1;
    };

    QByteArrayView takeLine()
    {
        const QByteArrayView rest = m_text.sliced(m_next.offset);
        const QByteArrayView line(rest.begin(),
                                  std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }));
        m_next = {m_next.offset + line.size() + (rest.sliced(line.size()).startsWith("\r\n") ? 2 : 1),
                  m_next.line + 1};
        return line;
    }

    bool readStrictly(QByteArrayView line)
    {
        m_isRowEnded = false;
        while (feed(line) && feed("\n") && !m_isRowEnded && m_next.offset < m_text.size())
            line = takeLine();
        csv_fini(&m_parser, nullptr, nullptr, nullptr);
        return m_isRowEnded;
    }

    bool feed(QByteArrayView bytes)
    {
        const auto onCell = [](void *cell, size_t size, void *reader) {
            static_cast<CsvReader *>(reader)->addCell(
                {static_cast<char *>(cell), static_cast<qsizetype>(size)});
        };
        const auto onRow = [](int, void *reader) { static_cast<CsvReader *>(reader)->m_isRowEnded = true; };
        for (qsizetype at = 0; at < bytes.size(); at += stride, m_cancellation.poll()) {
            const auto size = static_cast<size_t>(std::min(stride, bytes.size() - at));
            if (csv_parse(&m_parser, bytes.data() + at, size, onCell, onRow, this) != size)
                return false;
        }
        return true;
    }

    void readAsTyped(const QString &line)
    {
        for (const QRegularExpressionMatch &cell : m_typedCell.globalMatch(line)) {
            const QString bare = cell.captured(2);
            if (bare.startsWith(u'"') && bare.count(u'"') % 2 != 0 && m_row.openQuote < 0)
                m_row.openQuote = m_row.size;
            addCell(QString(cell.captured(1).replace("\"\"", "\"") + bare).toUtf8());
            if (cell.capturedLength(3) == 0)
                break;
        }
    }

    void addCell(QByteArrayView cell)
    {
        if (m_separator != Separator::Tabs || !cell.isEmpty() || m_row.size == 0)
            m_row.addCell(m_row.size, cell);
    }

    QByteArrayView m_text;
    Separator m_separator;
    Cancellation &m_cancellation;
    csv_parser m_parser{};
    QRegularExpression m_typedCell{{}, QRegularExpression::UseUnicodePropertiesOption};
    Position m_next;
    GridRow m_row;
    bool m_isRowEnded = false;
};

} // namespace

Grid readCsv(QByteArrayView text, Separator separator, int rowLimit, Cancellation &cancellation)
{
    return CsvReader(text, separator, cancellation).read(rowLimit);
}

} // namespace parlour::tabular
