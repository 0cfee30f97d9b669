#include "players/reader/layout.h"

#include "players/reader/vocabulary.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::roster {
namespace {

/// How well a separator explains the rows. The members are compared in order.
struct Fit {
    int knownColumns = 0;
    qsizetype health = 0;
    int headings = 0;
    qsizetype regularRows = 0;
    bool splitsMostRows = false;

    auto operator<=>(const Fit &) const = default;
};

Fit fitOf(const Layout &layout)
{
    static const QRegularExpression otherMark(R"([;\t|]|,$|[,，،] *[-+]?\d)");
    Fit fit;
    if (layout.knownColumns > 0 && layout.header->filled > 1 &&
        layout.header->cells.filter(otherMark).isEmpty())
        fit.headings = layout.header->filled;
    qsizetype splitRows = 0;
    for (const SampleRow &row : layout.rows) {
        // Split at its comma, `Ada;100,00` or `Ada;May 3, 2021` has a health too, but a stranger name.
        if (row.openQuote < 0 && row.has(Content::Number, layout.health))
            fit.health += row.cell(layout.name).contains(otherMark) ? 1 : 3;
        else if (row.openQuote < 0 && row.contents.contains(Content::Date) && row.filled > 1)
            fit.health += 2;
        if (layout.header && row.filled > 1 && termOf(row.cell(layout.name)) & Term::Name) // A second table.
            fit.headings = std::max(fit.headings, row.filled);
        splitRows += row.size > 1;
        const bool isRegular = layout.header ? row.size == layout.header->size : row.size > 1;
        fit.regularRows += isRegular && row.cells.filter(otherMark).isEmpty();
    }
    // What only a few rows show is part of their names.
    fit.splitsMostRows = splitRows * 2 > layout.rows.size();
    if (fit.regularRows * 2 <= layout.rows.size())
        fit.regularRows = 0;
    if (fit.headings > 0 && (layout.knownColumns == 2 || fit.splitsMostRows))
        fit.knownColumns = layout.knownColumns;
    return fit;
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

} // namespace

Separator detectSeparator(QByteArrayView utf8, const Cancellation &cancellation)
{
    using enum Separator;
    // A long run of bare names may stand before the first row with a health.
    const auto mark =
        std::ranges::find_if(utf8.begin(), utf8.begin() + std::min<qsizetype>(utf8.size(), 8 << 20),
                             [](char c) { return c == ',' || c == ';' || c == '\t' || c == '|'; });
    if (const QByteArrayView names(utf8.begin(), mark); mark != utf8.end() && names.count('\n') >= sampleRows)
        utf8 = utf8.sliced(names.lastIndexOf('\n'));
    utf8 = utf8.first(std::min<qsizetype>(utf8.size(), 1 << 16));

    const Progress goesOn = [&](qint64, qint64) { return cancellation.poll(), true; };
    Cancellation trial(goesOn, {});
    std::pair<Fit, Separator> best{{}, Comma};
    // The semicolon is tried even where there is none, for a column of names such as `Lima, Inês`.
    for (const Separator separator : {Comma, Semicolon, Tab, Bar, AnyComma}) {
        const bool occurs = separator == AnyComma
                                ? utf8.contains("，") || utf8.contains("،")
                                : utf8.contains(separatorMarks[static_cast<int>(separator)].toLatin1());
        if (!occurs && separator > Semicolon)
            continue;
        const Sample sample = takeSample(readCsv(utf8, separator, sampleRows, trial), cancellation);
        if (const Fit fit = fitOf(detectLayout(sample, {}, cancellation)); fit > best.first)
            best = {fit, separator == Tab && hasAligningTabs(sample) ? Tabs : separator};
    }
    return best.second;
}

} // namespace parlour::roster
