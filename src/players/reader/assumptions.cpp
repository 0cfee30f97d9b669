// What is assumed about a file as a whole, each with its notice.

#include "players/reader/mapping.h"

#include "base/player_name.h"
#include "players/reader/vocabulary.h"
#include "tabular/cell_text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace parlour::roster {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Mapper)
};

/// Rewrites the players' rows, provided that it works for all of them but a title or two on top.
bool rewriteAll(QList<Row> &rows, int fewest, const Cancellation &cancellation,
                const std::function<bool(Row &)> &rewrite)
{
    QList<Row> rewritten;
    int items = 0;
    int titles = 0;
    for (Row row : std::as_const(rows)) {
        cancellation.poll();
        if (row.reason == Row::Reason::None && rewrite(row)) {
            ++items;
        } else if (row.reason == Row::Reason::None) {
            if (items > 0 || ++titles > 2 || !row.healthText.isEmpty() ||
                (!isLabel(row.nameText) && !headingWithin(row.nameText)))
                return false;
            row.reason = Row::Reason::Title;
        }
        rewritten += row;
    }
    if (items < fewest || items <= titles)
        return false;
    rows = rewritten;
    return true;
}

} // namespace

void readAsOneLine(Mapping &mapping)
{
    if (mapping.rows.size() != 1 || mapping.layout.rows.size() != 1)
        return;
    const SampleRow line = mapping.layout.rows.front();
    if (line.filled < 3 || line.openQuote >= 0 || line.contents.contains(Content::Number) ||
        line.contents.contains(Content::Date))
        return;
    mapping = {.layout = {.name = line.first},
               .notices = {Text::tr("The one line was read as a list of names.")}};
    for (int column = 0; column < line.width; ++column)
        mapping.rows += Row{line.line, line.text(column)};
    mapping.rows.removeIf([](const Row &row) { return row.nameText.isEmpty(); });
}

void readAsTypedList(Mapping &mapping, bool areNamesVerbatim, const Cancellation &cancellation)
{
    auto &[layout, rows, notices, filledColumns] = mapping;
    QString marker;
    const auto dropMarker = [&](Row &row) {
        const qsizetype length = markerLength(row.nameText);
        marker = marker.isEmpty() ? row.nameText.left(length) : marker;
        return length > 0 && length < row.nameText.size() && !row.nameText.remove(0, length).isEmpty();
    };
    if (!areNamesVerbatim && rewriteAll(rows, 1, cancellation, dropMarker))
        notices += Text::tr("The marker before each name, such as “%1”, was dropped.").arg(excerpt(marker));

    // `Ada 100` is a name and a health, but `Team 1` and `Team 2` are two names.
    static const QRegularExpression item(
        R"(^(.{1,200}?)(?:\h*[:=]\h*|\h+[-–—]\h+|\h+)([-+−]?\d{1,3}(?:\h\d{3})+|[-+−]?\p{Nd}[\p{Nd}.,]*)$)");
    QSet<QString> names;
    const auto splitAtSpace = [&](Row &row) {
        const QRegularExpressionMatch match = item.match(row.nameText);
        const QString key = PlayerName::key(PlayerName::tidied(match.captured(1)));
        if (!match.hasMatch() || names.contains(key))
            return false;
        names += key;
        row = {row.line, match.captured(1), match.captured(2)};
        return true;
    };
    if (layout.health < 0 && layout.lastName < 0 && layout.isHealthGuessed &&
        rewriteAll(rows, 2, cancellation, splitAtSpace))
        notices += Text::tr("The number that ends each row was read as the health.");
    else if (layout.health < 0)
        notices += Text::tr("There is no health column, so every player starts with %1.")
                       .arg(QLocale().toString(defaultHealth));
}

void describeColumns(Mapping &mapping, Format &format)
{
    const Layout &layout = mapping.layout;
    QStringList &notices = mapping.notices;
    const auto heading = [&](int column) {
        return layout.header ? excerpt(layout.header->cell(column)) : QString();
    };
    const auto label = [&](int column) {
        const QString number = QString::number(column + 1);
        //: A column's number and its heading, within a sentence.
        return heading(column).isEmpty() ? number : Text::tr("%1 (“%2”)").arg(number, heading(column));
    };
    if (layout.isHeaderGuessed)
        notices +=
            Text::tr(
                "Line %1 (“%2”) was taken as a header, because it has a word where the other rows have their health.")
                .arg(QString::number(layout.header->line), excerpt(layout.header->cells.join(", ")));
    if (layout.isLastNameGuessed)
        notices += Text::tr("Last names were taken from column %1.").arg(label(layout.lastName));
    if (layout.health >= 0 && (layout.isNameGuessed || (layout.isHealthGuessed && layout.health != 1)))
        notices += Text::tr("Names were taken from column %1 and health from column %2.")
                       .arg(label(layout.name), label(layout.health));
    else if (layout.isNameGuessed)
        notices += Text::tr("Names were taken from column %1.").arg(label(layout.name));

    QStringList ignored;
    for (int column = 0; column <= std::max(layout.name, layout.health) ||
                         (mapping.filledColumns >> static_cast<size_t>(column)).any();
         ++column) {
        if (column < columnLimit && mapping.filledColumns[static_cast<size_t>(column)] &&
            column != layout.health && std::ranges::count(layout.nameParts(), column) == 0)
            ignored += label(column);
        const QString example = layout.rows.isEmpty() ? QString() : excerpt(layout.rows.front().cell(column));
        format.columnCaptions += !heading(column).isEmpty() ? heading(column)
                                 : example.isEmpty()
                                     ? Text::tr("Column %1").arg(column + 1)
                                     : Text::tr("Column %1 (%2)").arg(QString::number(column + 1), example);
    }
    if (constexpr int listed = 8; !ignored.isEmpty())
        notices += Text::tr("Ignored %n other column(s): %1.", nullptr, static_cast<int>(ignored.size()))
                       .arg(ignored.mid(0, listed).join(", ") + (ignored.size() > listed ? ", …" : ""));
    format.hasHeader = layout.header || mapping.rows.value(0).reason == Row::Reason::Title;
    format.nameColumn = layout.name;
    format.lastNameColumn = layout.lastName;
    format.healthColumn = layout.health;
}

} // namespace parlour::roster
