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
            const StageGames stages = games.stages();
            for (const qint64 id : storage::allTournamentIds(tx))
                checkedTournament(tx, stages, id);
        };
        kept.kinds = {League::kind(std::ssize(games.stages()))};
        return kept;
    };
    const auto csv = [](storage::Transaction &tx, const GameList &games) {
        const StageGames stages = games.stages();
        return tournamentCsv(latestTournament(tx, stages), stages);
    };
    return {tournamentPage,
            store,
            csv,
            League::board,
            TournamentText::title,
            achievementsIn(tournament::achievements())};
}

} // namespace parlour
