#pragma once

#include "tabular/workbook/archive.h"

namespace parlour::roster {

using Parts = QMap<QString, QByteArray>;

struct SheetXml {
    QByteArray name;
    QByteArray rows;
    bool isHidden = false;
    QByteArray columns; ///< Only in .xlsx.
};

/// Style 1 is a built-in date, 2 a custom one, 3 a number with letters in its format, and 4 a percentage.
inline Parts xlsxParts(const QList<SheetXml> &sheets, const QByteArray &strings = {},
                       const QByteArray &properties = {})
{
    const auto relation = [](const QByteArray &id, const QByteArray &kind, const QByteArray &path) {
        return "<Relationship Id='" + id + "' Type='x/" + kind + "' Target='" + path + "'/>";
    };
    Parts parts{{"[Content_Types].xml", "<Types/>"},
                {"_rels/.rels",
                 "<Relationships>" + relation("a", "officeDocument", "xl/book.xml") + "</Relationships>"},
                {"xl/strings.xml", "<sst>" + strings + "</sst>"},
                {"xl/styles.xml",
                 "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='[$-407]d. mmm yy'/>"
                 "<numFmt numFmtId='165' formatCode='[Red]0\" hearts\"\\h'/></numFmts>"
                 "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf/><xf numFmtId='14'/>"
                 "<xf numFmtId='164'/><xf numFmtId='165'/><xf numFmtId='9'/></cellXfs></styleSheet>"}};
    QByteArray relations =
        relation("b", "sharedStrings", "strings.xml") + relation("c", "styles", "/xl/styles.xml");
    QByteArray list;
    for (const SheetXml &sheet : sheets) {
        const QByteArray id = QByteArray::number(parts.size());
        relations += relation(id, "worksheet", "sheets/" + id + ".xml");
        list +=
            "<sheet name='" + sheet.name + "' r:id='" + id + (sheet.isHidden ? "' state='hidden'/>" : "'/>");
        parts["xl/sheets/" + id + ".xml"] = "<x:worksheet xmlns:x='x'>" + sheet.columns + "<x:sheetData>" +
                                            sheet.rows + "</x:sheetData></x:worksheet>";
    }
    parts["xl/book.xml"] = "<workbook xmlns:r='r'>" + properties + "<sheets>" + list + "</sheets></workbook>";
    parts["xl/_rels/book.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
    return parts;
}

inline QByteArray xlsx(const QList<SheetXml> &sheets, const QByteArray &strings = {},
                       const QByteArray &properties = {})
{
    return *tabular::zipped(xlsxParts(sheets, strings, properties));
}

inline QByteArray xlsxRow(const QByteArray &name, const QByteArray &otherCells = {})
{
    return "<row><c t='inlineStr'><is><t>" + name + "</t></is></c>" + otherCells + "</row>";
}

inline Parts odsParts(const QList<SheetXml> &sheets)
{
    QByteArray tables;
    for (const SheetXml &sheet : sheets)
        tables += "<table name='" + sheet.name + (sheet.isHidden ? "' style-name='off'>" : "'>") +
                  sheet.rows + "</table>";
    return {
        {"content.xml",
         "<document-content xmlns:o='o' xmlns:c='c'><automatic-styles><style name='off'><table-properties display='false'/>"
         "</style></automatic-styles><body><spreadsheet>" +
             tables + "</spreadsheet></body></document-content>"}};
}

inline QByteArray ods(const QList<SheetXml> &sheets, const QByteArray &inView = {})
{
    Parts parts = odsParts(sheets);
    if (!inView.isEmpty())
        parts["settings.xml"] =
            "<settings><config-item name='ActiveTable'>" + inView + "</config-item></settings>";
    return *tabular::zipped(parts);
}

inline QByteArray odsRow(const QByteArray &name, const QByteArray &otherCells = {})
{
    return "<table-row><table-cell o:value-type='string'><p>" + name + "</p></table-cell>" + otherCells +
           "</table-row>";
}

} // namespace parlour::roster
