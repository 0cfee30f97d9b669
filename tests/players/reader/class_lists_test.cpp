#include "players/reader/encoded.h"
#include "players/reader/reader.h"

#include <QTest>

using namespace parlour;
using namespace parlour::roster;

namespace {

const QString two = "Inês=12 / Omar=34";
const QString bare = "Inês=100 / Omar=100";
const QString full = "Inês Lima=100 / Omar Aziz=100";

/// `leftOut` has the lines that must be left out for a reason, other than the header. The message is a part
/// of the notices and problems.
void add(const char *kind, const QByteArray &file, const QString &players, const QList<int> &leftOut = {},
         const QString &message = {})
{
    QTest::newRow(kind) << file << players << leftOut << message;
}

void addGradebooks()
{
    add("points possible", "Student,ID,Essay\n  Points Possible,,20\nInês,1,9\nOmar,2,8\nTest Student,3,",
        bare, {2, 5});
    add("dates and points",
        "Surname,First name,Quiz\nDate,,3 May 2031\nPoints,,50\nLima,Inês,40\nAziz,Omar,41", full, {2, 3});
    add("German rows",
        "Nachname;Vorname;Test\nDatum;;03.05.2031\nPunkte;;50\nLima;Inês;4\nAziz;Omar;5\nGesamtdurchschnitt;;4,5",
        full, {2, 3, 6});
    add("Spanish rows", "Alumno;Nota\nPuntos posibles;10\nInês;4\nOmar;5\nPromedio general;4,5", bare,
        {2, 5});
    add("French rows", "Élève;Note\nInês;4\nOmar;5\nMoyenne;4,5", bare, {4});
    add("Portuguese rows", "Aluno;Nota\nPontos possíveis;10\nInês;4\nOmar;5\nMédia geral;4,5", bare, {2, 5});
    add("test student in two columns", "First name,Last name\nInês,Lima\nTest,Student\nOmar,Aziz", full, {3});
    add("nameless row", "Name,Quiz\n,Manual\nInês,1\nOmar,2", bare, {2});
    add("nameless row further down", "Name,HP\nInês,12\n,5\nOmar,34", two, {}, "Line 3: The name is empty");
    add("total and average", "Inês,12\nOmar,34\n\nTOTAL:,46\nAverage,23", two, {4, 5});
    add("total before the names", "No,Name,HP\n1,Inês,12\n2,Omar,34\nTotal,,46", two, {4});
    add("count", "Inês\nOmar\nTotal: 2", bare, {3});
    add("sum", "Inês;12\nOmar;34\nSoma;46", two, {3});
    add("called Suma", "Name,Age\nInês,9\nOmar,9\nSuma,8", bare + " / Suma=100");
    add("called Suma, with the only other health", "Inês,\nOmar,34\nSuma,34", "Inês=100 / Omar=34 / Suma=34");
    add("called Total", "Inês,12\nTotal,5\nOmar,34", "Inês=12 / Total=5 / Omar=34");
    add("total that is not the sum", "Inês,12\nOmar,34\nTotal,20", two, {3});
    add("spare rows", "No.,Name,Class\n1,Inês,4B\n2,Omar,4B\n3,,4B\n4,,", bare, {4, 5});
    add("spare rows without a header", "1,Inês\n2,Omar\n3,\n4,", bare, {3, 4});
    add("spare row among players", "No.,Name\n1,Inês\n2,\n3,Omar", bare, {}, "Line 3: The name is empty");
    add("Arabic rows", "اسم الطالب,الدرجة\nالنقاط الممكنة,10\nInês,4\nOmar,5\nالمجموع,9", bare, {2, 5});
    add("called Date", "Name,HP\nDate,5\nOmar,34", "Date=5 / Omar=34");
    add("no names at all", "Name,HP\n,12\n,34", "", {}, "Line 3: The name is empty");
    add("numbered test students", "Test Student 1\nTest Student 2",
        "Test Student 1=100 / Test Student 2=100");
    add("called Media", "Inês,12\nMedia,30\nOmar,34", "Inês=12 / Media=30 / Omar=34");
    add("caption", "Tabelle 1;\nInês;12\nOmar;34", two, {1});
    add("tables as teams", "Table 1\nTable 2", "Table 1=100 / Table 2=100");
}

void addTables()
{
    add("second table", "Name,HP\nInês,12\nOmar,34\n\nHelpers\nName,Role\nAna,Cook\nBo,Driver", two,
        {5, 6, 7, 8});
    add("second table without a gap", "Name,Class\nInês,4\nOmar,4\nName,In,Out\nInês,9:00,9:30", bare,
        {4, 5});
    add("second table with health", "Name,Class\nInês,4\nOmar,4\n\nPlayer,Health,Team\nAna,5,Red", bare,
        {5, 6});
    add("second table without names", "Name,HP\nInês,12\nOmar,34\n\nDate,Room\n3 May,Gym", two, {5, 6});
    add("second table after no header", "Inês,12\nOmar,34\n\nName,Role\nAna,Cook", two, {4, 5});
    add("second table under a list", "Name\nInês\nOmar\nAna\nBo\nCy\n\nName,Role,Phone\nEd,Cook,123",
        bare + " / Ana=100 / Bo=100 / Cy=100", {8, 9});
    add("two names like headings", "Inês,Lima\nOmar,Aziz\nVida,Kind\nAna,Gil",
        full + " / Vida Kind=100 / Ana Gil=100");
    add("second table straight after no header", "Inês,12\nOmar,34\nName,Role\nAna,Cook", two, {3, 4});
    add("a gap between classes", "Name,Class,Teacher\nInês,Class 4A,Mrs Lee\n\nOmar,Class 4B,Mr Paz", bare);
    add("a gap is no new table", "First,Last\nInês,Lima\n\nOmar,Kind", "Inês Lima=100 / Omar Kind=100");
    add("heading word far down", "Inês\nOmar\nAna\nName\nBo", bare + " / Ana=100 / Name=100 / Bo=100");
    add("a child called Kind", "Omar\nKind\nInês", "Omar=100 / Kind=100 / Inês=100");
    add("surname like a heading", "Inês,Lima\nOmar,Kind\nAna,Gil",
        "Inês Lima=100 / Omar Kind=100 / Ana Gil=100");
    add("first surname like a heading", "Last name,First name\nKind,Inês\nAziz,Omar",
        "Inês Kind=100 / Omar Aziz=100");
    add("the same without a header", "Inês,Child\nOmar,Aziz", "Inês Child=100 / Omar Aziz=100");
    add("the same after numbers", "1,Inês,Lima\n2,Omar,Kind\n3,Ana,Gil",
        "Inês Lima=100 / Omar Kind=100 / Ana Gil=100");
    add("the same under one heading", "Class 4B\nPupil\nLima, Inês\nChild, Omar",
        "Lima, Inês=100 / Child, Omar=100", {1});
    add("numbers under a heading", "Teacher:,Lee\nOak School Road\nRovers\nNo.,Pupil\n1,Inês\n2,Omar", bare,
        {1, 2, 3});
    add("register", "Name,Class,1,2,3\nInês,4B,x,x,\nOmar,4B,x,,x", bare);
    add("digit in the first health", "Ana,nearly 9\nInês,12\nOmar,34", two, {}, "Line 1: The health");
}

void addHeadings()
{
    for (const char *header :
         {"Alunno;Salute", "Naam leerling;Gezondheid", "Imię;Zdrowie", "ФИО ученика;Здоровье",
          "Ім’я;Здоров’я", "ADI SOYADI;Can", "氏名;体力", "학생 이름;체력", "学生姓名;生命值"})
        add(header, QByteArray(header) + "\nInês;12\nOmar;34", two);
    for (const char *header :
         {"Cognome;Nome", "Achternaam;Voornaam", "Nazwisko;Imię", "Фамилия;Имя", "Прізвище;Ім'я",
          "Soyadı;Adı", "姓;名", "성;이름", "What is your last name?;What is your first name?"})
        add(header, QByteArray(header) + "\nLima;Inês\nAziz;Omar", full);
    add("infix", "Voornaam;Tussenvoegsel;Achternaam\nJan;de;Wit\nEls;;Bos", "Jan de Wit=100 / Els Bos=100");
    add("called Adi", "Adi\nOmar", "Adi=100 / Omar=100");
    add("question", "Time,Your teacher's name?,Please type your name,Age\n9:00,Lee,Inês,9\n9:01,Lee,Omar,8",
        bare, {}, "column 3");
    add("names that hold a heading", "Adi Ben Ami,Red\nAnna May Child,Blue",
        "Adi Ben Ami=100 / Anna May Child=100");
    add("title above a question", "Class,4B\nTime,Your name please,Age\n9:00,Inês,9\n9:01,Omar,8", bare, {1});
    add("question alone", "Wie ist dein Name?\nInês\nOmar", bare);
    add("question in Chinese", "提交时间,你的姓名是？\n2031/5/3 9:00,Inês\n2031/5/3 9:01,Omar", bare);
    add("question beside health", "Team,What is your name?,HP\nRed,Inês,12\nBlue,Omar,34", two);
    add("players called so", "Player One,Red\nPlayer Two,Blue", "Player One=100 / Player Two=100");
    for (const char *header :
         {"الاسم;الصحة", "اسم الطالب;نقاط الحياة", "إسم التلميذ(ة);الطاقة", "الاسم الكامل;الصحة"})
        add(header, QByteArray(header) + "\nInês;12\nOmar;34", two);
    add("Arabic halves", "اسم العائلة،الاسم الأول\nLima،Inês\nAziz،Omar", full);
    add("Arabic question", "الوقت,ما اسمك؟\n9:00,Inês\n9:01,Omar", bare);
    add("a longer heading for one half", "First name*,Last name as in passport\nInês,Lima\nOmar,Aziz", full);
    add("several first names", "Nom;Premier prénom;Deuxième prénom\nLima;Inês;Rose\nAziz;Omar;", full);
    add("header of two rows", "Nr,Pupil,,HP\n,Last,First,\n1,Lima,Inês,12\n2,Aziz,Omar,34",
        "Inês Lima=12 / Omar Aziz=34", {1});
    add("summary first", "Topic,Host,Participants\nChess,Lee,2\n\nName,Minutes\nInês,40\nOmar,35", bare,
        {1, 2});
    add("summary with a name first", "Topic,Host name\nChess,Lee\n\nName,Minutes\nInês,40\nOmar,35", bare,
        {1, 2});
    add("a parent's column", "Pupil,Parent name\nInês,Rui Lima\nOmar,Dina Aziz", bare);
}

void addTypedLists()
{
    for (const char *list :
         {"1) Inês\n2) Omar", "9.Inês\n10.Omar", "- Inês\n- Omar", "•Inês\n•Omar", "* Inês\n* Omar",
          "1.\tInês\n2.\tOmar", "•\tInês\n•\tOmar", "1 - Inês\n2 - Omar"})
        add(list, list, bare);
    add("markers and health", "1. Inês,12\n2. Omar,34", two, {}, "marker");
    add("title above markers", "Class 4B\n1. Inês\n2. Omar", bare, {1});
    add("one marker", "Inês\n2. Omar", "Inês=100 / 2. Omar=100");
    add("one line", "Inês; Omar; Ana Gil", bare + " / Ana Gil=100", {}, "list of names");
    add("one line of two", "Inês,Lima", "Inês=100", {}, "Ignored 1");
    add("one line under a title", "Class 4B\nInês, Omar, Ana", bare + " / Ana=100", {1});
    for (const char *list : {"Inês Lima <il@example.org>; Omar Aziz <oa@example.org>",
                             "To: \"Inês Lima\" <il@example.org>, 'Omar Aziz' <oa@example.org>,\n",
                             "Inês Lima <il@example.org>,\nOmar Aziz\n <oa@example.org>",
                             "Pupil,Class\nInês Lima <il@example.org>,4B\nOmar Aziz <oa@example.org>,4B"})
        add(list, list, full, {}, "addresses");
    add("addresses with commas",
        "Lima, Inês <il@example.org>; \"Aziz, Omar\" <oa@example.org>; ana@example.org",
        "Lima, Inês=100 / Aziz, Omar=100 / ana@example.org=100");
    for (const char *title : {"Class 4B", "Klassenliste", "Chess club", "Year 5 pupils,", "Teacher: Mrs Lee",
                              "Our heroes\n", "Autumn 2031\n"})
        add(title, QByteArray(title) + "\nInês\nOmar", bare, {1});
    add("title above numbered rows", "Rovers\n1,Inês\n2,Omar", bare, {1});
    add("school above health", "Oak Primary School,\nInês,12\nOmar,34", two, {1});
    add("title above health", "Our heroes\nInês,12\nOmar,34", two, {1});
    add("a surname that is a topic", "Ana Sala\nInês\nOmar", "Ana Sala=100 / " + bare);
    add("the same in its own cell", "Sala,Ana\nLima,Inês", "Sala Ana=100 / Lima Inês=100");
    add("a first name before a gap", "Ana\n\nInês\nOmar", "Ana=100 / " + bare);
    add("teams", "Team 1\nTeam 2", "Team 1=100 / Team 2=100");
    add("spaces", "Inês 12\nOmar   34", two, {}, "ends each row");
    add("dashes and markers", "1. Inês - 12\n2. Omar: 34", two);
    add("spaces under a header", "Name Health\nInês 12\nOmar 34", two, {1});
    add("one row with a space", "Apollo 13", "Apollo 13=100");
    add("not every row", "Inês\nApollo 13\nArea 51", "Inês=100 / Apollo 13=100 / Area 51=100");
    add("the same without", "Red 1\nRed 2\nBlue 1", "Red 1=100 / Red 2=100 / Blue 1=100");
}

void addColumns()
{
    add("two name columns", "Inês;Lima\nOmar;Aziz", full, {}, "column 1 + 2");
    for (const char *cells : {"4B 4A 4B", "Red Blue Red", "20310411 20310412 20310419", "7.5 8.25 9", "1 2 3",
                              "50% 60% 70%", "x 5 y", "017155501 017155502 017155503"}) {
        const QByteArrayList cell = QByteArray(cells).split(' ');
        add(cells, "Inês Lima," + cell[0] + "\nOmar Aziz," + cell[1] + "\nAna Gil," + cell[2],
            full + " / Ana Gil=100");
    }
    add("teachers beside the names", "Inês Lima,Mrs Lee\nOmar Aziz,Mr Paz", full);
    add("numbers before the names", "12,Inês\n34,Omar", bare);
    add("row numbers under a health word", "Lp.;Imię\n1;Inês\n2;Omar", bare);
    add("ages under an unknown header", "Who,Age\nInês,9\nOmar,8", bare, {}, "as a header");
    add("unknown header without health", "Nr,Wer\n1,Inês\n2,Omar", bare, {}, "as a header");
    add("whole names without spaces", "李娜,女\n张强,男", "李娜=100 / 张强=100");
    for (const char *word : {"inf", "NaN", "null", "TRUE"})
        add(word, "Ana," + QByteArray(word) + "\nInês,12\nOmar,34", two, {}, "Line 1: The health");
    add("two name columns and health", "1,Inês,Lima,12\n2,Omar,Aziz,34", "Inês Lima=12 / Omar Aziz=34");
    for (const char *date : {"03.05.2021", "5/3/21", "2021-05-03 00:00:00", "3 May 2021", "3-May-21",
                             "May 3, 2021", "2021年5月3日"})
        add(date, "Inês;" + QByteArray(date) + "\nOmar;" + date, bare, {}, "Ignored 1");
    add("dates before health", "Inês,2021-05-03,12\nOmar,2020-01-02,34", two);
    add("dates first", "2021-05-03,Inês\n2020-01-02,Omar", bare);
    add("one date among numbers", "Inês,12\nAna,2021-05-03\nOmar,34", two, {}, "Line 2: The health");
    add("Arabic commas", "ليلى،12\nعمر،34", "ليلى=12 / عمر=34");
    add("mixed commas", "Inês，12\nOmar,34", two);
    add("wide comma in a name", "李，雷,12\nOmar,34", "李，雷=12 / Omar=34");
    add("direction marks", "\u2067Inês\u2069,12\n\u202DOmar\u202C,\u202A34\u202C", two);
    add("lost letters", "Inês,12\n?? ???,5\nOmar,34", two, {}, "CSV UTF-8");
    add("a question mark", "Who?,12", "Who?=12");
}

} // namespace

