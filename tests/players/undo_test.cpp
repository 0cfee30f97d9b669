#include "support/computer.h"
#include "support/tournaments.h"

#include <QSignalSpy>

using namespace parlour;
using namespace parlour::test;
using storage::Transaction;

namespace {

class UndoTest : public QObject {
    Q_OBJECT

private slots:
    void eachStepCanBeUndone_data()
    {
        QTest::addColumn<QString>("step");
        for (const char *step : {"remove", "reset", "reset everyone", "delete", "join"})
            QTest::newRow(step) << step;
    }

    void eachStepCanBeUndone()
    {
        QFETCH(const QString, step);
        Computer here;
        here.playStudio(2);
        TournamentModel tournaments(here.session().host());
        must(tournaments.start(planOf(tournaments, {"daredevil"})));
        playToThePodium(tournaments);
        playOn(tournaments);
        here.cast("Ada", 30);
        here.cast("Boba", 10);
        must(here.games().nim.start({{{2}, 3}}));
        must(here.games().fishing.startTrip());
        must(here.session().startSeason("Spring"));
        here.cast("Boba");
        const QStringList before = everythingIn(here.path());
        const auto all = must(here.session().read([](Transaction &tx) { return listedIds(tx, {}); }));
        VERIFY_DONE(step == "remove"           ? here.carryOut(here.tasks().proposeLeavingRoster(
                                           must(here.session().read(storage::currentRoster)), {PlayerId{3}}))
                    : step == "reset"          ? here.reset("Boba")
                    : step == "reset everyone" ? here.carryOut(here.tasks().proposeReset(all))
                    : step == "delete"         ? here.remove("Boba")
                                               : here.join("Boba", "Ada"));
        QVERIFY(everythingIn(here.path()) != before);
        QVERIFY(step != "reset everyone" || here.query("SELECT 1 FROM entries").isEmpty());
        QVERIFY(step != "join" ||
                (here.casts() == "Ada 41" && here.exported("roster").startsWith("name,health\nAda,")));
        QCOMPARE(wrongTotals(here.path()), QStringList());

        VERIFY_DONE(here.undo());
        QCOMPARE(everythingIn(here.path()), before);
        QVERIFY(!here.tasks().canUndo());
    }

    void undoEndsWithTheNextCastAndLosesNone()
    {
        Computer here;
        here.cast("Ada", 3);
        VERIFY_DONE(here.reset("Ada"));
        QVERIFY(here.tasks().canUndo());
        must(here.games().fishing.cast());
        QVERIFY(!here.tasks().canUndo());
        const QSignalSpy failed(&here.tasks(), &PlayerTasks::failed);
        here.tasks().undo();
        QCOMPARE(failed.size(), 1);
        QCOMPARE(here.casts(), "Ada 1");
        QCOMPARE(wrongTotals(here.path()), QStringList());
    }

    void twoWhoMetCannotBeJoined()
    {
        Computer here;
        here.playStudio(1, false);
        QVERIFY(messageOf(here.join("Boba", "Din")).contains("have met in a game: Studio."));
        here.playStudio(1);
        QVERIFY(messageOf(here.join("Boba", "Din")).contains("have met in a game: Studio, "));
    }

    void rosterComesBackUnlessItsTournamentKeptItFromGoing()
    {
        Computer here;
        const Roster roster = must(here.session().changePlayers(
            [](Transaction &tx) { return storage::importRoster(tx, "4b", classOf(3)); }));
        const QString before = here.exported("roster");
        TournamentModel tournaments(here.session().host());
        must(tournaments.start(planOf(tournaments)));
        QVERIFY(messageOf(here.tasks().proposeRosterDeletion(roster)).contains("unfinished tournament"));
        must(tournaments.abandon());
        VERIFY_DONE(here.carryOut(here.tasks().proposeRosterDeletion(roster)));
        QVERIFY(here.exported("roster") != before);
        VERIFY_DONE(here.undo());
        QCOMPARE(here.exported("roster"), before);
    }
};

} // namespace

QTEST_GUILESS_MAIN(UndoTest)

#include "undo_test.moc"
