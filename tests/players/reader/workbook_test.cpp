#include "players/reader/encoded.h"
#include "players/reader/reader.h"
#include "players/reader/workbooks.h"
#include "tabular/workbook/xlsx_writer.h"

#include <QRandomGenerator>
#include <QTest>

using namespace parlour;
using namespace parlour::roster;

namespace {

const Columns nameAndHealth{Role::Name, Role::Health};

/// The players, then the problems; or the refusal.
QString outcome(const QByteArray &file, const ReadOptions &options = {})
{
    const Result<Draft> draft = readBytes(file, options);
    return draft ? (QStringList(listed(*draft)) + problemsOf(*draft)).join(" | ") : draft.error().message;
}

} // namespace

#define VERIFY_HOLDS(text, part) QVERIFY2((text).contains(part), qPrintable(text))

class WorkbookTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryKindOfXlsxText()
    {
        const QByteArray strings =
            "<si><r><rPr><b/></rPr><t>In</t></r><r><t xml:space='preserve'>ês &amp; </t></r><r><t>co</t></r></si>"
            "<si/><si><t>山田</t><rPh sb='0' eb='2'><t>ヤマダ</t></rPh></si>";
        const QByteArray rows =
            "<row><c t='s'><v>0</v></c></row><row><c t='s'><v>1</v></c></row><row><c t='s'><v>2</v></c></row>"
            "<row><c t='str'><f>A9</f><v>Omar</v></c></row><row><c t='str'><f>A9</f><v/></c></row>" +
            xlsxRow("Ana_x000D_\nGil_x005F_x0041_");
        QCOMPARE(outcome(xlsx({{"A", rows}}, strings)),
                 "Inês & co=100 / 山田=100 / Omar=100 / Ana Gil_x0041_=100");
    }

    void readsStoredNumbersAndSparseCells()
    {
        const QByteArray rows =
            "<row r='3'><c r='C3' t='str'><v>Name</v></c><c r='AB3' t='str'><v>HP</v></c></row>"
            "<row r='7'><c r='C7' t='str'><v>Inês</v></c><c r='AB7' s='3'><f>1+1</f><v>11.999999999999998</v></c></row>"
            "<row><c r='C8' t='str'><v>Omar</v></c><c r='AB8'><v>34.000</v></c></row>"
            "<row><c r='C9' t='str'><v>Ana</v></c><c r='AB9' t='b'><v>1</v></c></row>";
        VERIFY_HOLDS(outcome(xlsx({{"A", rows}})), "Inês=12 / Omar=34 | Line 9: The health “TRUE”");
    }

    void aDateIsNoHealth()
    {
        const QByteArray rows =
            xlsxRow("Inês", "<c s='1'><v>44319</v></c>") + xlsxRow("Omar", "<c s='2'><v>44319.5</v></c>");
        QCOMPARE(outcome(xlsx({{"A", rows}})), "Inês=100 / Omar=100");
        VERIFY_HOLDS(outcome(xlsx({{"A", rows}}), {.columns = nameAndHealth}), "“2021-05-03 12:00:00”");
        VERIFY_HOLDS(
            outcome(xlsx({{"A", rows}}, {}, "<workbookPr date1904='1'/>"), {.columns = nameAndHealth}),
            "“2025-05-04”");
        const QByteArray date =
            "<table-cell o:value-type='date' o:date-value='2021-05-03'><p>3</p></table-cell>";
        QCOMPARE(outcome(ods({{"A", odsRow("Inês", date) + odsRow("Omar", date)}})), "Inês=100 / Omar=100");
        const QByteArray shown =
            "<table-cell o:value-type='float' o:value='44319'><p>5/3/21</p></table-cell>";
        QCOMPARE(outcome(ods({{"A", odsRow("Inês", shown) + odsRow("Omar", shown)}})), "Inês=100 / Omar=100");
    }

    void aFormulaWithoutAResultIsAProblem()
    {
        const QByteArray omar = xlsxRow("Omar", "<c><v>34</v></c>");
        VERIFY_HOLDS(outcome(xlsx({{"A", omar + xlsxRow("Ana", "<c><f>B1+1</f><v/></c>")}})),
                     "Line 2: “=B1+1” is a formula");
        VERIFY_HOLDS(outcome(xlsx({{"A", omar + "<row><c t='e'><v>#REF!</v></c></row>"}})),
                     "Line 2: “#REF!” is a formula");
        VERIFY_HOLDS(
            outcome(ods(
                {{"A",
                  "<table-row><table-cell formula='of:=[.Z1]' o:value-type='string' c:value-type='error'><p>#N/A</p></table-cell></table-row>"}})),
            "“#N/A” is a formula");
    }

    void aZeroThatAwaitsCalculationIsNoResult()
    {
        const QByteArray row = xlsxRow("Ana", "<c><f>C1*2</f><v>0</v></c>");
        QCOMPARE(outcome(xlsx({{"A", row}})), "Ana=0");
        VERIFY_HOLDS(
            outcome(xlsx({{"A", row}}, {}, "<calcPr fullCalcOnLoad='1'/>"), {.columns = nameAndHealth}),
            "“=C1*2” is a formula");
    }

    void readsLooselyPackedWorkbooks()
    {
        Parts backslashed;
        const Parts parts = xlsxParts({{"A", xlsxRow("Omar")}});
        for (const auto &[path, content] : parts.asKeyValueRange())
            backslashed[QString(path).replace(u'/', u'\\')] = content;
        QCOMPARE(outcome(*zipped(backslashed)), "Omar=100");
        Parts old = odsParts({{"A", odsRow("Omar")}});
        old["META-INF/manifest.xml"] = "<!DOCTYPE manifest SYSTEM 'Manifest.dtd'><manifest/>";
        QCOMPARE(outcome(*zipped(old)), "Omar=100");
    }

    void readsOdsTextAndRepeats()
    {
        const QByteArray number =
            "<table-cell o:value-type='float' o:value='12' number-columns-repeated='2'><p>twelve</p></table-cell>";
        const QByteArray gap =
            "<table-row number-rows-repeated='1000000'><table-cell number-columns-repeated='16384'/></table-row>";
        const QByteArray rows =
            "<table-header-rows>" + odsRow("<span>In</span>ês<s c='3'/>Lima", number) +
            "</table-header-rows>" + gap +
            "<table-row-group><table-row><table-cell><annotation><p>New</p></annotation><p>Omar</p><p>Aziz</p></table-cell>"
            "<covered-table-cell><p>hidden</p></covered-table-cell></table-row></table-row-group>" +
            gap;
        QCOMPARE(outcome(ods({{"A", rows}})), "Inês Lima=12 / Omar Aziz=100");
        QCOMPARE(readBytes(ods({{"A", rows}}))->row(1).line, 1'000'002);
    }

    void choosesASheet()
    {
        for (const QByteArray &file : {xlsx({{"Old", xlsxRow("Ana"), true},
                                             {"Blank", xlsxRow(" ")},
                                             {"4A", xlsxRow("Inês")},
                                             {"4B", xlsxRow("Omar")}}),
                                       ods({{"Old", odsRow("Ana"), true},
                                            {"Blank", odsRow(" ")},
                                            {"4A", odsRow("Inês")},
                                            {"4B", odsRow("Omar")}})}) {
            Format format;
            const Result<Draft> draft = readBytes(file, {}, ignoreProgress, {}, &format);
            QCOMPARE(listed(*draft), "Inês=100");
            QCOMPARE(format.sheets, (QStringList{"Old", "4A", "4B"}));
            VERIFY_HOLDS(draft->notices().first(), "The sheet “4A” was read");
            QCOMPARE(outcome(file, {.sheet = "4b"}), "Omar=100");
            QCOMPARE(outcome(file, {.sheet = "Old"}), "Ana=100");
            VERIFY_HOLDS(outcome(file, {.sheet = "5C"}),
                         "no sheet “5C” with content. Choose one of these: “Old”, “4A”, “4B”");
        }
        VERIFY_HOLDS(outcome("Omar,34", {.sheet = "4A"}), "not a workbook");
    }

    void readsTheSheetInView()
    {
        const auto books = [](const QByteArray &other, int inView) {
            const QByteArrayList names{"4A", "Blank", "4B"};
            return QByteArrayList{
                xlsx({{"4A", xlsxRow(other)}, {"Blank"}, {"4B", xlsxRow("Omar")}}, {},
                     "<bookViews><workbookView activeTab='" + QByteArray::number(inView) + "'/></bookViews>"),
                ods({{"4A", odsRow(other)}, {"Blank"}, {"4B", odsRow("Omar")}}, names[inView])};
        };
        Format format;
        for (const QByteArray &file : books("Inês", 2)) {
            QCOMPARE(listed(*readBytes(file, {}, ignoreProgress, {}, &format)), "Omar=100");
            QCOMPARE(rosterNameFor("year.xlsx", format), "year – 4B");
        }
        for (const QByteArray &file : books("Write one pupil in each row.", 2)) {
            QVERIFY(readBytes(file, {}, ignoreProgress, {}, &format));
            QCOMPARE(rosterNameFor("year.xlsx", format), "year");
        }
        for (const QByteArray &file : books("Inês", 1))
            QCOMPARE(outcome(file), "Inês=100");
    }

    void leavesOutHiddenRowsUntilTheyAreTicked()
    {
        const auto hidden = [](QByteArray row, const QByteArray &attribute) {
            return row.insert(row.indexOf('>'), ' ' + attribute);
        };
        for (const QByteArray &file :
             {xlsx({{"A", xlsxRow("Inês") + hidden(xlsxRow("Ana"), "hidden='1'") +
                              hidden(xlsxRow("Bo"), "ht='0'") + hidden(xlsxRow("Omar"), "hidden='false'")}}),
              ods({{"A", odsRow("Inês") + hidden(odsRow("Ana"), "visibility='filter'") +
                             hidden(odsRow("Bo"), "visibility='collapse'") + odsRow("Omar")}})}) {
            Draft draft = *readBytes(file);
            QCOMPARE(listed(draft), "Inês=100 / Omar=100");
            VERIFY_HOLDS(noticesOf(draft), "Line 3: “Bo” was left out. It is hidden");
            draft.setLeftOut(2, false);
            QCOMPARE(listed(draft), "Inês=100 / Omar=100 / Ana=100");
        }
    }

    void neverShowsAHiddenColumn()
    {
        for (
            const QByteArray &file :
            {xlsx(
                 {{"A",
                   xlsxRow("Inês Lima",
                           "<c t='str'><v>Nê</v></c><c><v>7</v></c><c><v>8</v></c><c><v>12</v></c>"),
                   false,
                   "<cols><col min='1' max='1' hidden='1'/><col min='2' max='2' width='9'/><col min='3' max='4' width='0'/></cols>"}}),
             ods({{"A",
                   "<table-column visibility='collapse'/><table-column/><table-column visibility='collapse' number-columns-repeated='2'/>" +
                       odsRow(
                           "Inês Lima",
                           "<table-cell><p>Nê</p></table-cell><table-cell number-columns-repeated='2'><p>7</p></table-cell><table-cell><p>12</p></table-cell>")}})}) {
            const Draft draft = *readBytes(file);
            QCOMPARE(draft.row(0).texts(), (QStringList{"Nê", "12"}));
            VERIFY_HOLDS(noticesOf(draft), "columns that are hidden");
        }
    }

    void aPercentageIsNoHealth()
    {
        for (const QByteArray &file :
             {xlsx({{"A", xlsxRow("Inês", "<c s='4'><v>1</v></c>")}}),
              ods({{"A", odsRow("Inês", "<table-cell o:value-type='percentage' o:value='1'/>")}})}) {
            QCOMPARE(outcome(file), "Inês=100");
            VERIFY_HOLDS(outcome(file, {.columns = nameAndHealth}), "“100%” is not a number");
        }
    }

    void isRefused_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        const auto add = [](const char *kind, const QByteArray &file, const QString &message) {
            QTest::newRow(kind) << file << message;
        };
        add("empty", xlsx({{"A"}}), "empty workbook");
        add("cut short", xlsx({{"A", xlsxRow("Omar")}}).chopped(30), "damaged");
        add("bad XML", xlsx({{"A", xlsxRow("R&D")}}), "damaged");
        add("no such string", xlsx({{"A", "<row><c t='s'><v>7</v></c></row>"}}), "damaged");
        add("archive", *zipped({{"class.csv", "Omar"}}), "ZIP archive");
        add("docx", *zipped({{"word/document.xml", "<a/>"}}), "document");
        add("xlsx with a password", "\xD0\xCF\x11\xE0" + encoded("EncryptedPackage", "UTF-16LE"), "password");
        add("ods with a password",
            *zipped({{"content.xml", "?"}, {"META-INF/manifest.xml", "<m><encryption-data/></m>"}}),
            "password");
        add("entities", *zipped({{"content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"}}), "damaged");
        add("deep",
            ods({{"A", odsRow(QByteArray("<span>").repeated(200) + "Omar" +
                              QByteArray("</span>").repeated(200))}}),
            "damaged");
        QByteArray attributes;
        for (int count = 0; count < 8000; ++count)
            attributes += " a" + QByteArray::number(count) + "=''";
        add("flood of attributes", xlsx({{"A", xlsxRow("Omar", "<c" + attributes + "/>")}}), "damaged");
        add("unpacks past the limit", xlsx({{"A", QByteArray(32 << 20, ' ')}}), "32 MiB");
        add("a million rows",
            ods({{"A",
                  "<table-row number-rows-repeated='1000000'><table-cell><p>x</p></table-cell></table-row>"}}),
            "100,000");
        add("a full sheet",
            ods({{"A",
                  "<table-row number-rows-repeated='9999'><table-cell number-columns-repeated='9999'><p>" +
                      QByteArray(999, 'x') + "</p></table-cell></table-row>"}}),
            "32 MiB");
        add("one string everywhere",
            xlsx({{"A", QByteArray("<row><c t='s'><v>0</v></c></row>").repeated(40'000)}},
                 "<si><t>" + QByteArray(1000, 'x') + "</t></si>"),
            "32 MiB");
    }

    void isRefused()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, message);
        const Result<Draft> draft = readBytes(file);
        QVERIFY(!draft);
        VERIFY_HOLDS(draft.error().message, message);
    }

    void aSavedWorkbookReadsBack()
    {
        const QList<Member> members{
            {"<b>R&D</b>", -5}, {"=1+1", 7}, {"_x0041_", 0}, {"\"李\" 😀", 1'000'000}, {"007", 1}};
        XlsxWriter writer("Scores: 4/B");
        writer.addHeader({"Name", "Health"});
        for (const Member &member : members)
            writer.addRow({Cell::text(member.name), Cell::number(member.health)});
        Format format;
        QCOMPARE(readBytes(*writer.finish(), {}, ignoreProgress, {}, &format)->members(), members);
        QCOMPARE(format.sheet, "Scores 4 B");
        QCOMPARE(writer.finish([](qint64, qint64) { return false; }).error().kind, Error::Kind::Cancelled);
    }

    /// The checksums see to that.
    void aDamagedWorkbookNeverGivesOtherPlayers()
    {
        QRandomGenerator random(1);
        for (const QByteArray &sound : {xlsx({{"A", xlsxRow("Inês", "<c><v>12</v></c>") + xlsxRow("Omar")}}),
                                        ods({{"A", odsRow("Inês") + odsRow("Omar")}})}) {
            const QString players = outcome(sound);
            for (int trial = 0; trial < 500; ++trial) {
                QByteArray file = sound;
                file[random.bounded(4, static_cast<int>(file.size()))] ^=
                    static_cast<char>(1 << random.bounded(8));
                const Result<Draft> draft = readBytes(file);
                QVERIFY(draft ? listed(*draft) == players : !draft.error().message.isEmpty());
            }
        }
    }
};

QTEST_APPLESS_MAIN(WorkbookTest)
#include "workbook_test.moc"
