#include "players/reader/draft.h"

#include "base/player_name.h"
#include "base/text_format.h"
#include "players/reader/health_text.h"
#include "players/reader/vocabulary.h"
#include "tabular/cell_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::roster {
namespace {

using enum Entry::State;

QString flawText(Flaw flaw)
{
    switch (flaw) {
    case Flaw::OpenQuote:
        return Draft::tr(
            "The quote that opens in “%1” is never closed. Remove it, or add the closing quote in the file.");
    case Flaw::FailedFormula:
        return Draft::tr(
            "“%1” is a formula without a result. Fix it in your spreadsheet program and save again, or type the value.");

    case Flaw::SplitNumber:
        return Draft::tr("The health “%1” may be one number or separate cells. Write it without a comma.");
    case Flaw::SplitName: break;
    }
    return Draft::tr(
        "“%1” may be one name or separate cells. Put it in quotes in the file, or type the name again.");
}

Entry entryOf(const GridRow &row, const Block &block, const Layout &layout)
{
    static const QRegularExpression unsplit(R"([,;\t|，،]\h*[-+]?\d[\d.]*\h*($|[,;\t|]))");
    const bool isVerbatim = layout.isVerbatim(row);
    const QString cell = block.nameIn(row);
    const QString bare = isVerbatim ? cell : withoutAddress(cell);
    const QString text = layout.dropsMarkers && !isVerbatim ? bare.sliced(markerLength(bare)) : bare;
    const Result<QString> name = PlayerName::checked(text);
    const QString healthText = row.text(block.health);
    const ParsedHealth health = parseHealth(healthText);
    const bool isMissing = health.kind == ParsedHealth::Kind::Missing;

    Entry entry{.column = block.nameParts.first(),
                .member = {name ? *name : QString(), health.isValid() ? health.value : defaultHealth},

                .hadAddress = bare.size() != cell.size()};
    entry.key = PlayerName::key(entry.member.name);
    for (const auto &[column, flaw] : row.flaws.asKeyValueRange()) {
        if (flaw == Flaw::OpenQuote || column == block.health || block.nameParts.contains(column)) {
            entry.column = column;
            entry.fault = flawText(flaw).arg(excerpt(row.text(column)));
            return entry;
        }
    }
    if (!isVerbatim && hasLostLetters(text)) {
        entry.fault =
            Draft::tr(
                "The letters of “%1” were lost when the file was saved. Save it again as CSV UTF-8, or type the name.")
                .arg(excerpt(text));
    } else if (row.size == 1 && block.health >= 0 && text.contains(unsplit)) {
        entry.fault =
            Draft::tr(
                "“%1” looks like a name and a health in one cell. Put them in two cells, with the same separator in every row.")
                .arg(excerpt(text));
    } else if (!name) {
        //: %2 is a sentence or two that give the cause and the cure.
        entry.fault = text.isEmpty()
                          ? name.error().message
                          : Draft::tr("“%1” cannot be used. %2").arg(excerpt(text), name.error().message);
    } else if (!health.isValid() && !isMissing) {
        entry.column = block.health;
        entry.fault = healthProblem(healthText);
    } else {
        entry.lacksHealth = block.health >= 0 && isMissing;
    }
    return entry;
}

QString reasonText(Reason reason)
{
    switch (reason) {
    case Reason::Header: return Draft::tr("It is the header.");
    case Reason::Title: return Draft::tr("It stands above the table, like a title.");
    case Reason::Decoration: return Draft::tr("It is a caption, a comment or a rule.");
    case Reason::Gradebook: return Draft::tr("Gradebooks and spreadsheets add such rows.");
    case Reason::Nameless: return Draft::tr("It has no name.");
    case Reason::OtherTable: return Draft::tr("It is a further header, or stands under one.");
    case Reason::Hidden: return Draft::tr("It is hidden or filtered out in the sheet.");
    default: return Draft::tr("Left out");
    }
}

QString atLine(int line, const QString &sentence)
{
    return Draft::tr("Line %1: %2").arg(QString::number(line), sentence);
}

} // namespace

Draft::Draft(Grid grid, Layout layout, QStringList notices, const std::function<void(int)> &poll)
    : m_grid(std::move(grid)),
      m_layout(std::move(layout)),
      m_notices(std::move(notices)),
      m_columnCount(static_cast<int>(m_layout.columns.size()))
{
    for (const GridRow &row : std::as_const(m_grid))
        m_columnCount = std::min(std::max(m_columnCount, row.width), columnLimit);
    derive(poll);
}