/// The lists that teachers really have.
class ClassListsTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("players");
        QTest::addColumn<QList<int>>("leftOut");
        QTest::addColumn<QString>("message");
        addGradebooks();
        addTables();
        addHeadings();
        addTypedLists();
        addColumns();
    }

    void reads()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, message);
        const auto draft = readBytes(file);
        QVERIFY2(draft, qPrintable(draft ? QString() : draft.error().message));
        QVERIFY(!draft->isInDoubt());
        QTEST(listed(*draft), "players");
        QList<int> leftOut;
        for (int index = 0; index < draft->rowCount(); ++index) {
            if (draft->reason(index) > Reason::Header)
                leftOut += draft->row(index).line;
        }
        QTEST(leftOut, "leftOut");
        const QString told = (problemsOf(*draft) << noticesOf(*draft)).join(u'\n');
        QVERIFY2(message.isEmpty() ? draft->problemCount() == 0 : told.contains(message), qPrintable(told));
    }
    void asksWhereTheNamesAre_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("players");
        const auto add = [](const char *kind, const QByteArray &file, const QString &columns,
                            const QString &players) { QTest::newRow(kind) << file << columns << players; };
        add("parent and child", "Your name,Name of child\nRui Lima,Inês\nDina Aziz,Omar", "-,name", bare);
        add("asked for the child", "Name,What is your child's name?\nRui,Inês\nDina,Omar", "-,name", bare);
        add("the child's first name", "Your name,Child's first name\nRui Lima,Inês\nDina Aziz,Omar", "-,name",
            bare);
        add("the parent's in halves", "First name,Last name,Child's name\nRui,Lima,Inês\nDina,Aziz,Omar",
            "-,-,name", bare);
        add("two numbered blocks", "1,Inês,,3,Ana\n2,Omar,,4,Bo", "-,name,-,-,name",
            bare + " / Ana=100 / Bo=100");
        add("half a name", "Surname,Known as\nLima,Inês\nAziz,Omar", "last,first", full);
        add("two blocks", "Name,HP,,Name,HP\nInês,12,,Ana,5\nOmar,34,,,", "name,health,-,name,health",
            two + " / Ana=5");
        add("two blocks of halves", "First,Last,First,Last\nInês,Lima,Ana,Gil\nOmar,Aziz,Bo,Paz",
            "first,last,first,last", full + " / Ana Gil=100 / Bo Paz=100");
        add("two blocks without a header", "Inês Lima,Ana Gil\nOmar Aziz,Bo Paz", "name,name",
            full + " / Ana Gil=100 / Bo Paz=100");
    }

    void asksWhereTheNamesAre()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, columns);
        QVERIFY(readBytes(file)->isInDoubt());
        const auto draft = readBytes(file, {.columns = *columnsNamed(columns)});
        QVERIFY(!draft->isInDoubt());
        QCOMPARE(problemsOf(*draft), QStringList());
        QTEST(listed(*draft), "players");
    }
};

QTEST_APPLESS_MAIN(ClassListsTest)
#include "class_lists_test.moc"
