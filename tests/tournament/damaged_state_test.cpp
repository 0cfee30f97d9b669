#include "tournament/contest.h"
#include "tournament/model/view_models.h"

#include <QTest>

using namespace parlour;
using namespace parlour::test;
using storage::Transaction;
using tournament::Phase;

namespace {

QString setting(const char *arguments)
{
    return QString("UPDATE tournaments SET state = json_set(state, %1)").arg(arguments);
}

/// Loads the tournament as the check does, and plays it to its end. Every state on the way must be valid.
/// Returns false if it was refused at the start.
bool playsToItsEnd(Contest &contest, const std::string &damage)
{
    const StageGames &games = contest.model().games();
    bool isLoaded = false;
    const Result<> outcome = contest.session->write([&](Transaction &tx) {
        tx.run(damage);
        Tournament held = *latestTournament(tx, games);
        isLoaded = true;
        storage::Action action{tx, Random::seeded(1)};
        Referee referee(action, games, held);
        while (!held.state.isFinished()) {
            RankingViewModel::ofStage(held);
            if (held.state.phase == Phase::Playing) {
                if (held.state.stage().pace == tournament::Pace::Together)
                    roomOf(held, *gameOf(games, held.state.stage()), false);
                referee.playOpenTurns();
                if (held.state.phase == Phase::Playing)
                    referee.finishStage();
            } else {
                referee.goOn();
            }
        }
        referee.recordIfFinished();
        storage::saveTournament(tx, held);
        tournamentCsv(latestTournament(tx, games), games);
        Transaction::abort({"", Error::Kind::Cancelled}); // To roll back.
    });
    if (outcome.error().kind != (isLoaded ? Error::Kind::Cancelled : Error::Kind::Damaged))
        qFatal("%s: %s", damage.c_str(), qPrintable(outcome.error().message));
    return isLoaded;
}

} // namespace

class DamagedStateTest : public QObject {
    Q_OBJECT

private slots:
    void failsTheFullCheckInAnyRoster_data()
    {
        QTest::addColumn<QString>("stage");
        QTest::addColumn<QString>("damage");
        for (const char *sql :
             {"UPDATE tournaments SET state = ''", "UPDATE tournaments SET state = '[]'",
              "UPDATE tournaments SET state = substr(state, 1, 200)",
              "UPDATE tournaments SET state = json_remove(state, '$.stages[0].pairings[2]')",
              "UPDATE tournaments SET finished_at = 1", "DELETE FROM tournament_people"})
            QTest::newRow(sql) << "nim" << sql;
        for (const char *change :
             {"'$.current', 5", "'$.phase', 2", "'$.stages[0].key', 'golf'", "'$.stages[0].key', 'derby'",
              "'$.stages[0].round', 99",
              "'$.stages[0].scores[0].entrant', 0, '$.stages[0].scores[1].entrant', 0",
              "'$.stages[0].pairings[0].home', 40", "'$.stages[0].pairings[1].away', -1",
              "'$.stages[0].pairings[2].home', 0",
              "'$.stages[0].pairings[1].winner', state -> '$.stages[0].pairings[1].home'",
              "'$.stages[0].pairings[1]', state -> '$.stages[0].pairings[0]'", "'$.tables', json('[]')",
              "'$.tables[0].state', 1", "'$.tables[0].state.heaps[0]', 0",
              "'$.tables[0].mark', json_object('water', 1)"})
            QTest::newRow(change) << "nim" << setting(change);
        for (const char *change :
             {"'$.tables[3].state.water', 3", "'$.tables[3].state.score', -1", "'$.tables[0].mark.water', 3",
              "'$.stages[0].scores[3].turns', -1", "'$.stages[0].level', 1"})
            QTest::newRow(change) << "derby" << setting(change);
        for (const char *change : {"'$.tables[3].state.finds[0]', 1", "'$.tables[0].state.haul[0]', 6",
                                   "'$.tables[0].mark.kind', 1"})
            QTest::newRow(change) << "daredevil" << setting(change);
    }

    void failsTheFullCheckInAnyRoster()
    {
        QFETCH(QString, stage);
        QFETCH(QString, damage);
        Contest contest({stage}, {});
        const QString path = contest.sandbox.folder().databasePath();
        const StageMove move{contest.turn().id, contest.turn().mover, {}};
        must(verify(path));
        must(contest.session->write([&](Transaction &tx) { tx.run(damage.toStdString()); }));
        QCOMPARE(verify(path).error().kind, Error::Kind::Damaged);
        QCOMPARE(contest.model().move(move).error().kind, Error::Kind::Damaged);
        contest.restart();
        QVERIFY(!contest.model().held());

        contest.sandbox.import("Other", classOf(2));
        QCOMPARE(verify(path).error().kind, Error::Kind::Damaged);
    }

    void anyOneChangeIsRefusedOrCanBePlayedOut_data()
    {
        QTest::addColumn<QStringList>("stages");
        QTest::addColumn<bool>("isRoundRobin");
        QTest::addColumn<bool>("isTogether");
        QTest::newRow("derby") << QStringList{"derby", "nim"} << false << false;
        QTest::newRow("daredevil") << QStringList{"daredevil"} << false << false;
        QTest::newRow("crowd") << QStringList{"daredevil"} << false << true;
        QTest::newRow("knockout") << QStringList{"nim"} << false << false;
        QTest::newRow("round robin") << QStringList{"nim"} << true << false;
        QTest::newRow("desks") << QStringList{"nim"} << false << true;
        QTest::newRow("angler") << QStringList{"angler"} << false << false;
    }

    void anyOneChangeIsRefusedOrCanBePlayedOut()
    {
        QFETCH(QStringList, stages);
        QFETCH(bool, isRoundRobin);
        QFETCH(bool, isTogether);
        Contest contest(stages, {.pupils = stages.first() == "nim" ? 4 : 1,
                                 .pace = isTogether ? tournament::Pace::Together : tournament::Pace::InTurn,
                                 .robots = 1,
                                 .isRoundRobin = isRoundRobin});
        for (int step = 0; step < 3; ++step)
            playOn(contest.model());
        const auto paths = must(contest.session->read([](Transaction &tx) {
            std::vector<std::string> all;
            for (storage::Rows rows =
                     tx.select("SELECT fullkey FROM tournaments, json_tree(state) WHERE fullkey != '$'");
                 rows.next();)
                all.push_back(rows.bytes(0).toStdString());
            return all;
        }));
        int played = 0;
        for (const std::string &path : paths) {
            playsToItsEnd(contest, "UPDATE tournaments SET state = json_remove(state, '" + path + "')");
            for (const char *value : {"-1", "0", "1", "2", "40", "1e18", "'x'", "json('true')", "json('[]')"})
                played += playsToItsEnd(contest, "UPDATE tournaments SET state = json_set(state, '" + path +
                                                     "', " + value + ')')
                              ? 1
                              : 0;
        }
        QVERIFY(played > 0);
    }
};

QTEST_GUILESS_MAIN(DamagedStateTest)
#include "damaged_state_test.moc"
