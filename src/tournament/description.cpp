#include "tournament/description.h"

#include "tournament/achievements.h"
#include "tournament/model/league.h"
#include "tournament/model/tournament_text.h"
#include "tournament/model/view_models.h"
#include "tournament/store/tournament_store.h"

namespace parlour {

Feature describeTournament()
{
    const auto store = [](const GameList &games) {
        storage::GameStore kept = storage::tournamentStore();
        kept.checkValues = [games](storage::Transaction &tx) {
            storage::loadGenerator(tx, storage::tournamentGenerator);
            loadTournament(tx, games.stages());
        };
        kept.kinds = {League::kind()};
        return kept;
    };
    const auto csv = [](storage::Transaction &tx, const GameList &games) {
        const StageGames stages = games.stages();
        return tournamentCsv(loadTournament(tx, stages), stages);
    };
    return {tournamentPage,
            store,
            csv,
            League::board,
            TournamentText::title,
            achievementsIn(tournament::achievements())};
}

} // namespace parlour
