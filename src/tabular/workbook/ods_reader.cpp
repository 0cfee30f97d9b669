// The spreadsheets of OpenDocument 1.0 to 1.3.

#include "tabular/workbook/workbook.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace parlour::tabular {
namespace {

constexpr int maxParagraphs = 100;
constexpr int sheetWidth = 16'384;
constexpr int lastLine = 1 << 29;

struct CellRun {
    int column;
    int count;
    QByteArray utf8;
    bool isFailedFormula;
};

int repeats(const XmlPart &xml, QStringView attribute, int limit)
{
    return static_cast<int>(std::clamp<qint64>(xml.attribute(attribute).toLongLong(), 1, limit));
}

QString paragraph(XmlPart &xml)
{
    QString text;
    for (const int depth = xml.depth(); xml.nextInside(depth, &text);) {
        if (xml.is(u"s") || xml.is(u"tab"))
            text += u' ';
        else if (xml.is(u"line-break"))
            text += u'\n';
        else if (xml.is(u"ruby-text") || xml.is(u"annotation"))
            xml.skip();
    }
    return text;
}

CellRun readCell(XmlPart &xml, int column)
{
    const int count = repeats(xml, u"number-columns-repeated", sheetWidth);
    if (xml.is(u"covered-table-cell")) { // What a merged cell hides.
        xml.skip();
        return {column, count};
    }
    const bool isError = xml.hasAttribute(u"value-type", u"error");
    const bool isText = xml.hasAttribute(u"value-type", u"string");
    const QString formula = xml.attribute(u"formula").toString();
    QString stored =
        isText ? xml.attribute(u"string-value").toString()
               : shownNumber(xml.attribute(u"value"), xml.hasAttribute(u"value-type", u"percentage"));
    if (stored.isEmpty())
        stored = xml.attribute(u"date-value").toString().replace(u'T', u' ');
    if (stored.isEmpty())
        stored = xml.attribute(u"boolean-value").toString().toUpper();

    QStringList paragraphs;
    for (const int depth = xml.depth(); xml.nextInside(depth);) {
        if ((xml.is(u"p") || xml.is(u"h")) && paragraphs.size() < maxParagraphs)
            paragraphs += paragraph(xml);
        else
            xml.skip(); // Comments and drawings.
    }
    if (!formula.isEmpty() && !isText && stored.isEmpty() && paragraphs.isEmpty())
        return {column, count, formula.mid(formula.indexOf(u'=')).toUtf8(), true};
    // Some writers store a date as a plain number, and only its text shows what it is.
    static const QRegularExpression date(R"(^\d{1,4}([-/])\d\d?\1\d{1,4}\b)");
    const bool isTextRight = stored.isEmpty() || isError || (!isText && paragraphs.value(0).contains(date));
    return {column, count, (isTextRight ? paragraphs.join(u'\n') : stored).toUtf8(), isError};
}

/// The cells with content. Writers pad a row with thousands of empty ones.
QList<CellRun> readRow(XmlPart &xml)
{
    QList<CellRun> runs;
    for (int column = 0, depth = xml.depth(); xml.nextInside(depth);) {
        CellRun run = readCell(xml, column);
        run.count = std::min(run.count, sheetWidth - column);
        column += run.count;
        if (run.count > 0 && !run.utf8.trimmed().isEmpty())
            runs += run;
    }
    return runs;
}

bool isCollapsed(const XmlPart &xml)
{
    return xml.hasAttribute(u"visibility", u"collapse") || xml.hasAttribute(u"visibility", u"filter");
}

void readTable(XmlPart &xml, WorkbookBuilder &book, const Cancellation &cancellation)
{
    for (int line = 1, columns = 0, depth = xml.depth(); xml.nextInside(depth);) {
        if (xml.is(u"shapes") || book.isFull()) {
            xml.skip();
        } else if (xml.is(u"table-column")) {
            const int first = columns;
            columns = std::min(first + repeats(xml, u"number-columns-repeated", sheetWidth), sheetWidth);
            if (isCollapsed(xml))
                book.hideColumns(first, columns);
        } else if (xml.is(u"table-row")) {
            const int end = std::min(line + repeats(xml, u"number-rows-repeated", lastLine), lastLine);
            const bool isHidden = isCollapsed(xml);
            const QList<CellRun> runs = readRow(xml);
            for (; line < end && !runs.isEmpty() && !book.isFull(); ++line, cancellation.poll()) {
                for (const CellRun &run : runs) {
                    for (int column = run.column; column < run.column + run.count; ++column)
                        book.addCell(column, run.utf8, run.isFailedFormula);
                }
                book.endRow(line, isHidden);
            }
            line = end;
        }
    }
}

QString sheetInView(Archive &archive)
{
    if (const QString settings = "settings.xml"; archive.contains(settings)) {
        for (XmlPart xml(archive, settings); xml.nextInside(1);) {
            if (xml.is(u"config-item") && xml.hasAttribute(u"name", u"ActiveTable"))
                return xml.text();
        }
    }
    return {};
}

} // namespace

void readOds(Archive &archive, WorkbookBuilder &book)
{
    if (const QString manifest = "META-INF/manifest.xml"; archive.contains(manifest)) {
        for (XmlPart xml(archive, manifest); xml.nextInside(1);) {
            if (xml.is(u"encryption-data"))
                Archive::refuseAsLocked(archive.cancellation());
        }
    }
    const QString inView = sheetInView(archive);
    archive.cancellation().beginStep(70);
    QSet<QString> hidingStyles;
    QString style;
    for (XmlPart xml(archive, "content.xml"); xml.nextInside(1);) {
        if (xml.is(u"style"))
            style = xml.attribute(u"name").toString();
        if (xml.is(u"table-properties") && xml.hasAttribute(u"display", u"false"))
            hidingStyles += style;
        if (!xml.is(u"table") || xml.depth() != 4)
            continue;
        const QString name = xml.attribute(u"name").toString();
        book.beginSheet(name, hidingStyles.contains(xml.attribute(u"style-name").toString()), name == inView);
        readTable(xml, book, archive.cancellation());
        book.endSheet();
    }
}

} // namespace parlour::tabular
