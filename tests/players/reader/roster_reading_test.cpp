#include "base/languages.h"
#include "base/save_file.h"
#include "players/reader/encoded.h"
#include "players/reader/reader.h"

#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace parlour;
using namespace parlour::roster;

namespace {

using Members = QList<Member>;
using enum Role;

QByteArray numberedRows(int count, const QByteArray &ending)
{
    QByteArray rows;
    for (int i = 0; i < count; ++i)
        rows += "Kid " + QByteArray::number(i) + ending;
    return rows;
}

} // namespace

/// What the preview and the command line do with the reader: overrides, mending, limits and files.
class RosterReadingTest : public QObject {
    Q_OBJECT

private slots:
    void reportsTheFormat()
    {
        Format format;
        const auto draft = readBytes("HP;Surname;Forename;\n1;Lima;Inês;x", {}, ignoreProgress, {}, &format);
        QCOMPARE(format.separator, Separator::Semicolon);
        QVERIFY(!format.hasOtherSeparator && !format.needsEncoding);
        QCOMPARE(draft->columns(), (Columns{Health, LastName, FirstName}));
        QCOMPARE(draft->columnCount(), 4);
        QVERIFY(readBytes("Lima, Inês\nAziz, Omar", {}, ignoreProgress, {}, &format));
        QVERIFY(format.hasOtherSeparator);
        QVERIFY(!readBytes("In\xEAs", {}, ignoreProgress, {}, &format));
        QVERIFY(format.needsEncoding);
    }

    void obeysOverrides()
    {
        const auto read = [](const QByteArray &file, const ReadOptions &options) {
            return readBytes(file, options)->members();
        };
        QCOMPARE(read("é,1", {.encoding = *encodingNamed("latin1")}), (Members{{"Ã©", 1}}));
        QCOMPARE(read("\uFEFFé,1", {.encoding = *encodingNamed("latin1")}), (Members{{"é", 1}}));
        QCOMPARE(read(encoded("é,1", "UTF-16BE"), {.encoding = *encodingNamed("utf-16be")}),
                 (Members{{"é", 1}}));
        QCOMPARE(read("sep=;\nA;1|2", {.separator = Separator::Bar}), (Members{{"A;1", 2}}));
    }

    void obeysChosenColumns()
    {
        const auto read = [](const QByteArray &file, const QString &columns) {
            return listed(*readBytes(file, {.columns = *columnsNamed(columns)}));
        };
        QCOMPARE(read("Name,Age\nOmar,9", "name,health"), "Omar=9");
        QCOMPARE(read("Omar,Aziz,9", "-, Name ,health"), "Aziz=9");
        QCOMPARE(read("1,Aziz,Omar", "-,last,first"), "Omar Aziz=100");
        QCOMPARE(read("Omar,Aziz", "name,last"), "Omar Aziz=100");
        QCOMPARE(read("Aziz,Omar", "name,first"), "Omar Aziz=100");
        QCOMPARE(read("Gil,Paz,Ana", "last,last,first"), "Ana Gil Paz=100");
        QCOMPARE(read("Omar,34", "name"), "Omar=100");
        QCOMPARE(read("First,Last\nOmar,Aziz", "name"), "Omar=100");
        QCOMPARE(read("12,Inês,34,Omar", "health,name,health,name"), "Inês=12 / Omar=34");
        QCOMPARE(read("Inês,Omar,34", "name,name,health"), "Inês=100 / Omar=34");
        QCOMPARE(read("Apollo 13\nArea 51", "name"), "Apollo 13=100 / Area 51=100");
        QCOMPARE(read("Inês 12\nOmar 34", "name,health"), "Inês=12 / Omar=34");
        for (const char *wrong : {"", "-", "health", "name,age", "name,,health", "name,health,health"})
            QVERIFY2(columnsNamed(wrong).error().message.contains("--columns"), wrong);
    }

    void aRoleKeepsTheUsersChanges()
    {
        Draft draft = *readBytes("Name,Age,Score\nInês,9,12\nAna,9,5\nOmar,8,3");
        draft.setLeftOut(2, true);
        draft.setCell(3, 2, "34");
        draft.setRole(1, Health);
        QCOMPARE(listed(draft), "Inês=9 / Omar=8");
        draft.setRole(2, Health);
        QCOMPARE(draft.columns(), (Columns{Name, Nothing, Health}));
        QCOMPARE(listed(draft), "Inês=12 / Omar=34");
        draft.setRole(0, Nothing);
        QCOMPARE(draft.memberCount() + draft.problemCount(), 0);
    }

    void theFirstChosenNameReplacesTheGuess()
    {
        Draft draft = *readBytes("Name,Kid,Other\nMrs Green,Ben,Ana\nMr Brown,Inês,Omar");
        draft.setRole(1, Name);
        QCOMPARE(listed(draft), "Ben=100 / Inês=100");
        draft.setRole(2, Name);
        QCOMPARE(draft.memberCount(), 4);
    }

