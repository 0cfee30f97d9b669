#include "players/reader/encoded.h"
#include "players/reader/reader.h"

#include <QTest>

using namespace parlour;
using namespace parlour::roster;
using namespace Qt::StringLiterals;

namespace {

void addColumns()
{
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<QString>("players");
    QTest::addColumn<QString>("message");
}

/// The message is a part of the notices, problems or refusal that is due.
void add(const char *kind, const QByteArray &file, const QString &players, const QString &message = {})
{
    QTest::newRow(kind) << file << players << message;
}

const QString two = "Inês=12 / Omar=34";

void addEncodings()
{
    const QString text = "Inês,12\nOmar,34\n";
    for (const char *encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
        const QByteArray name = encoding;

        add(QByteArray(name + " with a mark").constData(), encoded(u'\uFEFF' + text, encoding), two);
    }
    add("UTF-8", text.toUtf8(), two);
}

void addSeparatorsAndLines()
{
    add("semicolons", "Inês;12\nOmar;34", two);
    add("tabs", "Inês\t12\nOmar\t34", two);
    add("bars", "Inês|12\nOmar|34", two);
    add("decimal commas", "Inês;12,00\nOmar;34,00", two);
    add("commas in names", "Lima, Inês;12\nAziz, Omar;34", "Lima, Inês=12 / Aziz, Omar=34");
    add("surname like a heading", "Child, Inês;12\nAziz, Omar;34", "Child, Inês=12 / Aziz, Omar=34");
    add("both names like headings", "\"Child, Vida\"\nOmar", "Child, Vida=100 / Omar=100", "no health");
    add("marks with decimal commas", "Name;Mark\nInês;7,5\nOmar;8,5", "Inês=100 / Omar=100", "“Mark”");
    add("tabs after commas", "Inês,\t12\nOmar,\t34", two);
    add("semicolon in one bare name", "Inês\nR&amp;D\nOmar", "Inês=100 / R&amp;D=100 / Omar=100",
        "no health");
    add("separators inside quotes", "\";\"\t12\n\"a;Name;\"\t34\nOmar\t5", ";=12 / a;Name;=34 / Omar=5");
    add("sep line", "sep=|\nA,1|12", "A,1=12");
    add("sep line saved again", "\"SEP=;\";\r\nInês;12\r\nOmar;34", two);
    add("mixed line ends", "\r\nInês,12\rOmar,34\n", two);
    add("blank rows", ",,\n \t\nInês,12\n\u00A0,\n\"\",\"\"\nOmar,34\n,", two);
    add("line separator", "Inês,12\u2028Omar,34", two);
    add("DOS end of file", "Inês,12\r\nOmar,34\r\n\x1A", two);
    add("pasted table", "```\n|Name|HP|\n|---|--:|\n|Inês|12|\n|Omar|34|\n```", two,
        "Line 3: “---” was left out");
    add("comment", "# chess club\nInês,12\nOmar,34", two, "Line 1: “# chess club” was left out");
}

void addQuotes()
{
    add("RFC 4180", "\"Lima, \"\"I\"\"\",\"12\"", "Lima, \"I\"=12");
    add("bare quotes", "Omar \"Oz\" Aziz,34\nTall 6\",2", "Omar \"Oz\" Aziz=34 / Tall 6\"=2");
    add("bare quotes first", "\"Oz\" Aziz,34\n\"Lima\",2", "\"Oz\" Aziz=34 / Lima=2");
    add("bare quotes at both ends", R"("Oz" Aziz "Jr",34)", R"("Oz" Aziz "Jr"=34)");
    add("bare quotes inside a pair", R"("Omar "Oz" Aziz",34)", R"(Omar "Oz" Aziz=34)");
    add("name over two lines", "A,1\n\"Inês\r\nLima\",12", "A=1 / Inês Lima=12", "Line 2: A cell spans");
    add("remark over lines", "Inês,12,\"a\n\nb\"\nOmar,34", two, "spans");
}

void addHeaders()
{
    add("English", " PLAYER_NAME ,Starting health\nInês,12\nOmar,34", two);
    add("Portuguese", "Saúde;Aluno\n12;Inês\n34;Omar", two);
    add("Spanish", "Nombre,Apellidos,Salud\nInês,Lima,12", "Inês Lima=12");
    add("German", "Name;Vorname;Lebenspunkte\nLima;Inês;12", "Inês Lima=12");
    add("French", "Nom;Prénom;Points de vie\nLima;Inês;12", "Inês Lima=12");
    add("full name beside first", "Name,First name,HP\nInês Lima,Inês,12", "Inês Lima=12", "Ignored 1");
    add("shirt numbers", "Player,Name,HP\n7,Inês,12\n9,Omar,34", two, "“Player”");
    add("valid health is no header", "Name,5\nHealth,6", "Name=5 / Health=6");
    add("whole cells only", "Nameless\nOmar", "Nameless=100 / Omar=100", "no health");
    add("Vida is a name", "Vida\nOmar", "Vida=100 / Omar=100", "no health");
    add("unknown header", "Who,Stamina\nInês,12\nOmar,34", two, "taken as a header");
    add("word in another column", "Inês,,new\nOmar,34,5", "Inês=100 / Omar=34",
        "Line 1: “Inês” has no health");
    add("titles", "Chess club\nYear,2031\n\nPupil,HP\nInês,12\nOmar,34", two, "Line 2: “");
    add("title that is a known word", "Players\nName;Age\nInês;9", "Inês=100", "like a title");
    add("age is no health", "Student,Age\nInês,9", "Inês=100", "“Age”");
    add("commas under one heading", "Name\nLima, Inês", "Lima, Inês=100", "no health");
    add("other columns", "Inês,12,red\nOmar,34,blue,7", two, "Ignored 2");
    add("real column of three digits", "Inês,12,101\nOmar,34,102", two, "Ignored 1");
    add("empty last column", "Inês,12,\nOmar,34,", two);
    add("row numbers first", "1,Inês,12\n2,Omar,34", two, "column 2.\nHealth was taken from column 3");
    add("numbers first", "12,Inês\n34,Omar", "Inês=100 / Omar=100", "no health");
}

void addHeadings()
{
    for (const char *header :
         {"Name;Energie", "Spieler;Startenergie", "Spielername;Energie", "Nome do jogador;Saúde inicial",
          "Nombre del jugador;Salud inicial", "Nom du joueur;Santé de départ", "Aluno/a;Vida",
          "Alumno(a);Vida", "Schüler*innen;Leben", "Nom Prénom;PV", "Apellidos y nombre;Vida",
          "Name des Kindes;Leben", "Name, Vorname;Leben", "Name (Last, First);HP",
          "Child's full name;HP (0-100)"})
        add(header, QByteArray(header) + "\nInês;12\nOmar;34", two);
    for (const char *header :
         {"Student Last Name;Student First Name", "Legal Surname;Legal Forename",
          "Nom de l’élève;Prénom de l’élève", "Name (last);Name (first)", "Apellido paterno;Nombre(s)",
          "studentLastName;studentFirstName", "Last;First"})
        add(header, QByteArray(header) + ";HP\nLima;Inês;12", "Inês Lima=12");
    add("two last names", "Nombre;Apellido 1;Apellido 2;Vida\nAna;Gil;Paz;1\nAna;Gil;;2",
        "Ana Gil Paz=1 / Ana Gil=2");
    add("apelido", "Nome;Apelido;Vida\nInês;Lima;12", "Inês Lima=12", "+ 2 (“Apelido”)");
    add("apelido as a nickname", "Nome;Apelido;Sobrenome;Vida\nInês;Nê;Lima;12", "Inês Lima=12", "“Apelido”");
    add("apelido beside a full name", "Nome completo;Apelido;Vida\nInês Lima;Nê;12", "Inês Lima=12",
        "“Apelido”");
    add("username", "Username,Name,HP\nil,Inês,12\noa,Omar,34", two, "“Username”");
    add("username and surname", "Username,Surname,Name,HP\nil,Lima,Inês,12", "Inês Lima=12", "“Username”");
    add("nickname", "Nickname,Full name,HP\n,Inês,12\nOz,Omar,34", two, "“Nickname”");
    add("nickname alone", "Nickname,HP\nInês,12\nOmar,34", two);
    add("health notes", "Name,Health,HP\nInês,asthma,12\nOmar,,34", two, "“Health”");
    for (const char *name : {"Player 1", "Player A", "First Player", "Vidal", "Davida", "Adi Child"})
        add(name, QByteArray(name) + "\nOmar", QString(name) + "=100 / Omar=100", "no health");
}

void addTitles()
{
    const QString bare = "Inês=100 / Omar=100";
    add("number in a title", "Turma;4\nNº;Nome\n1;Inês\n2;Omar", bare, "like a title");
    add("number in an unknown title", "Rovers,12\nName,Class\nInês,4\nOmar,4", bare, "like a title");
    add("many titles", "a\nb\nc\nd\ne\nf\ng\nh\nName,Age\nInês,9\nOmar,9", bare, "Line 8: “h” was left out");
    add("labelled titles", "Room,12\nYear,4\nName,HP\nInês,12\nOmar,34", two, "Line 2: “");
    add("one title like a player", "Rovers,4\nName,HP\nInês,12\nOmar,34", two, "like a title");
    add("titles out of order", "Rovers\nAutumn\nName\nInês\nOmar", bare, "Line 2: “");
    add("comma in a title", "Alunos, 4.º ano;\nNome;Turma\nInês;4A\nOmar;4A", bare, "like a title");
    add("semicolons in a title", "Pupils; 4B; May\nName,Class\nInês,4A\nOmar,4A", bare, "like a title");
    add("comma in a heading", "Name, Vorname;Klasse\nLima, Inês;4a", "Lima, Inês=100", "“Klasse”");
    add("comma in a later heading", "Nr.;Nom, Prénom;Classe\n1;Lima, Inês;4a", "Lima, Inês=100", "“Classe”");
    add("name word as a title", "Players\nInês,12\nOmar,34", two, "“Players” was left out");
    add("name word above row numbers", "Alunos;;\n1;Inês;12\n2;Omar;34", two, "“Alunos” was left out");
    add("title above an unknown header", "Class 4B,\nKid,Stamina\nInês,12\nOmar,34", two, "Line 2 (“Kid");
    add("called Player", "Inês,12,a\nPlayer,,b\nOmar,34,c", "Inês=12 / Player=100 / Omar=34", "Line 2:");
    add("called Player, without health", "Inês,12\nPlayer\nOmar,34", "Inês=12 / Player=100 / Omar=34",
        "Line 2:");
    add("year in a title", "Season,2031\nPitch,4\nName,HP\nInês,12\nOmar,34", two, "Line 2: “");
    add("lines of a form", "Name:,Mrs Lee\nClass:,4B\nPupil,Age\nInês,9\nOmar,9", bare, "Line 2: “");
    add("phrase above an unknown header", "Our heroes,\nKid,Stamina\nInês,12\nOmar,34", two, "like a title");
    add("years as headings", "Name,2025,2026\nInês,12,1", "Name=2025 / Inês=12", "Ignored 1");
}

void addHeadersAmongPlayers()
{
    add("sorted with its header", "Club\nAna,5\nInês,12\nName,HP\nOmar,34", "Ana=5 / " + two,
        "Line 4: “Name” was left out");
    add("header last", "Inês,12\nOmar,34\nPlayer,HP", two, "Line 3: “Player” was left out");
    add("sorted names", "Ana\nInês\nName\nOmar", "Omar=100", "Line 2: “Inês” was left out");
    add("repeated header", "Name,Class\nInês,4A\nNAME,Class\nOmar,4B", "Inês=100 / Omar=100", "Line 3: “");
    add("header with another word", "Name,Class\nInês,4A\nPupil,Class\nOmar,4B", "Inês=100 / Omar=100",
        "Line 3: “");
    add("sorted by age", "Omar,8\nAna,9\nName,Age\nInês,7", "Omar=100 / Ana=100 / Inês=100",
        "Line 3: “Name” was left out");
    add("repeated title", "Class A\nName,HP\nInês,12\nClass B\nPupil,Health\nOmar,34", two,
        "Line 4: “Class B” was left out");
    add("player like the title", "Inês and co\nName,HP\nOmar,34\nInês,12", "Omar=34 / Inês=12",
        "like a title");
    add("called Name under a header", "Name,HP\nName,\nOmar,34", "Name=100 / Omar=34", "Line 2:");
}

void addGuessedColumns()
{
    add("timestamps", "When,Who,HP\n2031/09/01 10:00,Inês,12\n2031/09/01 10:01,Omar,34", two,
        "from column 2");
    add("codes first", "4B,Inês,12\n4C,Omar,34", two, "from column 2");
    add("only health is known", "Kid,HP\nInês,12\nOmar,34", two, "from column 1");
    add("digits in plain names", "R2D2,12,blue\nC3PO,34,gold", "R2D2=12 / C3PO=34", "Ignored 1");
    add("teams first", "Team,Who,HP\nRed,Inês,12\nRed,Omar,34\nRed,Ana,1", two + " / Ana=1", "from column 2");
    add("three digits with a gap", "Inês,12,101\nOmar,34,102\nAna,1,", two + " / Ana=1", "Ignored 1");
    add("one wide row", "Inês,12,5\nOmar,34\nAna,1", two + " / Ana=1", "Ignored 1");
    add("wider than the header", "Name,HP\nInês,12,x\nOmar,34,y", two, "Ignored 1");
    add("aligning tabs", "Inês\t\t12\nOmar\t34", two, "Several tabs");
    add("aligning tabs in the header", "Name\t\tHP\nInês\t\t12\nOmar\t34", two, "Several tabs");
    add("empty cells between tabs", "Name\tHP\tAge\nInês\t\t9\nOmar\t34\t", "Inês=100 / Omar=34", "Line 2:");
}

void addNamesAndHealth()
{
    add("untidy name", "\u00A0Ine\u0302s \u200B  McCoy ,1", "Inês McCoy=1");
    add("invisible characters", "\u200EIn\u00ADês\u200F,1\u200B2\nOmar,3\u200D4", two);
    add("longest name", QByteArray(64, 'x') + ",1", QString(64, u'x') + "=1");
    add("numbers as names", "100,5\n200,6,late", "100=5 / 200=6", "Ignored 1");
    add("guards", "'=A1,1\n''x,2\n'Tis,3\n'@b,'-4", "=A1=1 / 'x=2 / 'Tis=3 / @b=-4");
    add("missing health", "Inês,12\n%1 %2,", "Inês=12 / %1 %2=100", "Line 2: “%1 %2” has no health");
    add("special players", "KLUTZ,oops\nInês,12\nBerserker\nOmar,34", two, "Line 3: “Berserker”");
    add("sum", "Inês,12\nOmar,34\nTotal,46", two, "Line 3: “Total” was left out");
}

} // namespace

