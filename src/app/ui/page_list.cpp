#include "app/ui/page_list.h"

#include "app/ui/home_page.h"
#include "app/ui/main_window.h"
#include "players/ui/players_page.h"
#include "scores/ui/scores_page.h"
#include "tournament/ui/tournament_page.h"

namespace parlour {

std::vector<PageEntry> listPages(const GameList &games)
{
    std::vector<PageEntry> pages{{homePage, MainWindow::tr("Home"), "Ctrl+1", makePage<HomePage>}};
    for (const Game &game : games.all())
        pages.push_back({game.id, game.title, game.shortcut, game.makePage});
    pages.push_back({playersPage, MainWindow::tr("Players"), "Ctrl+5",
                     [](const Context &context) -> Page * { return new PlayersPage(context.session); }});
    pages.push_back({scoresPage, MainWindow::tr("Scores"), "Ctrl+6", makePage<ScoresPage>});
    pages.push_back({tournamentPage, MainWindow::tr("Tournament"), "Ctrl+T", makePage<TournamentPage>});
    return pages;
}

} // namespace parlour
