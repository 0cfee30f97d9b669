#include "players/reader/reader.h"

#include "base/player_name.h"

#include "players/reader/vocabulary.h"
#include "tabular/cell_text.h"
#include "tabular/file_loader.h"
#include "tabular/workbook/workbook.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace parlour::roster {
namespace {

/// Whether it holds names, and not instructions or figures.
bool holdsList(const Sheet &sheet, const Cancellation &cancellation)
{
    static const QRegularExpression name(R"(^\pL[^ ]*( [^ ]+){0,4}(?<![!?:。])(?<!\p{Ll}\.)$)");
    const Layout layout = detectLayout(takeSample(sheet.grid), {}, cancellation);
    return sheet.grid.isEmpty() ||
           cellsOf(layout.rows, layout.name()).filter(name).size() * 2 > layout.rows.size();
}

Grid gridOfWorkbook(const QByteArray &bytes, const ReadOptions &options, Format &format,
                    Cancellation &cancellation)
{
    Workbook book = readWorkbook(bytes, options.sheet, cancellation);
    QStringList quoted;
    for (qsizetype index = 0; const Sheet &sheet : std::as_const(book.sheets)) {
        format.sheets += sheet.name;
        if (quoted.size() < 20)
            quoted += Reader::tr("“%1”").arg(excerpt(sheet.name));
        if (index++ != book.chosen && !sheet.isHidden && !format.hasOtherLists)
            format.hasOtherLists = holdsList(sheet, cancellation);
    }
    if (book.chosen < 0)
        throw Error{
            Reader::tr("%1 has no sheet “%2” with content. Choose one of these: %3.")
                .arg(cancellation.fileName(), excerpt(options.sheet.value_or("")), quoted.join(", "))};
    Sheet &sheet = book.sheets[book.chosen];
    format.sheet = sheet.name;
    if (!options.sheet && book.sheets.size() > 1)
        format.notices += Reader::tr("The sheet “%1” was read. The workbook has these: %2.")
                              .arg(excerpt(sheet.name), quoted.join(", "));
    if (sheet.hasHiddenCells)
        format.notices += Reader::tr("The columns that are hidden in the sheet were left out.");
    // What the user saw comes first, in one piece.
    std::ranges::stable_partition(sheet.grid, std::logical_not(), &GridRow::isHidden);
    return std::move(sheet.grid);
}

Draft read(const QByteArray &bytes, const ReadOptions &options, Format &format, Cancellation &cancellation)
{
    if (bytes.size() > fileSizeLimit)
        throw Error{Reader::tr("%1 is larger than %2 MiB, which is the limit for a player file.")
                        .arg(cancellation.fileName(), QString::number(fileSizeLimit >> 20))};
    Grid grid = (isWorkbook(bytes) ? gridOfWorkbook : gridOfText)(bytes, options, format, cancellation);
    const Error tooMany{
        Reader::tr(
            "%1 holds more than %2 players, which is the limit for a group. Split it into several files.")
            .arg(cancellation.fileName(), groupedNumber(rosterSizeLimit))};
    if (grid.size() > rowLimit)
        throw Error(tooMany);
    cancellation.beginStep(100);
    Layout layout = detectLayout(takeSample(grid), options.columns, cancellation);
    layout.isExport = !grid.isEmpty() && grid[0].bytes == "name\xFFhealth\xFF" && !grid[0].startsWithQuote;
    if (format.sheets.isEmpty() && format.separator == Separator::Comma)
        joinSplitCells(grid, layout);
    const QStringList notices = format.notices + readAsTyped(grid, layout, options.columns.has_value());
    const qsizetype rows = grid.size();
    Draft draft(std::move(grid), std::move(layout), notices, [&](int entries) {
        if (entries > rowLimit)
            throw Error(tooMany);
        cancellation.advance(std::min<qsizetype>(entries, rows), rows);
    });
    const int players = draft.memberCount() + draft.problemCount();
    if (players > rosterSizeLimit)
        throw Error(tooMany);
    if (players == 0)
        cancellation.refuse(Reader::tr(
            "%1 holds no players: it is empty but for a header, separators or the special players. Put a name and a health on each line."));
    return draft;
}

} // namespace

Result<Draft> readFile(const QString &path, const ReadOptions &options, const Progress &progress,
                       Format *format)
{
    const Result<QByteArray> bytes = loadFile(path, progress);
    return bytes ? readBytes(*bytes, options, progress, QDir::toNativeSeparators(path), format)
                 : bytes.error();
}

Result<Draft> readBytes(const QByteArray &bytes, const ReadOptions &options, const Progress &progress,
                        const QString &shownName, Format *format)
{
    Format unwanted;
    Format &found = format ? *format : unwanted;
    found = {};
    Cancellation cancellation(progress, shownName.isEmpty() ? Reader::tr("The file") : shownName);
    try {
        return read(bytes, options, found, cancellation);
    } catch (const Error &error) {
        return error;
    }
}

QString rosterNameFor(const QString &path, const Format &format)
{
    // The file's name is cut short first, so that two sheets never give one name.
    const QList<uint> sheet = format.hasOtherLists
                                  ? PlayerName::tidied(format.sheet).prepend(" – ").toUcs4().mid(0, 48)
                                  : QList<uint>();
    const QList<uint> file = PlayerName::tidied(QFileInfo(path).completeBaseName()).toUcs4();
    QString name;
    for (const char32_t code : file.mid(0, PlayerName::lengthLimit - sheet.size()) + sheet) {
        const QString character = QString::fromUcs4(&code, 1);
        name += PlayerName::checked(character) ? character : QStringLiteral(" ");
    }
    const Result<QString> checked = PlayerName::checked(name);
    return checked ? *checked : Reader::tr("Players");
}

QByteArray rosterCsv(const QList<Member> &members, Bom bom)
{
    CsvWriter writer(bom);
    writer.addHeader({"name", "health"});
    for (const auto &[name, health] : members) {
        // The quotes tell the reader that somebody really is called `Total` or `1. Ada`.
        const bool isOdd = termOf(name) & Term::NoPlayer || markerLength(name) > 0 || hasLostLetters(name) ||
                           withoutAddress(name) != name || name.contains(u'，') || name.contains(u'،');
        writer.addRow({isOdd ? Cell::quotedText(name) : Cell::text(name), Cell::number(health)});
    }
    return writer.bytes();
}

} // namespace parlour::roster
