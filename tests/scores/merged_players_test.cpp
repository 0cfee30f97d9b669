#include "support/driver.h"
#include "support/old_data.h"

using namespace parlour;
using namespace parlour::test;

namespace {

/// A file of format 1 with a further class, whose first member has that many casts.
QString oldFileWith(const QString &folder, const QString &roster, const QStringList &names, int casts)
{
    const QString path = oldFolder(folder).databasePath();
    QString sql = QString("INSERT INTO rosters VALUES (9, '%1', '%1', %2)").arg(roster).arg(names.size());
    for (int id = 101; const QString &name : names) {
        sql += QString("; INSERT INTO players VALUES (%1, '%2', '%3', '%3')"
                       "; INSERT INTO roster_members VALUES (9, %1, %1, 100, 0)")
                   .arg(QString::number(id++), name, name.toLower());
    }
    sql += QString("; INSERT INTO fishers VALUES (101, 10 * %1, %1, NULL, 0, NULL, NULL)"
                   "; INSERT INTO catches VALUES (101, 0, 1, %1, 1700000000)")
               .arg(casts);
    for (int cast = 1; cast <= casts; ++cast) {
        sql += QString("; INSERT INTO casts VALUES (101, %1, 0, 1, 10, 10 * %1, 1700000000 + 1000 * %2 + %1)")
                   .arg(cast)
                   .arg(casts);
    }
    tamper(path, sql);
    return path;
}

/// The rosters and the number of casts of each player called Sam, such as "4a 1, 4b 2".
QString samsOf(const Driver &here)
{
    return here
        .query("SELECT ifnull((SELECT group_concat(r.name, '+') FROM rosters r JOIN roster_members "
               "ON roster_id = r.id WHERE player_id = p.id), 'none') || ' ' || (SELECT count(*) FROM entries "
               "WHERE player_id = p.id) FROM players p WHERE name LIKE 'Sam%' ORDER BY 1")
        .join(", ");
}

const QStringList classA{"Sam", "Ann", "Abe", "Amy"};
const QStringList classB{"Sam", "Ben", "Bea", "Bob"};

/// Who is one player after a merge, and who is in which roster.
class MergedPlayersTest : public QObject {
    Q_OBJECT

private slots:
    void mergeGivesNobodyTwoPlacesInATournament_data()
    {
        QTest::addColumn<int>("teams");
        QTest::addColumn<QString>("when");
        for (const auto &[name, teams] : {std::pair("singles", 0), {"one team", 2}}) {
            for (const char *when : {"tournament arrives", "join arrives", "join arrives in mid-play"})
                QTest::addRow("%s, %s", name, when) << teams << when;
        }
    }

    void mergeGivesNobodyTwoPlacesInATournament()
    {
        QFETCH(const int, teams);
        QFETCH(const QString, when);
        Driver joiner;
        must(joiner.import("4a", {"Ann", "Bo", "Annie", "Cy"}));
        Driver host;
        must(host.merge(joiner.backUp()));
        must(joiner.join("Annie", "Ann"));
        must(host.chooseRoster("4a"));
        must(host.startTournament({"derby"}, teams));
        must(host.playRestOfRound());
        if (when == "join arrives in mid-play") {
            must(host.setPresent("Annie", false));
            VERIFY_DONE(host.merge(joiner.backUp()));
        }
        VERIFY_DONE(host.finishTournament());

        Driver &here = when == "tournament arrives" ? joiner : host;
        Driver &there = when == "tournament arrives" ? host : joiner;
        for (int time = 0; time < 2; ++time) {
            VERIFY_DONE(here.merge(there.backUp()));
            QCOMPARE(here.entries("tournament").remove("Annie 1, "), "Ann 1, Bo 1, Cy 1");
            VERIFY_DONE(here.fullCheck());
        }
    }

    void samsOfTwoClassesStayApart_data()
    {
        // Computers a and A are class 4a's, and b and B are 4b's. The first gathers; "-" is a new one.
        QTest::addColumn<QString>("order");
        QTest::addColumn<bool>("isFormat1");
        for (const char *order : {"aAbB", "abbBA", "aBbAB", "bAaBb", "-abAB", "-BAbaB", "-bBaAa"}) {
            QTest::addRow("%s", order) << order << false;
            QTest::addRow("%s, format 1", order) << order << true;
        }
    }

    void samsOfTwoClassesStayApart()
    {
        QFETCH(const QString, order);
        QFETCH(const bool, isFormat1);
        const Sandbox sandbox;
        QMap<QChar, QString> files;
        for (int casts = 1; const QChar name : QString("aAbB")) {
            const QString roster = QString("4") + name.toLower();
            const QStringList &names = roster == "4a" ? classA : classB;
            const QString place = sandbox.file(QString::number(casts));
            if (isFormat1) {
                files[name] = oldFileWith(place, roster, names, casts);
            } else {
                Driver there;
                must(there.import(roster, names));
                there.castAs("Sam", casts);
                files[name] = written(place + ".db", contentOf(there.backUp()));
            }
            casts *= 2;
        }
        Driver here(files.value(order.front()));
        for (const QChar name : order.mid(1))
            VERIFY_DONE(here.merge(files[name]));
        QCOMPARE(samsOf(here), "4a 3, 4b 12");

        Driver next;
        VERIFY_DONE(next.merge(here.backUp()));
        for (const QString &file : files)
            VERIFY_DONE(next.merge(file));
        QCOMPARE(samsOf(next), "4a 3, 4b 12");
    }

