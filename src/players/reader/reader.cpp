#include "players/reader/reader.h"

#include "base/player_name.h"
#include "players/reader/mapping.h"
#include "players/reader/vocabulary.h"
#include "tabular/cell_text.h"
#include "tabular/file_loader.h"
#include "tabular/workbook/workbook.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace parlour::roster {
namespace {

/// Rows that are no player do not count towards the limit, but a file of nothing else must not fill the
/// memory.
constexpr int rowLimit = 2 * rosterSizeLimit;

struct ReaderMessages {
    Q_DECLARE_TR_FUNCTIONS(Reader)
};

Grid gridOfWorkbook(const QByteArray &bytes, const ReadOptions &options, Format &format,
                    Cancellation &cancellation)
{
    Workbook book = readWorkbook(bytes, {options.sheet, rowLimit}, cancellation);
    format.sheets = book.sheets;
    format.sheet = book.sheet;
    if (book.grid.empty())
        throw Error{ReaderMessages::tr("%1 has no sheet “%2” with content. Choose one of these: %3.")
                        .arg(cancellation.fileName(), excerpt(options.sheet.value_or("")), book.sheetList())};
    if (!options.sheet && book.sheets.size() > 1)
        format.notices += ReaderMessages::tr("The sheet “%1” was read. The workbook has these: %2.")
                              .arg(excerpt(book.sheet), book.sheetList());
    return std::move(book.grid);
}

void checkIsText(QByteArrayView text, const Cancellation &cancellation)
{
    static const QRegularExpression document(R"(^(%PDF-|\{\\rtf|(?i)<\?xml|<!doctype html|<html))");
    static const QRegularExpression picture("^(‰PNG|ÿØÿ|GIF8[79]a)"); // As Windows-1252 reads them.
    const QString start = QString::fromUtf8(text.first(std::min<qsizetype>(text.size(), 8192)));
    if (start.isEmpty())
        cancellation.refuse(
            ReaderMessages::tr("%1 is empty. A player file has a name and a health on each line."));
    if (start.contains(document))
        cancellation.refuse(ReaderMessages::tr(
            "%1 is a formatted or binary document, not plain text. Copy the players into a spreadsheet and save it as CSV."));
    // A few control characters are a problem of their rows, which the user can mend.
    const auto controls = std::ranges::count_if(start, [](QChar c) { return c < u' ' && !c.isSpace(); });
    if (start.contains(picture) || controls * 2 >= start.size() ||
        (controls > 2 && controls * (start.contains(u'\0') ? 64 : 20) > start.size()))
        cancellation.refuse(ReaderMessages::tr(
            "%1 holds binary data, not text. Choose a CSV file, or the right encoding if this is one."));
}

Grid gridOfText(const QByteArray &bytes, const ReadOptions &options, Format &format,
                Cancellation &cancellation)
{
    const DecodedText text = decode(bytes, options.encoding, cancellation);
    format = {.encoding = text.encoding, .hasInvalidBytes = text.hasInvalidBytes, .notices = text.notices};
    checkIsText(QByteArrayView(text.utf8).trimmed(), cancellation);
    if (options.sheet)
        cancellation.refuse(ReaderMessages::tr("%1 is not a workbook, so it has no sheet to choose."));

    // A spreadsheet that saves the file again pads this line like any other row.
    static const QRegularExpression declaration(R"((?i)^"?sep=([^\r\n])[ ",;\t|]*(?=[\r\n]|$))");
    const QRegularExpressionMatch declared = declaration.match(QString::fromUtf8(text.utf8.left(1024)));
    const qsizetype mark = separatorMarks.indexOf(declared.captured(1));
    if (mark < 0 && !options.separator)
        throw Error{
            ReaderMessages::tr(
                "%1 names the separator “%2” in its first line. Save it with commas, semicolons, tabs or “|”.")
                .arg(cancellation.fileName(), excerpt(declared.captured(1)))};
    const QByteArrayView table = QByteArrayView(text.utf8).sliced(declared.captured().toUtf8().size());
    format.separator = options.separator     ? *options.separator
                       : declared.hasMatch() ? static_cast<Separator>(mark)
                                             : detectSeparator(table, cancellation);
    if (format.separator == Separator::Tabs && !options.separator)
        format.notices += ReaderMessages::tr(
            "Several tabs in a row were read as one, because they only line up the columns.");
    cancellation.beginStep(70);
    return readCsv(table, format.separator, rowLimit, cancellation);
}

Draft read(const QByteArray &bytes, const ReadOptions &options, Format &format, Cancellation &cancellation)
{
    if (bytes.size() > fileSizeLimit)
        throw Error{ReaderMessages::tr("%1 is larger than %2 MiB, which is the limit for a player file.")
                        .arg(cancellation.fileName(), QString::number(fileSizeLimit >> 20))};
    const Grid grid = (isWorkbook(bytes) ? gridOfWorkbook : gridOfText)(bytes, options, format, cancellation);
    const Error tooMany{
        ReaderMessages::tr(
            "%1 holds more than %2 players, which is the limit for a roster. Split it into several files.")
            .arg(cancellation.fileName(), groupedNumber(rosterSizeLimit))};
    if (std::ssize(grid) > rowLimit)
        throw Error(tooMany);
    cancellation.beginStep(100);
    Mapping mapping = mapGrid(grid, format, options, cancellation);
    describeColumns(mapping, format);
    Draft draft(std::move(mapping.rows), format.notices + mapping.notices, format.healthColumn >= 0,
                [&] { cancellation.poll(); });
    const int players = draft.memberCount() + draft.problemCount();
    if (players > rosterSizeLimit)
        throw Error(tooMany);
    if (players == 0)
        cancellation.refuse(ReaderMessages::tr(
            "%1 holds no players: it is empty but for a header, separators or the special players. Put a name and a health on each line."));
    return draft;
}

} // namespace

Result<Draft> readFile(const QString &path, const ReadOptions &options, const Progress &progress)
{
    const Result<QByteArray> bytes = loadFile(path, progress);
    return bytes ? readBytes(*bytes, options, progress, QDir::toNativeSeparators(path)) : bytes.error();
}

Result<Draft> readBytes(const QByteArray &bytes, const ReadOptions &options, const Progress &progress,
                        const QString &shownName, Format *format)
{
    Format unwanted;
    Format &found = format ? *format : unwanted;
    found = {};
    Cancellation cancellation(progress, shownName.isEmpty() ? ReaderMessages::tr("The file") : shownName);
    try {
        return read(bytes, options, found, cancellation);
    } catch (const Error &error) {
        return error;
    }
}

QString rosterNameFor(const QString &path)
{
    const QString baseName = PlayerName::tidied(QFileInfo(path).completeBaseName());
    QString name;
    for (const char32_t code : baseName.toUcs4().mid(0, PlayerName::lengthLimit)) {
        const QString character = QString::fromUcs4(&code, 1);
        name += PlayerName::checked(character) ? character : QStringLiteral(" ");
    }
    const Result<QString> checked = PlayerName::checked(name);
    return checked ? *checked : ReaderMessages::tr("Players");
}

QByteArray rosterCsv(const QList<Member> &members, Bom bom)
{
    CsvWriter writer(bom);
    writer.addHeader({"name", "health"});
    for (const auto &[name, health] : members) {
        // The quotes tell the reader that somebody really is called `Total` or `1. Ada`.
        const bool isOdd = termOf(name) & Term::NoPlayer || markerLength(name) > 0 || hasLostLetters(name) ||
                           name.contains(u'，') || name.contains(u'،');
        writer.addRow({isOdd ? Cell::quotedText(name) : Cell::text(name), Cell::number(health)});
    }
    return writer.bytes();
}

} // namespace parlour::roster
