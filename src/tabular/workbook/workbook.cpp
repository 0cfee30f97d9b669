#include "tabular/workbook/workbook.h"

#include <QCoreApplication>
#include <QStringEncoder>

namespace parlour::tabular {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Reader)
};

bool isZip(const QByteArray &bytes)
{
    return bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06");
}

[[noreturn]] void refuseAsOtherFormat(bool isDocument, const Cancellation &cancellation)
{
    if (isDocument)
        cancellation.refuse(Text::tr(
            "%1 is a document, not a workbook. Copy the players, and paste them on the Players page."));
    cancellation.refuse(Text::tr(
        "%1 is a workbook in a format that Parlour does not read, such as .xls. Open it in your spreadsheet program, and save it as .xlsx, .ods or CSV."));
}

} // namespace

bool isWorkbook(const QByteArray &bytes)
{
    const QByteArray start = bytes.left(8192).toLower();
    const bool isMarkup = start.left(64).contains("<?xml") || start.left(64).contains("<html");
    return isZip(bytes) || bytes.startsWith("\xD0\xCF\x11\xE0") ||
           (isMarkup && (start.contains("spreadsheet") || start.contains("office:excel")));
}

Workbook readWorkbook(const QByteArray &bytes, const std::optional<QString> &sheet,
                      Cancellation &cancellation)
{
    if (!isZip(bytes)) {
        // Office's older container names its streams in UTF-16.
        const auto hasStream = [&](QStringView name) {
            cancellation.poll();
            return bytes.contains(QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(name)));
        };
        if (hasStream(u"EncryptedPackage"))
            Archive::refuseAsLocked(cancellation);
        refuseAsOtherFormat(hasStream(u"WordDocument"), cancellation);
    }
    Archive archive(bytes, cancellation);
    if (archive.contains("encrypted-package"))
        Archive::refuseAsLocked(cancellation);
    const bool isDocument = archive.contains("word/document.xml") ||
                            archive.contains("ppt/presentation.xml") ||
                            bytes.left(100).contains("opendocument.text");
    if (isDocument || archive.contains("xl/workbook.bin") || archive.contains("Index/Document.iwa"))
        refuseAsOtherFormat(isDocument, cancellation);
    if (!archive.contains("content.xml") && !archive.contains("[Content_Types].xml"))
        cancellation.refuse(
            Text::tr("%1 is a ZIP archive, and no workbook. Unpack it, and choose the player file in it."));

    WorkbookBuilder builder(archive, sheet);
    (archive.contains("content.xml") ? readOds : readXlsx)(archive, builder);
    Workbook book = builder.take();
    if (book.sheets.isEmpty())
        cancellation.refuse(
            Text::tr("%1 is an empty workbook. A player file has a name and a health in each row."));
    return book;
}

QString shownNumber(QStringView stored, bool isPercentage)
{
    bool isNumber = false;
    const double value = isPercentage || stored.contains(u'.') ? stored.toDouble(&isNumber) : 0;
    if (!isNumber)
        return stored.toString();
    return isPercentage ? QString::number(100 * value, 'g', 15) + u'%' : QString::number(value, 'g', 15);
}

bool WorkbookBuilder::isWanted(const QString &name, bool isInView) const
{
    return m_wanted ? m_wanted->trimmed().compare(name.trimmed(), Qt::CaseInsensitive) == 0 : isInView;
}

void WorkbookBuilder::beginSheet(const QString &name, bool isHidden, bool isInView)
{
    const bool isFirst = m_book.chosen < 0 || (m_book.sheets[m_book.chosen].isHidden && !isHidden);
    m_isChosen = isWanted(name, isInView && !isHidden) || (!m_wanted && isFirst);
    m_sheet = {name, isHidden};
    m_hidden.clear();
}

void WorkbookBuilder::hideColumns(int first, int end)
{
    if (first < end && first >= (m_hidden.isEmpty() ? 0 : m_hidden.lastKey()))
        m_hidden.insert(end, {first, (m_hidden.isEmpty() ? 0 : m_hidden.last().total) + end - first});
}

void WorkbookBuilder::addCell(int column, QByteArrayView utf8, bool isFailedFormula)
{
    const auto next = m_hidden.upperBound(column);
    const int shown = column - (next == m_hidden.begin() ? 0 : std::prev(next)->total);
    m_weight += utf8.size() + 1 + (utf8.isEmpty() ? 0 : std::max(shown - m_row.width, 0));
    if (m_weight > fileSizeLimit)
        m_archive.refuseAsTooLarge();
    if (next != m_hidden.end() && column >= next->first) {
        m_sheet.hasHiddenCells |= !utf8.isEmpty();
        return;
    }
    m_row.addCell(shown, utf8);
    if (isFailedFormula)
        m_row.flaws[shown] = Flaw::FailedFormula;
}

void WorkbookBuilder::endRow(int line, bool isHidden)
{
    m_row.line = line;
    m_row.isHidden = isHidden;
    m_row.followsGap = line > 1 + (m_sheet.grid.isEmpty() ? 0 : m_sheet.grid.last().line);
    if (GridRow row = std::exchange(m_row, {}); row.filled > 0)
        m_sheet.grid += std::move(row);
}

void WorkbookBuilder::endSheet(bool isRead)
{
    if (m_isChosen && !m_sheet.grid.isEmpty())
        m_book.chosen = m_book.sheets.size();
    if (!isRead || !m_sheet.grid.isEmpty())
        m_book.sheets += std::move(m_sheet);
}

} // namespace parlour::tabular