void Draft::derive(const std::function<void(int)> &poll)
{
    m_blocks = blocksOf(m_layout.columns, m_layout.infix);
    m_reasons = reasonsFor(m_grid, m_layout);
    m_entries.resize(rowCount());
    for (int index = 0, entries = 0; index < rowCount(); ++index) {
        m_entries[index] = entriesOf(index);
        poll(entries += static_cast<int>(m_entries.at(index).size()));
    }
    judge();
}

QList<Entry> Draft::entriesOf(int index) const
{
    QList<Entry> entries;
    for (int block = 0; block < m_blocks.size() && reason(index) == Reason::None; ++block) {
        const Block &columns = m_blocks[block];
        // Of lists side by side, one may be shorter.
        const bool mayBeBlank = m_blocks.size() > 1 && (block + 1 < m_blocks.size() || !entries.isEmpty());
        if (!mayBeBlank || !columns.nameIn(row(index)).isEmpty() ||
            !row(index).text(columns.health).isEmpty())
            entries.emplace_back(entryOf(row(index), columns, m_layout)).block = block;
    }
    return entries;
}

void Draft::judge()
{
    m_lines.clear();
    m_lines.reserve(rowCount());
    m_memberCount = m_problemCount = 0;
    for (int index = 0; index < rowCount(); ++index) {
        for (Entry &entry : m_entries[index]) {
            if (entry.key == u"klutz" || entry.key == u"berserker") {
                entry.state = PassedOver;
                continue;
            }
            entry.earlierLine = entry.key.isEmpty() ? 0 : std::exchange(m_lines[entry.key], row(index).line);
            const bool isReady =
                entry.fault.isEmpty() && entry.earlierLine == 0 && m_memberCount < rosterSizeLimit;
            entry.state = isReady ? Ready : Problem;
            ++(isReady ? m_memberCount : m_problemCount);
        }
    }
}

QList<Member> Draft::members() const
{
    QList<Member> members;
    for (int block = 0; block < m_blocks.size(); ++block) {
        for (const QList<Entry> &entries : m_entries) {
            const auto entry = std::ranges::find(entries, block, &Entry::block);
            if (entry != entries.end() && entry->state == Ready)
                members += entry->member;
        }
    }
    return members;
}

void Draft::setRole(int column, Role role)
{
    if (role == Role::Health && columns().count(role) >= m_blocks.size())
        std::ranges::replace(m_layout.columns, role, Role::Nothing);
    if (role == Role::Name && !std::exchange(m_hasChosenName, true))
        std::ranges::replace_if(
            m_layout.columns, [](Role each) { return each != Role::Health; }, Role::Nothing);
    m_layout.setRole(column, role);
    m_layout.isInDoubt = m_layout.areNamesGuessed = m_layout.isHealthGuessed = false;
    m_isMended = true;
    derive();
}

void Draft::setCell(int index, int column, const QString &text)
{
    QStringList cells = row(index).texts();
    cells.resize(m_columnCount);
    cells[column] = text;
    m_grid[index].setTexts(cells);
    m_grid[index].flaws.remove(column);
    // Whoever types into a row means it to stay as it is ticked, and a spare row to be used.
    setLeftOut(index, reason(index) != Reason::None && reason(index) != Reason::Nameless);
}

void Draft::setLeftOut(int index, bool isLeftOut)
{
    m_choices[index] = !isLeftOut                            ? Reason::None
                       : m_reasons.at(index) == Reason::None ? Reason::User
                                                             : m_reasons.at(index);
    m_entries[index] = entriesOf(index);
    m_isMended = true;
    judge();
}

void Draft::leaveOutProblems()
{
    m_isMended = true;
    for (const bool takesNamesakes : {false, true}) {
        const auto goes = [&](const Entry &entry) {
            return entry.state == Problem && (takesNamesakes || !entry.fault.isEmpty());
        };
        for (int index = 0; index < rowCount(); ++index) {
            // The player beside it, in another block, stays.
            if (m_entries[index].removeIf(goes) > 0 && entries(index).isEmpty())
                m_choices[index] = Reason::User;
        }
        judge();
    }
}

QString Draft::notice(int index) const
{
    if (reason(index) != Reason::None)
        return reasonText(reason(index));
    QStringList sentences;
    for (const Entry &entry : entries(index)) {
        if (entry.state == PassedOver)
            sentences += tr("“%1” joins every studio game anyway, and was passed over.")
                             .arg(excerpt(entry.member.name));
        else if (entry.lacksHealth)
            sentences += tr("“%1” has no health, and starts with %2.")
                             .arg(excerpt(entry.member.name), formatNumber(defaultHealth));
    }
    if (row(index).bytes.contains('\n'))
        sentences += tr("A cell spans several lines, which were read as one row.");
    return sentences.join(u' ');
}