    void aProblemInOneBlockSparesTheOther()
    {
        Draft draft =
            *readBytes("Inês,12,Ana,x\nOmar,34,Inês,5", {.columns = Columns{Name, Health, Name, Health}});
        QCOMPARE(draft.problemCount(), 2);
        draft.leaveOutProblems();
        QCOMPARE(draft.problemCount(), 0);
        QCOMPARE(listed(draft), "Inês=12 / Omar=34");
    }

    void knowsWhatExcelWritesInEachLanguage()
    {
        if (!encodingNamed("gbk"))
            QSKIP("This Qt has no ICU.");
        for (const auto &[code, name] : {std::pair("de", "Windows-1252"),
                                         {"ar", "Windows-1256"},
                                         {"zh_CN", "GB18030"},
                                         {"en", "Windows-1252"}}) {
            const Translation translation(code);
            QCOMPARE(likelyEncoding().name, name);
        }
    }

    void knowsTheHeadingsOfEveryLanguageOfTheApp()
    {
        for (const QString &code : languageCodes()) {
            const Translation translation(code);
            const auto word = [](const char *text) {
                return QCoreApplication::translate("parlour::SheetView", text);
            };
            const QString whole = word("Health") + u';' + word("Name") + "\n12;Inês";
            const QString halves = word("Last name") + u';' + word("First name") + "\nLima;Inês";
            QVERIFY2(listed(*readBytes(whole.toUtf8())) == "Inês=12", qPrintable(whole));
            QVERIFY2(listed(*readBytes(halves.toUtf8())) == "Inês Lima=100", qPrintable(halves));
        }
    }

    void namesEncodings()
    {
        QCOMPARE(encodingNamed("utf8")->name, "UTF-8");
        QCOMPARE(encodingNamed("UTF_16le")->name, "UTF-16LE");
        QCOMPARE(encodingNamed("cp1252")->name, "Windows-1252");
        QCOMPARE(encodingNamed("Latin-1")->name, "ISO-8859-1");
        QVERIFY(!encodingNamed(""));
        QVERIFY(encodingNamed("runes").error().message.contains("“runes”"));
        for (const Encoding &encoding : availableEncodings()) {
            QCOMPARE(encodingNamed(encoding.name)->name, encoding.name);
            QVERIFY(encoding.displayName().contains(encoding.name));
        }
    }

    void readsLegacyCodePages()
    {
        if (!encodingNamed("Shift_JIS"))
            QSKIP("This Qt has no ICU.");
        const auto read = [](const QByteArray &file, const QString &encoding) {
            return readBytes(file, {.encoding = *encodingNamed(encoding)});
        };
        QCOMPARE(listed(*read("\x8Aime O\x92Hara,1\nIn\xEAs,2", "cp1252")), "Šime O’Hara=1 / Inês=2");
        QCOMPARE(listed(*read("\xDF\xED\xE0,1", "Windows-1251")), "Яна=1");
        QCOMPARE(listed(*read("\x90\x58,1", "Shift_JIS")), "森=1");
        QVERIFY(read("A,1\nB\x90\nC,2", "Shift_JIS").error().message.contains("not valid text in Shift_JIS"));
        QVERIFY(read("In\xEAs,1", "utf-8").error().message.contains("not valid text in UTF-8"));
    }

    void mendsRowsOfACopy()
    {
        const Draft original = *readBytes("Inês,1\n,much\nAna,2,500\nKlutz,4");
        Draft draft = original;
        QCOMPARE(draft.row(2).text(1), "2,500");
        QCOMPARE(draft.entries(3).first().state, Entry::State::PassedOver);
        draft.setCell(1, 0, " Omar ");
        QCOMPARE(draft.problemCount(), 2);
        draft.setCell(1, 1, "7");
        draft.setCell(2, 1, "2500");
        draft.setCell(3, 0, "Klaus");
        QCOMPARE(draft.problemCount(), 0);
        QCOMPARE(draft.members(), (Members{{"Inês", 1}, {"Omar", 7}, {"Ana", 2500}, {"Klaus", 4}}));
        QCOMPARE(original.problemCount(), 2);
    }

    void mendsAnOpenQuoteInItsOwnCell()
    {
        Draft draft = *readBytes("\"Inês,1\nOmar,2");
        draft.setCell(0, 1, "3");
        QCOMPARE(draft.problemCount(), 1);
        draft.setCell(0, 0, "Inês");
        QCOMPARE(draft.members(), (Members{{"Inês", 3}, {"Omar", 2}}));
    }

    void mendsASplitName()
    {
        Draft draft = *readBytes("Name,Age,HP\nLima, Inês,9,12");
        QCOMPARE(draft.problemCount(), 1);
        QCOMPARE(draft.entries(1).first().column, 0);
        draft.setCell(1, 0, "Inês Lima");
        QCOMPARE(draft.members(), (Members{{"Inês Lima", 12}}));
    }

