#include "players/reader/format.h"

#include "players/reader/sample.h"
#include "players/reader/vocabulary.h"
#include "tabular/cell_text.h"

#include <QRegularExpression>

namespace parlour::roster {
namespace {

QString textOf(const QByteArray &bytes, const ReadOptions &options, Format &format,
               const Cancellation &cancellation)
{
    static const QRegularExpression page(
        R"((?is)^\s*(<.*?)?<(!doctype html|html|head|body|meta|table|tr|ul|ol)[\s>])");
    static const QRegularExpression document(
        R"(^(\s*(%PDF-|\{\\rtf|<\?xml)|\x89PNG|\xFF\xD8\xFF|GIF8[79]a))");
    std::optional<QString> text = decode(bytes, options.encoding);
    const QString start =
        text ? QStringView(*text).trimmed().left(8192).toString() : QString::fromLatin1(bytes.left(8192));
    if (start.contains(page))
        cancellation.refuse(Reader::tr(
            "%1 is a web page or a web table. Open it in your spreadsheet program, and save it as .xlsx, .ods or CSV."));
    if (start.contains(document))
        cancellation.refuse(Reader::tr(
            "%1 is a formatted or binary document, not plain text. Copy the players into a spreadsheet and save it as CSV."));
    // A few control characters are a problem of their rows, which the user can mend.
    const auto controls = std::ranges::count_if(start, [](QChar c) { return c < u' ' && !c.isSpace(); });
    const bool isBinary = controls > 2 && controls * (start.contains(u'\0') ? 64 : 20) > start.size();
    const bool isMarked = QStringConverter::encodingForData(bytes).has_value();
    format.needsEncoding = !options.encoding && !isMarked && (!text || isBinary);
    if (isBinary && (text || !isMarked))
        cancellation.refuse(Reader::tr(
            "%1 holds binary data, not text. Choose a CSV file, or the right encoding if this is one."));
    if (!text)
        throw Error{
            Reader::tr("%1 is not valid text in %2. Save it as CSV UTF-8, or choose the right encoding.")
                .arg(cancellation.fileName(),
                     options.encoding && !isMarked ? options.encoding->name : "Unicode")};
    if (start.isEmpty())
        cancellation.refuse(Reader::tr("%1 is empty. A player file has a name and a health on each line."));
    for (const QChar lineEnd : {u'\u2028', u'\u2029', u'\v'}) // Those of word processors.
        text->replace(lineEnd, u'\n');
    if (text->endsWith(u'\x1A')) // DOS's end of file.
        text->chop(1);
    return std::move(*text);
}

/// One row for each recipient, if the text is nothing but a mail's To line.
Grid recipientsIn(const QString &text)
{
    static const QRegularExpression recipient(
        R"(\G[\s,;]*+(?:\pL{1,12} ?:\s)?((?:"[^"\n]{1,200}"|(?:[^<>",;\t\r\n@]|, |"[^"\n]{1,64}"){0,200}+)\s*<[^<>\s@]++@[^<>\s]++>)"
        R"(|[^\s,;<>@]++@[^\s,;<>]++)(?=\h*(?:[,;\r\n]|$))(?:[\s,;]*+$)?)");
    Grid grid;
    int line = 1;
    qsizetype counted = 0;
    for (auto matches = recipient.globalMatch(text); matches.hasNext() && grid.size() <= rowLimit;) {
        const QRegularExpressionMatch match = matches.next();
        line +=
            static_cast<int>(QStringView(text).first(match.capturedStart(1)).sliced(counted).count(u'\n'));
        counted = match.capturedStart(1);
        grid.emplace_back(GridRow{.line = line}).setTexts({match.captured(1)});
        if (match.capturedEnd() == text.size())
            return grid;
    }
    return {};
}

/// How well a separator explains the rows: whether it splits most, and how many then show a heading or a
/// number. Under a lone heading, a comma is part of the name.
std::pair<bool, qsizetype> fitOf(const Sample &rows)
{
    const auto isSplit = [](const SampleRow &row) {
        return row.size > 1 && row.flaws.isEmpty() && (row.startsWithQuote || !row.cell(0).endsWith(u','));
    };
    // Further down, `Child, Ana` is somebody.
    const auto isKnown = [](const QString &cell) { return termOf(cell) & ~Meanings(Term::Person); };
    const auto headsColumns = [&](const SampleRow &row) {
        return row.filled > 1 && std::ranges::any_of(row.cells, headingOf) &&
               (&row == rows.data() || std::ranges::any_of(row.cells, isKnown));
    };
    const auto shown = std::ranges::count_if(rows, [&](const SampleRow &row) {
        return isSplit(row) && (row.contents.contains(Content::Number) ||
                                row.contents.contains(Content::Date) || headsColumns(row));
    });
    const auto headsOne = [](const SampleRow &row) { return row.size == 1 && headingOf(row.cell(0)); };
    if (shown == 0 && widthOf(rows) > 1 && std::ranges::any_of(rows.mid(0, 3), headsOne))
        return {false, -1};
    return {std::ranges::count_if(rows, isSplit) * 2 > rows.size(), shown};
}

/// Whether runs of tabs only line up typed columns: the rows differ in width, and not in their cells.
bool hasAligningTabs(Sample rows)
{
    rows.removeIf([](const SampleRow &row) { return row.filled < 2; });
    const auto isAlike = [&](const SampleRow &row) {
        return row.filled == rows.front().filled && row.first == 0;
    };
    const auto differs = [&](const SampleRow &row) {
        return row.width != rows.front().width && row.size != rows.front().size;
    };
    return std::ranges::all_of(rows, isAlike) && std::ranges::any_of(rows, differs);
}

void detectSeparator(QByteArrayView utf8, Format &format, Cancellation &cancellation)
{
    using enum Separator;
    utf8 = utf8.first(std::min<qsizetype>(utf8.size(), 1 << 16));
    std::pair<bool, qsizetype> best;
    int fitting = 0;
    // Names and numbers hold commas too, so a comma has to fit better than the others.
    for (const Separator separator : {Tab, Semicolon, Bar, Comma, AnyComma}) {
        const Sample rows = takeSample(readCsv(utf8, separator, rowLimit, cancellation));
        const auto fit = fitOf(rows);
        fitting += widthOf(rows) > 1 && separator != AnyComma;
        if (fit > best) {
            best = fit;
            format.separator = separator == Tab && hasAligningTabs(rows) ? Tabs : separator;
        } else if (fit.second < 0 && separator == format.separator) {
            format.separator = Semicolon;
        }
    }
    format.hasOtherSeparator = fitting > int{best.second > 0} || format.separator == Tabs;
}

} // namespace

Grid gridOfText(const QByteArray &bytes, const ReadOptions &options, Format &format,
                Cancellation &cancellation)
{
    QString text = textOf(bytes, options, format, cancellation);
    if (options.sheet)
        cancellation.refuse(Reader::tr("%1 is not a workbook, so it has no sheet to choose."));
    // A spreadsheet that saves the file again pads this line like any other row.
    static const QRegularExpression declaration(R"((?i)^"?sep=([^\r\n])[ ",;\t|]*(?=[\r\n]|$))");
    const QRegularExpressionMatch declared = declaration.match(text.left(1024));
    const qsizetype mark = separatorMarks.indexOf(declared.captured(1));
    if (mark < 0 && !options.separator) {
        format.hasOtherSeparator = true;
        throw Error{
            Reader::tr(
                "%1 names the separator “%2” in its first line. Save it with commas, semicolons, tabs or “|”.")
                .arg(cancellation.fileName(), excerpt(declared.captured(1)))};
    }
    if (Grid recipients = text.left(1024).contains(u'<') ? recipientsIn(text) : Grid(); !recipients.isEmpty())
        return recipients;
    const QByteArray table = QStringView(std::exchange(text, {})).sliced(declared.capturedLength()).toUtf8();
    if (options.separator || declared.hasMatch())
        format.separator = options.separator.value_or(static_cast<Separator>(mark));
    else
        detectSeparator(table, format, cancellation);
    if (format.separator == Separator::Tabs && !options.separator)
        format.notices +=
            Reader::tr("Several tabs in a row were read as one, because they only line up the columns.");
    cancellation.beginStep(70);
    return readCsv(table, format.separator, rowLimit, cancellation);
}

} // namespace parlour::roster
