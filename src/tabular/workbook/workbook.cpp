#include "tabular/workbook/workbook.h"

#include "tabular/cell_text.h"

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

QString Workbook::sheetList() const
{
    QStringList names;
    for (const QString &name : sheets.mid(0, 20))
        names += Text::tr("“%1”").arg(excerpt(name));
    return names.join(", ");
}

bool isWorkbook(const QByteArray &bytes)
{
    const QByteArray start = bytes.left(8192).toLower();
    const bool isMarkup = start.left(64).contains("<?xml") || start.left(64).contains("<html");
    return isZip(bytes) || bytes.startsWith("\xD0\xCF\x11\xE0") ||
           (isMarkup && (start.contains("spreadsheet") || start.contains("office:excel")));
}

Workbook readWorkbook(const QByteArray &bytes, const SheetRequest &request, Cancellation &cancellation)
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

    Workbook book = archive.contains("content.xml") ? readOds(archive, request) : readXlsx(archive, request);
    if (book.sheets.isEmpty())
        cancellation.refuse(
            Text::tr("%1 is an empty workbook. A player file has a name and a health in each row."));
    return book;
}

} // namespace parlour::tabular
