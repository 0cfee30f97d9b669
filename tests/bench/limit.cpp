#include "bench/bench.h"

#include "games/studio/model/studio_model.h"
#include "players/ui/roster_panel.h"
#include "scores/model/scoreboard_model.h"

#include <QTableView>

namespace parlour::bench {
namespace {

using namespace test;
using Steps = std::vector<std::pair<QString, Wait>>;

Wait together(const std::map<QString, Wait> &waits)
{
    Wait all;
    for (const auto &[name, wait] : waits) {
        all.total += wait.total;
        all.busy.insert(all.busy.end(), wait.busy.begin(), wait.busy.end());
    }
    return all;
}

/// With all the players in one roster, and five results for each.
Steps takeLongSteps(int players)
{
    const Sandbox sandbox;
    fill(sandbox, players, players, 5 * players);
    Window window(sandbox, homePage);
    Steps steps;
    bool isChecked = false;
    QObject::connect(&window.session, &DataSession::checked, [&] { isChecked = true; });
    steps.emplace_back("The check at start-up",
                       waitFor([&] { window.session.check(); }, [&] { return isChecked; }));

    const auto isBoardSettled = [&] {
        return std::ranges::all_of(window->findChildren<QTableView *>(), [](const QTableView *view) {
            const auto *board = qobject_cast<ScoreboardModel *>(view->model());
            return !board || board->isSettled();
        });
    };
    std::map<QString, Wait> pages;
    for (const QString &page : games().pageNames() + QStringList(homePage.name))
        pages[page] = waitFor([&] { window->showPage({page}); },
                              [&] { return window->currentPage() != scoresPage || isBoardSettled(); });
    steps.emplace_back("Opening every page", together(pages));

    window->showPage(fishingPage);
    steps.emplace_back("A Cast", waitFor([&] { click(*window, "Cast"); }));
    window->showPage(studioPage);
    for (const char *button : {"Roll", "Play rounds", "Finish game"}) {
        steps.emplace_back(
            button, waitFor([&] { click(*window, button); }, [&] { return !window.session.isBusy(); }));
    }
    const auto boards = showEveryBoard(window);
    steps.emplace_back("Every board, for three periods", together(boards));

    window->showPage(playersPage);
    steps.emplace_back("Listing all players",
                       waitFor([&] { window->findChild<RosterPanel *>()->select({}); }));
    const std::vector<PlayerId> all = everyone(window);
    steps.emplace_back("Resetting everyone", remove(window, Removal::Reset, all));
    steps.emplace_back("Undo", undo(window));
    steps.emplace_back("Deleting everyone", remove(window, Removal::Deletion, all));
    return steps;
}

} // namespace

void measureLimit()
{
    const std::array tenths{takeLongSteps(10'000), takeLongSteps(10'000), takeLongSteps(10'000)};
    for (std::size_t step = 0; const auto &[name, wait] : takeLongSteps(100'000)) {
        Samples tenth;
        for (const Steps &run : tenths)
            tenth.push_back(run.at(step).second.total);
        printRow({"At 100,000 players", "Time", "Against 10,000 (12×)", "Longest without painting (500 ms)"},
                 {name, figureText(wait.total, " ms"), figureText(wait.total / median(tenth), "×", 12),
                  figureText(std::ranges::max(wait.busy), " ms", 500)});
        ++step;
    }
}

} // namespace parlour::bench
