#include "play/model/session.h"

#include "play/store/seasons.h"
#include "play/store/standings.h"

namespace parlour {

Session::Session(storage::DataFolder folder, GameList games)
    : PlayerSession(std::move(folder)), m_games(std::move(games))
{
}

std::vector<Standing> Session::leaders(const Ranking &ranking, int count)
{
    return readOrReport([&](storage::Transaction &tx) { return storage::leaders(tx, ranking, count); });
}

std::vector<Player> Session::latestWinners(ResultKind kind)
{
    return readOrReport([&](storage::Transaction &tx) { return storage::latestWinners(tx, kind); });
}

std::optional<AchievementState> Session::nearestGoal()
{
    const auto share = [](const AchievementState &state) {
        return static_cast<double>(state.progress) / state.achievement->goal;
    };
    std::optional<AchievementState> nearest;
    for (const auto &[title, all] : m_games.achievements()) {
        for (const AchievementState &state : achievements(all)) {
            if (!state.earnedAt && (!nearest || share(state) > share(*nearest)))
                nearest = state;
        }
    }
    return nearest;
}

std::vector<Season> Session::seasons()
{
    return readOrReport(storage::listSeasons);
}

Result<Season> Session::startSeason(const QString &name)
{
    return changePlayers([&](storage::Transaction &tx) { return storage::startSeason(tx, name); });
}

Result<> Session::renameSeason(SeasonId season, const QString &name)
{
    return changePlayers([&](storage::Transaction &tx) { storage::renameSeason(tx, season, name); });
}

bool Session::isUnfinished(const Game &game)
{
    return std::ranges::any_of(game.stores, [this](auto store) {
        const auto query = store().isUnfinished;
        return query && readOrReport(query);
    });
}

bool Session::isUnfinished(const Feature &feature)
{
    return readOrReport(feature.store(m_games).isUnfinished);
}

std::vector<AchievementState> Session::achievements(const std::vector<const Achievement *> &all)
{
    return readOrReport([&](storage::Transaction &tx) {
        std::vector<AchievementState> states(all.size());
        std::ranges::transform(all, states.begin(), [&](const Achievement *achievement) {
            return storage::achievementState(tx, idOf(currentPlayer()), *achievement);
        });
        return states;
    });
}

} // namespace parlour
