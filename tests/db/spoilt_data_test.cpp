// Files of format 2 that release 2 left in an awkward state. Release 2's code made all of them, and wrote the
// two text files through fixture_outcomes.h. They are frozen.
//
// spoilt-2.db, through the models:
//   - SamA cast twice. SamB was joined to SamA, a copy with five casts by SamB was merged, the join was
//     undone, and the copy was merged again. Both now have those five.
//   - Singles: after a round of a Derby, Kimmy was marked as gone and joined to Kim, who then ranked twice.
//   - Teams: the same with Annie and Ann of one team. The last cast of the Derby could not be saved.
//   - Three finished a studio game. Six rolled, Flo was reset, the game was discarded, Three rolled, and the
//     reset was undone. Flo's seat is now in Three's game.
//
// cut-short-2.db, through the models and then the stores: Eve's reset and Fay's deletion are ordered and not
// begun, two of a finished studio game's six seats are in the ledger, and its earlier line-up is a draft.
//
// tournaments-2.db, through TournamentModel, with one tournament in each roster:
//   - Podium: finished, with the podium on show.
//   - Derby: two casts into the second round, in all three waters.
//   - Daredevil: in the second round, with two treasures in the haul.
//   - Toss: the second round of a NIM knockout, before it is settled who starts.
//   - Round robin: the third game of NIM with three heaps, after a passed toss and three moves.
//   - Teams: three teams and two robots in the second stage, with one member gone.
//   - Between: the first of three stages is over.

#include "db/fixture_outcomes.h"

using namespace parlour;
using namespace parlour::test;

namespace {

/// What follows the line "== NAME" in a text file, up to the next such line.
QString section(const QString &file, const QString &name)
{
    return QString(contentOf(fixture(file))).section("== " + name + '\n', 1).section("== ", 0, 0);
}

QStringList ledgerOf(const QString &path)
{
    return column(path,
                  "SELECT name || ' ' || e.kind || ' ' || json_array(origin, serial, seat, score, rank) "
                  "FROM entries e JOIN players p ON p.id = player_id JOIN results r ON r.id = result_id");
}

class SpoiltDataTest : public QObject {
    Q_OBJECT

private slots:
    void opensWithEveryFinishedResult_data()
    {
        QTest::addColumn<QString>("mayGo");
        QTest::newRow("spoilt-2.db") << "^(SamA cast|Kim tournament) ";
        QTest::newRow("cut-short-2.db") << "^(Eve|Fay) ";
        QTest::newRow("tournaments-2.db") << "^$";
    }

    void opensWithEveryFinishedResult()
    {
        QFETCH(const QString, mayGo);
        const QString file = fixture(QTest::currentDataTag());
        const Sandbox sandbox;
        const QString copy = written(sandbox.file("copy.db"), contentOf(file));
        QCOMPARE(column(copy, "PRAGMA user_version"), QStringList{"2"});
        Driver here(file);
        const QStringList ledger = ledgerOf(here.path());
        for (const QString &entry : ledgerOf(copy))
            QVERIFY2(ledger.contains(entry) || entry.contains(QRegularExpression(mayGo)), qPrintable(entry));
        VERIFY_DONE(here.fullCheck());
        for (const QString &roster : here.query("SELECT name FROM rosters")) {
            must(here.chooseRoster(roster));
            VERIFY_DONE(here.loadGames());
        }
    }

    void castsCreditedTwiceStayWithWhoMadeThem_data()
    {
        QTest::addColumn<QString>("how");
        for (const char *how : {"opened", "restored", "merged"})
            QTest::newRow(how) << how;
    }

    void castsCreditedTwiceStayWithWhoMadeThem()
    {
        QFETCH(const QString, how);
        Driver here(how == "opened" ? fixture("spoilt-2.db") : QString());
        const QString copy = written(here.file("copy.db"), contentOf(fixture("spoilt-2.db")));
        if (how == "restored")
            VERIFY_DONE(here.restore(copy));
        if (how == "merged")
            VERIFY_DONE(here.merge(copy));
        QCOMPARE(here.entries("cast").split(", ").filter("Sam").join(", "), "SamA 2, SamB 5");
        must(here.choosePlayer("SamA"));
        QCOMPARE(here.castsShown(), 2);
    }

    void childWhoRankedTwiceCountsOneTournament()
    {
        const Driver here(fixture("spoilt-2.db"));
        QCOMPARE(here.entries("tournament"), "Kim 1, Lee 1, Max 1");
        const QStringList league = here.exported("league").split('\n');
        const qsizetype tournaments = league.front().split(',').indexOf("tournaments");
        QCOMPARE(league.filter(",Kim,").value(0).split(',').value(tournaments), "1");
    }

    void gameWithAStaleSeatPlaysOn()
    {
        Driver here(fixture("spoilt-2.db"));
        VERIFY_DONE(here.loadGames());
        VERIFY_DONE(here.roll());
        VERIFY_DONE(here.finishStudioGame());
        QCOMPARE(here.entries("studio"), "Berserker 2, Gus 2, Hal 2, Ivy 2, Klutz 2");
        VERIFY_DONE(here.deletePlayer("Flo"));
        VERIFY_DONE(here.fullCheck());
    }

    void stuckTournamentFinishes()
    {
        Driver here(fixture("spoilt-2.db"));
        must(here.chooseRoster("Teams"));
        QVERIFY(here.isInTournament());
        VERIFY_DONE(here.finishTournament());
        QCOMPARE(here.entries("tournament"), "Ann 1, Ben 1, Col 1, Kim 1, Lee 1, Max 1");
        VERIFY_DONE(here.fullCheck());
    }

    void choresEndAsInRelease2()
    {
        Driver here(fixture("cut-short-2.db"));
        QCOMPARE(choresOutcome(here).split('\n'), section("cut-short-2.txt", "chores").split('\n'));
        QCOMPARE(earnedAchievements(here), section("cut-short-2.txt", "achievements"));
        QVERIFY(failsAs(here.finishStudioGame(), Error::Kind::Refused)); // The draft is no game.
        VERIFY_DONE(here.playRounds(1));
        VERIFY_DONE(here.finishStudioGame());
        QCOMPARE(here.entries("studio"), "Ada 3, Berserker 3, Bo 3, Cy 3, Di 3, Eve 1, Klutz 3");
    }

    void tournamentGoesOnAsInRelease2_data()
    {
        QTest::addColumn<QString>("roster");
        for (const char *roster : {"Podium", "Derby", "Daredevil", "Toss", "Round robin", "Teams", "Between"})
            QTest::newRow(roster) << roster;
    }

    void tournamentGoesOnAsInRelease2()
    {
        QFETCH(const QString, roster);
        QCOMPARE(tournamentOutcome(roster).split('\n'), section("tournaments-2.txt", roster).split('\n'));
    }
};

} // namespace

QTEST_GUILESS_MAIN(SpoiltDataTest)

#include "spoilt_data_test.moc"