    void followsNamesakes()
    {
        Draft draft = *readBytes("Ana,1\nana,5\nOmar,3\nANA,4");
        QCOMPARE(draft.problemCount(), 2);
        draft.setLeftOut(1, true);
        QVERIFY(draft.problem(3).contains("line 1 and again on line 4"));
        draft.setCell(0, 0, "Omar");
        QCOMPARE(draft.members(), (Members{{"Omar", 1}, {"ANA", 4}}));
        draft.setLeftOut(1, false);
        QVERIFY(draft.problem(3).contains("line 2 and again on line 4"));
        QCOMPARE(draft.problemCount(), 2);
    }

    void summarisesLikeNotices()
    {
        const auto draft = readBytes(numberedRows(500, "\n") + "Omar;34");
        QCOMPARE(draft->members().last(), (Member{"Omar", 34}));
        QCOMPARE(draft->notices().size(), 6);
        QVERIFY(draft->notices().last().contains("495 more"));
    }

    void namesTwentyRowsThatItLeavesOutAndCountsTheRest()
    {
        const QStringList lines = readBytes(numberedRows(25, "\n") + "Name,HP\nOmar,34")->leftOutLines();
        QCOMPARE(lines.size(), 21);
        QVERIFY(lines[19].startsWith("Line 20: “Kid 19” was left out"));
        QVERIFY(lines[20].contains("5 more"));
    }

    void takesALeftOutRowBackIn()
    {
        Draft draft = *readBytes("Club day\nName,HP\nInês,12\nOmar,34\nTotal,46");
        QCOMPARE(draft.rowCount(), 5);
        QCOMPARE(draft.notice(1), "It is the header.");
        draft.setLeftOut(0, false);
        draft.setLeftOut(4, false);
        QCOMPARE(listed(draft), "Club day=100 / Inês=12 / Omar=34 / Total=46");
    }

    void holdsToThePlayerLimit()
    {
        const QByteArray full = "Name,HP\nKlutz,1\n" + numberedRows(rosterSizeLimit, ",5\n");
        Draft draft = *readBytes(full);
        QCOMPARE(draft.memberCount(), rosterSizeLimit);
        draft.setCell(1, 0, "Klaus");
        QVERIFY(draft.problem(draft.rowCount() - 1).contains("limit"));
        QVERIFY(readBytes(full + "Omar,1").error().message.contains("100,000"));
    }

    void reportsProgressAndStops()
    {
        const QByteArray file = numberedRows(20'000, ",5\n");
        QList<qint64> steps;
        QVERIFY(readBytes(file, {}, [&](qint64 done, qint64) { return steps += done, true; }));
        QVERIFY(std::ranges::is_sorted(steps) && steps.first() < steps.last());
        for (const qsizetype last : {qsizetype{1}, steps.size() / 2, steps.size()}) {
            qsizetype polls = 0;
            QCOMPARE(readBytes(file, {}, [&](qint64, qint64) { return ++polls < last; }).error().kind,
                     Error::Kind::Cancelled);
            QCOMPARE(polls, last);
        }
    }

    void readsFilesAndNamesThoseItCannot()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("Turma %1 ç.csv");
        QVERIFY(readFile(path).error().message.contains("Turma %1 ç.csv"));
        QVERIFY(readFile(folder.path()).error().message.contains("folder"));
        QVERIFY(saveFile(path, "Omar,34"));
        QCOMPARE(readFile(path)->members(), (Members{{"Omar", 34}}));
        QVERIFY(QFile::resize(path, (32 << 20) + 1));
        QVERIFY(readFile(path).error().message.contains("32 MiB"));
    }

    void neverHangsOnPipesOrDevices()
    {
#ifdef Q_OS_UNIX
        QVERIFY(readFile("/dev/zero").error().message.contains("32 MiB"));
        const QTemporaryDir folder;
        const QString pipe = folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        QVERIFY(readFile(pipe).error().message.contains("empty"));
        int waits = 0;
        QCOMPARE(readFile(pipe, {}, [&](qint64, qint64) { return ++waits < 2; }).error().kind,
                 Error::Kind::Cancelled);
#else
        QSKIP("This needs named pipes and /dev/zero.");
#endif
    }

    void namesARosterAfterItsFile()
    {
        QCOMPARE(rosterNameFor("/school/Year 5.b.CSV"), "Year 5.b");
        QCOMPARE(rosterNameFor("a\tb.csv"), "a b");
        QCOMPARE(rosterNameFor(QString(90, u'x')), QString(64, u'x'));
        QCOMPARE(rosterNameFor("/school/.csv"), "Players");
        const Format second{.sheet = "8B", .hasOtherLists = true};
        QCOMPARE(rosterNameFor("Year 8.xlsx", second), "Year 8 – 8B");
        QCOMPARE(rosterNameFor(QString(90, u'x'), second), QString(59, u'x') + " – 8B");
    }
};

QTEST_GUILESS_MAIN(RosterReadingTest)
#include "roster_reading_test.moc"