QString Draft::problem(int index) const
{
    QStringList sentences;
    for (const Entry &entry : entries(index)) {
        if (entry.state != Problem)
            continue;
        if (!entry.fault.isEmpty())
            sentences += entry.fault;
        else if (entry.earlierLine > 0)
            sentences +=
                tr("The name “%1” is on line %2 and again on line %3. Tell the two apart, with an initial for example, or leave one out.")
                    .arg(excerpt(entry.member.name), QString::number(entry.earlierLine),
                         QString::number(row(index).line));
        else
            sentences += tr("The file already holds %Ln player(s), which is the limit. Leave this row out.",
                            nullptr, rosterSizeLimit);
    }
    return sentences.join(u' ');
}

QStringList Draft::columnNotices() const
{
    const std::optional<SampleRow> &header = m_layout.header;
    QStringList names;
    QStringList health;
    QStringList ignored;
    const int sampled = widthOf(m_layout.rows);
    for (int column = 0; column < m_columnCount; ++column) {
        const QString heading = header ? header->cell(column) : QString();
        const QString number = QString::number(column + 1);
        //: A column's number and its heading, within a sentence.
        const QString label = heading.isEmpty() ? number : tr("%1 (“%2”)").arg(number, excerpt(heading));
        const auto isFilled = [&](const GridRow &row) {
            return row.line >= m_layout.firstLine && row.width == column + 1;
        };
        if (const Role role = columns().value(column); role != Role::Nothing)
            (role == Role::Health ? health : names) += label;
        else if (!heading.isEmpty() || contentOf(m_layout.rows, column) != Content::Empty ||
                 (column >= sampled && std::ranges::any_of(m_grid, isFilled)))
            ignored += label;
    }
    QStringList notices;
    if (m_layout.isHeaderGuessed)
        notices += tr("Line %1 (“%2”) was taken as a header.")
                       .arg(QString::number(header->line), excerpt(header->cells.join(", ")));
    if (m_layout.areNamesGuessed)
        notices += tr("Names were taken from column %1.").arg(names.join(" + "));
    if (health.isEmpty())
        notices +=
            tr("There is no health column, so every player starts with %1.").arg(formatNumber(defaultHealth));
    else if (m_layout.isHealthGuessed)
        notices += tr("Health was taken from column %1.").arg(health.first());
    if (constexpr int listed = 8; !ignored.isEmpty())
        notices += tr("Ignored %n other column(s): %1.", nullptr, static_cast<int>(ignored.size()))
                       .arg(ignored.mid(0, listed).join(", ") + (ignored.size() > listed ? ", …" : ""));
    return notices;
}

QStringList Draft::notices(int maxRows) const
{
    QStringList lines;
    bool hadAddress = false;
    int rows = 0;
    const auto isNoted = [](const Entry &entry) { return entry.lacksHealth || entry.state == PassedOver; };
    for (int index = 0; index < rowCount(); ++index) {
        const QList<Entry> &players = entries(index);
        hadAddress |= std::ranges::any_of(players, &Entry::hadAddress);
        if (!players.isEmpty() &&
            (std::ranges::any_of(players, isNoted) || row(index).bytes.contains('\n')) && ++rows <= maxRows)
            lines += atLine(row(index).line, notice(index));
    }
    if (rows > maxRows)
        lines += tr("There are notices like these for %Ln more row(s).", nullptr, rows - maxRows);
    if (hadAddress)
        lines.prepend(tr("The addresses after the names were dropped."));
    return m_notices + columnNotices() + lines;
}

int Draft::leftOutCount() const
{
    int rows = 0;
    for (int index = 0; index < rowCount(); ++index)
        rows += reason(index) > Reason::Header;
    return rows;
}

QStringList Draft::leftOutLines() const
{
    constexpr int listed = 20;
    QStringList lines;
    for (int index = 0; index < rowCount() && lines.size() < listed; ++index) {
        if (reason(index) <= Reason::Header)
            continue;
        const QString name = m_blocks.value(0).nameIn(row(index));
        //: %2 is a sentence that gives the reason.
        lines += atLine(
            row(index).line,
            tr("“%1” was left out. %2")
                .arg(excerpt(name.isEmpty() ? row(index).text(row(index).first) : name), notice(index)));
    }
    if (const int rest = leftOutCount() - listed; rest > 0)
        lines += tr("Left out %Ln more row(s).", nullptr, rest);
    return lines;
}

QStringList Draft::problemLines(int maxRows) const
{
    QStringList lines;
    for (int index = 0; index < rowCount() && lines.size() < std::min(maxRows, m_problemCount); ++index) {
        if (const QString sentence = problem(index); !sentence.isEmpty())
            lines += atLine(row(index).line, sentence);
    }
    return lines;
}

} // namespace parlour::roster
