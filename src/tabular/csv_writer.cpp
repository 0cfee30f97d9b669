#include "tabular/csv_writer.h"

#include "tabular/cell_text.h"

#include <algorithm>
#include <cmath>
#include <string_view>

namespace parlour::tabular {

Cell Cell::text(const QString &text)
{
    return {withFormulaGuard(text), Kind::Text};
}

QList<Cell> Cell::texts(const QStringList &texts)
{
    QList<Cell> cells;
    std::ranges::transform(texts, std::back_inserter(cells), text);
    return cells;
}

Cell Cell::quotedText(const QString &text)
{
    return {withFormulaGuard(text), Kind::QuotedText};
}

Cell Cell::number(qint64 value)
{
    return {QString::number(value), Kind::Number};
}

Cell Cell::decimal(double value)
{
    return std::isfinite(value)
               ? Cell(QString::number(value, 'f', QLocale::FloatingPointShortest), Kind::Number)
               : Cell();
}

CsvWriter::CsvWriter(Bom bom) : m_bytes(bom == Bom::With ? "\xEF\xBB\xBF" : "") {}

CsvWriter CsvWriter::tabSeparated(const QLocale &locale)
{
    CsvWriter writer;
    writer.m_isTabSeparated = true;
    writer.m_decimalMark = locale.decimalPoint();
    return writer;
}

void CsvWriter::addRow(const QList<Cell> &cells)
{
    // A semicolon is quoted too, because many spreadsheets split at it as well as at a comma.
    const std::string_view special = m_isTabSeparated ? "\"\t\r\n" : "\"\t\r\n,;";
    for (const Cell &cell : cells) {
        if (&cell != &cells.first())
            m_bytes += m_isTabSeparated ? '\t' : ',';
        QByteArray utf8 =
            (cell.isNumber() ? QString(cell.spelling()).replace(u'.', m_decimalMark) : cell.spelling())
                .toUtf8();
        if (cell.isQuoted() || std::ranges::find_first_of(utf8, special) != utf8.end())
            utf8 = '"' + utf8.replace('"', "\"\"") + '"';
        m_bytes += utf8;
    }
    m_bytes += m_isTabSeparated ? "\n" : "\r\n";
}

} // namespace parlour::tabular
