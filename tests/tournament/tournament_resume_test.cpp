#include "support/tournaments.h"
#include "tournament/store/tournament_store.h"

#include <QProcess>
#include <QTest>
#include <QThread>

using namespace parlour;
using namespace parlour::test;

namespace {

/// All that decides what happens next, and what has been counted.
using Moment = std::tuple<tournament::State, std::vector<StageTable>, Random, int>;

Moment momentOf(Session &session)
{
    return must(session.read([](storage::Transaction &tx) {
        const Tournament held = *latestTournament(tx, games().stages());
        return Moment(held.state, held.tables, storage::loadGenerator(tx, storage::tournamentGenerator),
                      tx.count("SELECT count(*) FROM entries"));
    }));
}

void begin(const Sandbox &sandbox, tournament::Pace pace)
{
    sandbox.import("Class", classOf(9));
    OpenSession session(sandbox.folder());
    TournamentModel model(session.host());
    TournamentPlan plan = planOf(model, {"derby", "daredevil", "nim"}, pace);
    plan.computers = 2;
    must(model.start(plan));
}

/// Prints a line for each action, once it could be shown.
[[noreturn]] void playUntilKilled(const QString &folder)
{
    OpenSession session(folderAt(folder));
    TournamentModel model(session.host());
    for (int step = 0; step < 12 && model.phase() != tournament::Phase::Podium; ++step) {
        playOn(model);
        std::puts("played");
        std::fflush(stdout);
    }
    std::getchar();
    std::_Exit(1);
}

} // namespace

class TournamentResumeTest : public QObject {
    Q_OBJECT

private slots:
    void aKillResumesOnTheSameTurnWithTheSameDraw_data()
    {
        QTest::addColumn<tournament::Pace>("pace");
        QTest::newRow("in turn") << tournament::Pace::InTurn;
        QTest::newRow("together") << tournament::Pace::Together;
    }

    void aKillResumesOnTheSameTurnWithTheSameDraw()
    {
        QFETCH(const tournament::Pace, pace);
        const Sandbox calm(5);
        begin(calm, pace);
        OpenSession session(calm.folder());
        TournamentModel model(session.host());
        std::vector<Moment> moments{momentOf(session)};
        while (model.phase() != tournament::Phase::Podium) {
            playOn(model);
            moments.push_back(momentOf(session));
        }

        const Sandbox killed(5);
        begin(killed, pace);
        Random delays = Random::seeded(1);
        int kills = 0;
        for (std::size_t reached = 0; reached + 1 < moments.size(); ++kills) {
            QProcess child;
            child.start(QCoreApplication::applicationFilePath(), {"--child", killed.folder().path()});
            QVERIFY(child.waitForReadyRead(patience));
            QThread::usleep(delays.below(12'000));
            child.kill();
            QVERIFY(child.waitForFinished(patience));
            reached += child.readAll().count('\n');
            OpenSession resumed(killed.folder());
            const Moment found = momentOf(resumed);
            if (found != moments.at(reached)) // The kill may have come between a commit and its line.
                ++reached;
            QVERIFY(reached < moments.size() && found == moments[reached]);
        }
        QVERIFY(kills >= 12);
        must(verify(killed.folder().databasePath()));
    }
};

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == "--child")
        playUntilKilled(QCoreApplication::arguments().at(2));
    TournamentResumeTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tournament_resume_test.moc"
