#include "tabular/workbook/xlsx_writer.h"

#include "tabular/cell_text.h"
#include "tabular/workbook/archive.h"

#include <QRegularExpression>

namespace parlour::tabular {
namespace {

const QByteArray schemas = "http://schemas.openxmlformats.org/";
const QByteArray relationships = schemas + "officeDocument/2006/relationships";

QByteArray document(const QByteArray &root, const QByteArray &content,
                    const QByteArray &schema = "spreadsheetml/2006/main")
{
    return R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?><)" + root + " xmlns=\"" + schemas +
           schema + "\">" + content + "</" + root + '>';
}

/// Each is a kind and a path. The kind serves as its id too.
QByteArray relationsTo(std::initializer_list<std::pair<QByteArray, QByteArray>> parts)
{
    QByteArray list;
    for (const auto &[kind, path] : parts)
        list += "<Relationship Id=\"" + kind + "\" Type=\"" + relationships + '/' + kind + "\" Target=\"" +
                path + "\"/>";
    return document("Relationships", list, "package/2006/relationships");
}

QByteArray contentTypes()
{
    QByteArray list =
        R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
        R"(<Default Extension="xml" ContentType="application/xml"/>)";
    for (const auto &[part, type] : {std::pair<QByteArray, QByteArray>{"workbook", "sheet.main"},
                                     {"worksheets/sheet1", "worksheet"},
                                     {"styles", "styles"},
                                     {"sharedStrings", "sharedStrings"}})
        list += "<Override PartName=\"/xl/" + part +
                R"(.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.)" + type +
                "+xml\"/>";
    return document("Types", list, "package/2006/content-types");
}

/// Plain, then bold. Excel insists on the two fills and on a border.
constexpr const char *styles =
    R"(<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>)"
    R"(<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>)"
    R"(<fills count="2"><fill><patternFill patternType="none"/></fill>)"
    R"(<fill><patternFill patternType="gray125"/></fill></fills>)"
    R"(<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>)"
    R"(<cellXfs count="2"><xf xfId="0"/><xf xfId="0" fontId="1" applyFont="1"/></cellXfs>)"
    R"(<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)";

/// Characters that XML cannot hold are spelled `_x0007_`, and so is the start of text that looks like that.
QByteArray escaped(const QString &text)
{
    QString spelled;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char16_t code = text[at].unicode();
        if (code < u' ' || code >= 0xFFFE || QStringView(text).sliced(at).startsWith(u"_x"))
            spelled += QString::asprintf("_x%04X_", unsigned{code});
        else
            spelled += text[at];
    }
    return spelled.toHtmlEscaped().toUtf8();
}

QByteArray columnLetters(qsizetype column)
{
    return (column < 26 ? QByteArray() : columnLetters(column / 26 - 1)) +
           static_cast<char>('A' + column % 26);
}

} // namespace

XlsxWriter::XlsxWriter(const QString &sheetName)
{
    static const QRegularExpression forbidden(R"([\[\]:*?/\\'])");
    m_sheetName = sheetName.left(31).replace(forbidden, " ").simplified();
    if (m_sheetName.isEmpty())
        m_sheetName = "1";
}

void XlsxWriter::addHeader(const QStringList &captions)
{
    m_hasHeader = true;
    addRow(Cell::texts(captions));
}

void XlsxWriter::addRow(const QList<Cell> &cells)
{
    const bool isBold = m_hasHeader && m_rowCount == 0;
    const QByteArray line = QByteArray::number(++m_rowCount);
    m_widths.resize(std::max(m_widths.size(), cells.size()));
    m_rows += "<row r=\"" + line + "\">";
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const Cell &cell = cells[column];
        if (cell.spelling().isEmpty())
            continue;
        m_widths[column] = std::max(m_widths[column], cell.spelling().size());
        m_rows += "<c r=\"" + columnLetters(column) + line + (isBold ? R"(" s="1")" : "\"");
        if (cell.isNumber()) {
            m_rows += "><v>" + cell.spelling().toLatin1() + "</v></c>";
        } else {
            m_rows += " t=\"s\"><v>" + QByteArray::number(m_stringCount++) + "</v></c>";
            m_strings += "<si><t>" + escaped(withoutFormulaGuard(cell.spelling())) + "</t></si>";
        }
    }
    m_rows += "</row>";
}

Result<QByteArray> XlsxWriter::finish(const Progress &progress) const
{
    QByteArray sheet;
    if (m_hasHeader)
        sheet += R"(<sheetViews><sheetView workbookViewId="0">)"
                 R"(<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>)"
                 "</sheetView></sheetViews>";
    QString columns;
    for (int column = 0; const qsizetype width : m_widths)
        columns += QString(R"(<col min="%1" max="%1" width="%2" customWidth="1"/>)")
                       .arg(++column)
                       .arg(std::min<qsizetype>(width + 4, 70));
    if (!columns.isEmpty())
        sheet += "<cols>" + columns.toLatin1() + "</cols>";
    const QByteArray sheets = "<sheets><sheet xmlns:r=\"" + relationships + "\" name=\"" +
                              escaped(m_sheetName) + R"(" sheetId="1" r:id="worksheet"/></sheets>)";
    return zipped(
        {{"[Content_Types].xml", contentTypes()},
         {"_rels/.rels", relationsTo({{"officeDocument", "xl/workbook.xml"}})},
         {"xl/_rels/workbook.xml.rels", relationsTo({{"worksheet", "worksheets/sheet1.xml"},
                                                     {"styles", "styles.xml"},
                                                     {"sharedStrings", "sharedStrings.xml"}})},
         {"xl/workbook.xml", document("workbook", "<bookViews><workbookView/></bookViews>" + sheets)},
         {"xl/styles.xml", document("styleSheet", styles)},
         {"xl/sharedStrings.xml", document("sst", m_strings)},
         {"xl/worksheets/sheet1.xml",
          document("worksheet", sheet + "<sheetData>" + m_rows + "</sheetData>")}},
        progress);
}

} // namespace parlour::tabular
