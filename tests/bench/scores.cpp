#include "bench/bench.h"

#include "db/backups.h"
#include "players/model/player_tasks.h"
#include "players/store/member_store.h"
#include "scores/model/scoreboard_model.h"
#include "scores/ui/board_view.h"
#include "scores/ui/scores_page.h"

#include <QComboBox>
#include <QTabBar>

namespace parlour::bench {

using namespace test;

namespace {

Wait runTask(Window &window, const std::function<void(PlayerTasks &)> &start)
{
    PlayerTasks tasks(window.session);
    QObject::connect(&tasks, &PlayerTasks::failed,
                     [](const Error &error) { qFatal("%s", qPrintable(error.message)); });
    return waitFor([&] { start(tasks); }, [&] { return !tasks.job().isRunning(); });
}

} // namespace

std::map<QString, Wait> showEveryBoard(Window &window)
{
    window->showPage(scoresPage);
    const auto &model = *qobject_cast<ScoreboardModel *>(window->findChild<BoardView *>()->model());
    const auto &page = *window->findChild<ScoresPage *>();
    auto &tabs = *page.findChild<QTabBar *>("tabs");
    auto &boards = *window->findChild<QTabBar *>("boards");
    auto &period = *window->findChild<QComboBox *>("period");
    const auto isSettled = [&] { return model.isSettled(); };
    std::map<QString, Wait> waits;
    for (int tab = 0; tab < tabs.count(); ++tab) {
        waitFor([&] { tabs.setCurrentIndex(tab); }, isSettled);
        for (int board = 0; board < boards.count(); ++board) {
            waitFor([&] { boards.setCurrentIndex(board); }, isSettled);
            for (const char *name : {"All time", "Present", "Today"}) {
                if (period.currentText() == name)
                    waitFor([&] { period.setCurrentText("Today"); }, isSettled);
                const Wait wait = waitFor([&] { period.setCurrentText(name); }, isSettled);
                waits[model.board().heading + ", " + QString(name).replace("Present", "a season")] = wait;
            }
        }
    }
    return waits;
}

Wait remove(Window &window, Removal removal, const std::vector<PlayerId> &players)
{
    return runTask(window, [&](PlayerTasks &tasks) {
        tasks.carryOut(
            must(removal == Removal::Reset ? tasks.proposeReset(players) : tasks.proposeDeletion(players)));
    });
}

Wait undo(Window &window)
{
    return runTask(window, &PlayerTasks::undo);
}

std::vector<PlayerId> everyone(Window &window)
{
    return must(window.session.read([](auto &tx) { return storage::listedIds(tx, {}); }));
}

void measureBoards(const Sandbox &school)
{
    Window window(school, homePage);
    must(window.session.awaitCheck());
    std::map<QString, Samples> times;
    for (int run = 0; run < 3; ++run) {
        for (const auto &[name, wait] : showEveryBoard(window))
            times[name].push_back(wait.total);
    }
    std::pair<double, QString> slowest;
    for (const auto &[name, samples] : times) {
        slowest = std::max(slowest, {median(samples), name});
    }
    report(QString("The slowest board (%1)").arg(slowest.second), slowest.first, " ms", 100);
}

void measureUpkeep(const Sandbox &school)
{
    const auto reportMedian = [](const QString &name, const std::function<void()> &work) {
        report(name, median({millisecondsFor(work), millisecondsFor(work), millisecondsFor(work)}), " ms",
               1000);
    };
    reportMedian("The check at start-up", [&] { must(school.folder().verify()); });
    reportMedian("A backup",
                 [&] { must(storage::backUpTo(school.folder(), school.file("backup.db"), ignoreProgress)); });

    Window window(school, playersPage);
    must(window.session.awaitCheck());
    const std::vector<PlayerId> all = everyone(window);
    const std::vector<PlayerId> oneClass = must(
        window.session.read([](auto &tx) { return storage::memberIds(tx, storage::currentRoster(tx).id); }));
    Samples undos;
    const auto measure = [&](const QString &name, Removal removal, const std::vector<PlayerId> &players) {
        Samples times;
        for (int run = 0; run < 3; ++run) {
            times.push_back(remove(window, removal, players).total);
            undos.push_back(undo(window).total);
        }
        report(name, median(times), " ms", 1000);
    };
    measure("Resetting a class", Removal::Reset, oneClass);
    measure("Resetting everyone", Removal::Reset, all);
    measure("Deleting a class", Removal::Deletion, oneClass);
    measure("Deleting everyone", Removal::Deletion, all);
    report("Undo", median(undos), " ms", 1000);
}

} // namespace parlour::bench
