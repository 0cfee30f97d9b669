#include "base/player_name.h"
#include "players/reader/encoded.h"
#include "players/reader/reader.h"
#include "tabular/csv_writer.h"

#include <QRandomGenerator>
#include <QSet>
#include <QTest>

using namespace parlour;
using namespace parlour::roster;

namespace {

constexpr quint32 seeds = 400;

const QStringList latinPieces{"Ana", "é",   "Weiß", "Name", "Health", "hp", "sep=;", "100", "000",
                              "1.5", " ",   ",",    ";",    "|",      "\"", "'",     "=",   "+",
                              "-",   "---", "@",    "# ",   "```",    "%1", "<b>"};
const QStringList allPieces = latinPieces + QStringList{"李雷", "Яна", "किरण", "😀", "\uFFFD", "，"};
/// Only the quotes of an export say that these are names.
const QStringList oddPieces{"Total",   "Suma", "Average", "Test", "Student", "Date",
                            "Table 1", "1. ",  "• ",      "??",   "Ana",     "<a@b>"};

template <typename List>
auto pick(const List &list, QRandomGenerator &random)
{
    return list.at(random.bounded(static_cast<quint32>(list.size())));
}

QList<Member> randomRoster(const QStringList &pieces, QRandomGenerator &random)
{
    QList<Member> members;
    QSet<QString> keys;
    for (const int size = random.bounded(1, 12); members.size() < size;) {
        QString text;
        for (int count = random.bounded(1, 4); count > 0; --count)
            text += pick(pieces, random);
        const Result<QString> name = PlayerName::checked(text);
        if (!name || keys.contains(PlayerName::key(*name)))
            continue;
        keys += PlayerName::key(*name);
        const int limit = random.bounded(2) == 0 ? 999 : healthLimit;
        members += Member{*name, random.bounded(-limit, limit + 1)};
    }
    return members;
}

/// As a spreadsheet would save it; a name that holds any separator is quoted.
QString tableOf(const QList<Member> &members, QChar separator, const QString &lineEnd, bool hasHeader)
{
    QString table = hasHeader ? "Name" + QString(separator) + "Health" + lineEnd : QString();
    for (const Member &member : members) {
        QString cell = Cell::text(member.name).spelling();
        if (std::ranges::any_of(
                cell, [](QChar c) { return c == u'"' || c == u'，' || separatorMarks.contains(c); }))
            cell = u'"' + cell.replace("\"", "\"\"") + u'"';
        table += cell + separator + QString::number(member.health) + lineEnd;
    }
    return table;
}

bool readsAs(const QByteArray &file, const QList<Member> &members, const ReadOptions &options = {})
{
    const Result<Draft> draft = readBytes(file, options);
    return draft && draft->problemCount() == 0 && draft->members() == members;
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void writesTypedCells()
    {
        CsvWriter writer(Bom::With);
        writer.addHeader({"a", "b"});
        writer.addRow({Cell::number(-5), Cell::decimal(207.5), Cell::decimal(3e6), Cell(), Cell::text("é")});
        writer.addRow(
            {Cell::text("-5"), Cell::text("=x"), Cell::text("+"), Cell::text("@"), Cell::text("'")});
        writer.addRow({Cell::text("a,\"b\""), Cell::text("a;=b"), Cell::text("a\nb")});
        QCOMPARE(writer.bytes(), "\uFEFFa,b\r\n-5,207.5,3000000,,é\r\n'-5,'=x,'+,'@,''\r\n"
                                 "\"a,\"\"b\"\"\",\"a;=b\",\"a\nb\"\r\n");
    }

    void writesTabsForTheClipboard()
    {
        CsvWriter writer = CsvWriter::tabSeparated();
        writer.addRow({Cell::text("a, b"), Cell::text("=c"), Cell::text("d\te"), Cell::number(1)});
        QCOMPARE(writer.text(), "a, b\t'=c\t\"d\te\"\t1\n");
    }

    void copiesNumbersWithTheLocalDecimalMark()
    {
        CsvWriter writer = CsvWriter::tabSeparated(QLocale(QLocale::German));
        writer.addRow({Cell::text("J. R."), Cell::decimal(1207.5)});
        QCOMPARE(writer.text(), "J. R.\t1207,5\n");
    }

    void writesARoster() { QCOMPARE(rosterCsv({{"Omar", -3}}, Bom::Without), "name,health\r\nOmar,-3\r\n"); }

    void exportThenImportChangesNothing()
    {
        for (quint32 seed = 0; seed < seeds; ++seed) {
            QRandomGenerator random(seed);
            const QList<Member> members = randomRoster(seed % 3 == 0 ? oddPieces : allPieces, random);
            const QByteArray file = rosterCsv(members, seed % 2 == 0 ? Bom::With : Bom::Without);
            QVERIFY2(readsAs(file, members), file.constData());
        }
    }

    void anyFormatReadsBackTheSame()
    {
        const std::array<const char *, 6> encodings{"UTF-8",    "UTF-16LE", "UTF-16BE",
                                                    "UTF-32LE", "UTF-32BE", "Windows-1252"};
        for (quint32 seed = 0; seed < seeds; ++seed) {
            QRandomGenerator random(seed);
            for (const char *encoding : encodings) {
                const bool isUnicode = encoding != encodings.back();
                const QList<Member> members = randomRoster(isUnicode ? allPieces : latinPieces, random);
                const QChar separator = pick(separatorMarks, random);
                const QString lineEnd = pick(QStringList{"\n", "\r\n", "\r"}, random);
                QString table = tableOf(members, separator, lineEnd, random.bounded(2) == 0);
                const bool isMarked = isUnicode && random.bounded(2) == 0;
                if (isMarked)
                    table.prepend(u'\uFEFF');
                const bool isNamed = !isMarked && encoding != encodings.front();
                QVERIFY2(
                    readsAs(encoded(table, encoding), members,
                            {.encoding = isNamed ? std::optional(*encodingNamed(encoding)) : std::nullopt}),
                    qPrintable(QString(encoding) + ": " + table));
            }
        }
    }

    void noRowVanishes()
    {
        const QStringList cells{"Ana",        "Omar Aziz", "Name", "HP",      "Class",
                                "First name", "Total",     "Date", "Table 1", "Points Possible",
                                "Klutz",      "1. Bo",     "12",   "000",     "7.5",
                                "2031-05-06", "# x",       "---",  "",        "",
                                "Kind"};
        for (quint32 seed = 0; seed < 3 * seeds; ++seed) {
            QRandomGenerator random(seed);
            QByteArray file;
            QList<int> lines;
            for (int line = 1; lines.size() < 2 + seed % 9; ++line) {
                QStringList row;
                for (int count = random.bounded(4); count > 0; --count)
                    row += pick(cells, random);
                if (!row.join(QString()).isEmpty())
                    lines += line;
                file += row.join(u',').toUtf8() + '\n';
            }
            const Result<Draft> draft = readBytes(file, {.separator = Separator::Comma});
            if (!draft) {
                QVERIFY2(draft.error().message.contains("no players"), file.constData());
                continue;
            }
            const QString told = (draft->notices(draft->rowCount()) + draft->leftOutLines()).join(u'\n');
            QVERIFY2(draft->rowCount() == lines.size(), file.constData());
            for (int index = 0; index < draft->rowCount(); ++index) {
                const GridRow &row = draft->row(index);
                QCOMPARE(row.line, lines[index]);
                const QList<Entry> &entries = draft->entries(index);
                const bool isOut = entries.isEmpty() || entries.first().state == Entry::State::PassedOver;
                QVERIFY2(!isOut || draft->reason(index) == Reason::Header ||
                             told.contains(QString("Line %1: ").arg(row.line)),
                         file.constData());
            }
        }
    }

    void mendingEqualsReadingTheMendedFile()
    {
        const QStringList names{"Ana", "ANA", "Omar", "Inês", "inês", ""};
        QRandomGenerator random(1);
        QStringList rows(12, "Ana,1");
        Draft draft = *readBytes(rows.join(u'\n').toUtf8());
        for (quint32 step = 0; step < seeds; ++step) {
            const int index = random.bounded(draft.rowCount());
            const QString name = pick(names, random);
            const bool isLeftOut = index > 0 && random.bounded(4) == 0;
            draft.setCell(index, 0, name);
            draft.setLeftOut(index, isLeftOut);
            rows[index] = isLeftOut ? QString() : name + ",1";
            const Draft fresh =
                *readBytes(rows.join(u'\n').toUtf8(), {.columns = Columns{Role::Name, Role::Health}});
            QCOMPARE(problemsOf(draft), problemsOf(fresh));
            QCOMPARE(draft.problemCount(), fresh.problemCount());
            QCOMPARE(draft.members(), fresh.members());
        }
    }
};

QTEST_APPLESS_MAIN(RoundTripTest)
#include "round_trip_test.moc"
