#pragma once

#include "play/model/game.h"
#include "play/model/match_host.h"

namespace parlour {

/// One run's hold on a data folder: the players, the games, and the host of their matches.
class Session : public PlayerSession {
    Q_OBJECT

public:
    /// The folder must have been prepared, with the schema of these games.
    Session(storage::DataFolder folder, GameList games);

    const GameList &games() const { return m_games; }
    MatchHost &host() { return m_host; }
    storage::AllRecords playerRecords() const override { return m_games.playerRecords(); }

    /// The best of those who have a result.
    std::vector<Standing> leaders(const Ranking &ranking, int count);
    /// Who came first in the latest result of that kind.
    std::vector<Player> latestWinners(ResultKind kind);
    bool isUnfinished(const Game &game);
    bool isUnfinished(const Feature &feature);
    /// The current player's, one for each of the game's achievements.
    std::vector<AchievementState> achievements(const std::vector<const Achievement *> &all);
    /// The one that the current player is nearest to earning or, among equals, the first.
    std::optional<AchievementState> nearestGoal();
    /// The latest first.
    std::vector<Season> seasons();
    Result<Season> startSeason(const QString &name);
    Result<> renameSeason(SeasonId season, const QString &name);

private:
    GameList m_games;
    MatchHost m_host{*this};
};

} // namespace parlour