/// Each kind of file, and what must come of it.
class PlayerFileTest : public QObject {
    Q_OBJECT

private slots:
    void givesPlayers_data()
    {
        addColumns();
        addEncodings();
        addSeparatorsAndLines();
        addQuotes();
        addHeaders();
        addHeadings();
        addTitles();
        addHeadersAmongPlayers();
        addGuessedColumns();
        addNamesAndHealth();
    }

    void givesPlayers()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, message);
        const auto draft = readBytes(file);
        QVERIFY(draft);
        QVERIFY(!draft->isInDoubt());
        QCOMPARE(problemsOf(*draft), QStringList());
        QTEST(listed(*draft), "players");
        const QString notices = noticesOf(*draft);
        QVERIFY2(message.isEmpty() ? notices.isEmpty() : notices.contains(message), qPrintable(notices));
    }

    void readsHealth()
    {
        const QList<std::pair<QByteArray, int>> spellings{{" 75 ", 75},
                                                          {"+75", 75},
                                                          {"075", 75},
                                                          {"-0", 0},
                                                          {"75.0", 75},
                                                          {"75,00", 75},
                                                          {"2,000", 2000},
                                                          {"2 000", 2000},
                                                          {"2\u202F000,0", 2000},
                                                          {"2'000", 2000},
                                                          {"2.000,00", 2000},
                                                          {"2,000.00", 2000},
                                                          {"2000.000", 2000},
                                                          {"1.000.000", 1'000'000},
                                                          {"-1,000,000", -1'000'000},
                                                          {"−8", -8},
                                                          {"７５", 75},
                                                          {"1.5E+03", 1500}};
        for (const auto &[spelling, health] : spellings) {
            const auto draft = readBytes("Omar,\"" + spelling + '"');
            QCOMPARE(draft->members(), (QList<Member>{{"Omar", health}}));
        }
    }

    void refusesHealth()
    {
        const QList<std::pair<QString, QString>> causes{
            {"many", "not a number"},     {"0x10", "not a number"},       {"7 5", "not a number"},
            {"1,2,3", "not a number"},    {"-", "not a number"},          {"50%", "not a number"},
            {"7.5", "not a whole"},       {"0,500", "not a whole"},       {"1e-2", "not a whole"},
            {"2.000", "ambiguous"},       {"-12.345", "ambiguous"},       {"1000001", "1,000,000"},
            {"-1000001", "out of range"}, {"4294967297", "out of range"}, {"1e999", "out of range"}};
        for (const auto &[spelling, cause] : causes) {
            const QString problem = readBytes("A,1\nOmar,\"" + spelling.toUtf8() + '"')->problem(1);
            QVERIFY2(problem.contains(u'“' + spelling + u'”') && problem.contains(cause),
                     qPrintable(problem));
        }
    }

    void hasOneProblem_data()
    {
        addColumns();
        const QString open = "Line 2: The quote that opens";
        add("open quote", "Inês,12\n\"Ana,1\nOmar,34", two, open);
        add("open quote above a pair", "Inês,12\n\"Ana,1\n\"Omar\",34", two, open);
        add("open quote beside a pair", "Inês,12\n\"Ana,\"1\"\nOmar,34", two, open);
        add("open quote in health", "Inês,12\nAna,\"1\nOmar,34", two, open);
        add("open quote in a remark", "Inês,12\nAna,1,\"x\nOmar,34", two, open);
        add("open quote in the header", "\"Name,HP\nInês,12\nOmar,34", two, "Line 1: The quote");
        add("line after a long cell", "Inês,12,\"a\r\nb\"\r\n\r\nAna,x\r\nOmar,34", two, "Line 4:");
        add("line after sep", "sep=;\nInês;12\nAna;x\nOmar;34", two, "Line 3:");
        add("split thousands", "Inês,12\nAna,2,500\nOmar,34", two, "Line 2: The health “2,500”");
        add("split thousands before the name", "hp,name\n12,Inês\n2,500,Ana\n34,Omar", two, "“2,500”");
        add("split thousands alone", "Ana,2,500", "", "“2,500”");
        add("split thousands in padded rows", "Name,HP,,\nInês,12,,\nAna,2,500,\nOmar,34,,", two, "“2,500”");
        add("split name", "Name,Age,HP\nInês,9,12\nGil, Ana,9,5\nOmar,9,34", two,
            "Line 3: “Gil, Ana” may be");
        add("padded with another separator", "Inês,12\nAna,5;;\nOmar,34", two, "holds a separator");
        add("split name under a padded header", "Name,Class,\nGil, Ana,4B", "", "“Gil, Ana” may be");
        add("called Player, with a word", "Inês,12\nPlayer,lots\nOmar,34", two, "Line 2: The health");

        add("invisible name", "Inês,12\n\u200E\u3164,5\nOmar,34", two, "Line 2: The name is empty");
        add("word below a bare name", "Inês\nAna,ten\nOmar,34", "Inês=100 / Omar=34", "Line 2:");
        add("other separator", "Inês,12\nAna;5\nOmar,34", two, "Line 2: “Ana;5”");
        add("fraction with a comma", "Ana;7,5\nInês;12\nOmar;34", two, "“7,5”");
        add("failed number on top", "Ana,#REF!\nInês,12\nOmar,34", two, "Line 1:");
        add("empty name", "Inês,12\n ,5\nOmar,34", two, "Line 2: The name is empty");
        add("long name", QByteArray(65, 'x') + ",1\nInês,12\nOmar,34", two, "64");
        add("NUL in a name", "Inês,12\nAna\0,1\nOmar,34"_ba, two, "U+0000");
        add("same name", "Inês,12\nOmar,34\nINÊS ,5", two, "on line 1 and again on line 3");
    }

    void hasOneProblem()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, message);
        const auto draft = readBytes(file);
        QVERIFY(draft);
        QTEST(listed(*draft), "players");
        QCOMPARE(draft->problemCount(), 1);
        const QString problem = problemsOf(*draft).first();
        QVERIFY2(problem.contains(message), qPrintable(problem));
    }

    void isRefused_data()
    {
        addColumns();
        add("nothing", "", "", "empty");
        add("a mark and spaces", "\uFEFF \r\n", "", "empty");
        add("separators", ",,\n,,\n", "", "no players");
        add("header", "Name,Health\n", "", "no players");
        add("special players", "Klutz,1\n", "", "no players");
        add("xlsx", "PK\x03\x04....xl/workbook.xml", "", "damaged workbook");
        add("ods", "PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.spreadsheet", "",
            "damaged workbook");
        add("xls", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "", "such as .xls");
        add("XML workbook", "<?xml?><Workbook xmlns='urn:schemas-microsoft-com:office:spreadsheet'>", "",
            "workbook");
        add("PDF", "%PDF-1.7\n", "", "document");
        add("picture", "\x89PNG\r\n", "", "binary");
        add("web table", "<h1>4B</h1>\n<TABLE><tr><td>Omar</td></tr></TABLE>", "", "web");
        add("web page", "<!-- saved -->\n<meta charset='latin1'><p>In\xEAs", "", "web");
        add("not UTF-8", "In\xEAs,2\n", "", "encoding");
        add("last byte is no UTF-8", "hp,name\n1,Jos\xE9", "", "encoding");
        add("UTF-16 without a mark", encoded("Omar,34\n", "UTF-16LE"), "", "encoding");
        add("invalid after a mark", "\uFEFFInês,12\nAn\xE1,1", "", "not valid");
        add("lone surrogate", "\xFF\xFE" + encoded("A", "UTF-16LE") + "\0\xD8,\0"_ba, "", "not valid");
        add("zeros", QByteArray(500, '\0'), "", "binary");
        add("control bytes", "ab\x01\x02\x03\x04\xF0\x05 cd", "", "binary");
        add("unknown separator", "sep=:\nOmar:34", "", "“:”");
        add("too large", QByteArray((32 << 20) + 1, 'x'), "", "32 MiB");
    }

    void isRefused()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, message);
        const auto draft = readBytes(file, {}, ignoreProgress, "club %2.csv");
        QVERIFY(!draft);
        const QString refusal = draft.error().message;
        QVERIFY2(refusal.contains(message) && refusal.contains("club %2.csv"), qPrintable(refusal));
    }
};

QTEST_APPLESS_MAIN(PlayerFileTest)
#include "player_file_test.moc"