    void samOfLastYearIsNotTheSamOfThisYearsClassOfThatName()
    {
        Driver here;
        must(here.import("3", classA));
        must(here.import("4", classA));
        must(here.import("3", {"Xia", "Yan", "Zoe"}));
        Driver there;
        must(there.import("3", classB));
        there.castAs("Sam", 2);
        QVERIFY(must(here.merge(there.backUp())).contains("Sam (2)"));
        QCOMPARE(samsOf(here), "3 2, 4 0");
    }

    void nameThatWasJoinedHereGoesToItsHeir()
    {
        Driver here;
        Driver there;
        for (Driver *computer : {&here, &there}) {
            computer->castAs("Sam");
            computer->castAs("Sammy", 2);
        }
        must(here.join("Sammy", "Sam"));
        must(here.merge(there.backUp()));
        QCOMPARE(samsOf(here), "none 6");
        QVERIFY(must(here.merge(there.backUp())).contains("nothing new"));
    }

    void joinOrRenameThatAMergeRepeatsIsReported()
    {
        Driver here;
        Driver there;
        there.castAs("Pat");
        there.castAs("Patty");
        there.castAs("Kim");
        must(here.merge(there.backUp()));
        must(there.join("Patty", "Pat"));
        must(there.rename("Kim", "Kimi"));
        const QString report = must(here.merge(there.backUp()));
        QVERIFY2(report.contains("“Patty” becomes “Pat”") && report.contains("“Kim” becomes “Kimi”"),
                 qPrintable(report));
        QVERIFY(must(here.merge(there.backUp())).contains("nothing new"));
    }

    void samIsMatchedWhereMostOfTheClassIsShared_data()
    {
        QTest::addColumn<QStringList>("theirs");
        QTest::addColumn<bool>("isMatched");
        QTest::newRow("the same list") << classA << true;
        QTest::newRow("three of four") << QStringList{"Sam", "Ann", "Abe", "Bob"} << true;
        QTest::newRow("two of the smaller three") << QStringList{"Sam", "Ann", "Bob"} << true;
        QTest::newRow("in no group") << QStringList{"Ben", "Bea"} << true;
        QTest::newRow("half") << QStringList{"Sam", "Ann", "Bea", "Bob"} << false;
        QTest::newRow("only Sam") << classB << false;
    }

    void samIsMatchedWhereMostOfTheClassIsShared()
    {
        QFETCH(const QStringList, theirs);
        QFETCH(const bool, isMatched);
        Driver here;
        Driver there;
        must(here.import("4a", classA));
        must(there.import("Theirs", theirs));
        here.castAs("Sam");
        there.castAs("Sam", 2);
        const QString report = must(here.merge(there.backUp()));
        if (isMatched) {
            QCOMPARE(here.entries("cast"), "Sam 3");
        } else {
            QCOMPARE(samsOf(here), "4a 1, Theirs 2");
            QVERIFY2(report.contains("Sam"), qPrintable(report));
        }
    }

    void pupilTakenOffARosterStaysOff_data()
    {
        QTest::addColumn<bool>("isByImport");
        QTest::addColumn<bool>("isCopy");
        QTest::newRow("removed, from a copy") << false << true;
        QTest::newRow("removed, from the same list") << false << false;
        QTest::newRow("corrected list, from a copy") << true << true;
        QTest::newRow("corrected list, from the same list") << true << false;
    }

    void pupilTakenOffARosterStaysOff()
    {
        QFETCH(const bool, isByImport);
        QFETCH(const bool, isCopy);
        Driver here;
        must(here.import("4a", classA));
        Driver there(isCopy ? here.backUp() : QString());
        must(there.import("4a", classA + QStringList{"Newcomer"}));
        there.castAs("Abe", 2);
        must(isByImport ? here.import("4a", {"Sam", "Ann", "Amy"}) : here.removeFromRoster("4a", "Abe"));
        must(here.restart());

        for (int time = 0; time < 2; ++time) {
            VERIFY_DONE(here.merge(there.backUp()));
            QCOMPARE(here.members("4a").join(' '), "Sam Ann Amy Newcomer");
            QCOMPARE(here.entries("cast"), "Abe 2");
        }
        must(here.import("4a", classA));
        QCOMPARE(here.members("4a"), classA);
    }

    void pupilOfFormat1WhoWasResetAndMovedElsewhereStaysOne()
    {
        const Sandbox sandbox;
        const QString old = oldFileWith(sandbox.file("old"), "4a", classA, 3);
        Driver there(old);
        must(there.reset("Sam"));
        must(there.import("4a", classB));
        there.castAs("Sam", 2);
        Driver here(old);
        for (const QString &file : {there.backUp(), old}) {
            VERIFY_DONE(here.merge(file));
            QCOMPARE(samsOf(here), "4a 5");
        }
    }
};

} // namespace

QTEST_GUILESS_MAIN(MergedPlayersTest)

#include "merged_players_test.moc"
