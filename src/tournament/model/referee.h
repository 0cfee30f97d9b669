#pragma once

#include "play/model/stage.h"
#include "tournament/tournament.h"

namespace parlour {

using StageGames = std::vector<StageGame>;

/// Null for a stage that no game offers.
const StageGame *gameOf(const StageGames &games, const tournament::Stage &stage);
/// As latestTournament(), and each game has checked what it keeps there.
std::optional<Tournament> loadTournament(storage::Transaction &tx, const StageGames &games);

// These need a stage under way.
StageSeat seatOf(const Tournament &held, const tournament::StageScore &line);
StageTurn turnOf(const Tournament &held);
/// The seat of that turn which is to move.
int moverOf(const StageGame &game, const StageTurn &turn);

/// Has the games play a tournament's turns, within one action.
class Referee {
    Q_DECLARE_TR_FUNCTIONS(Referee)

public:
    Referee(storage::Action &action, const StageGames &games, Tournament &held)
        : m_action(action), m_games(games), m_held(held), m_state(held.state)
    {
    }

    void openStage();
    /// On a computer's turn, it makes its own move instead.
    void move(StageMove move);
    void playRestOfRound();
    void finishStage();
    /// From the points to the next stage or the podium, and from there away.
    void goOn();
    /// Those whom it does not list stay as they are.
    void takeAttendance(const std::vector<Attendee> &attendees);

    /// Once it has finished, to those who are still here.
    void handOutAchievements();

    std::vector<StageStep> takeSteps() { return std::move(m_steps); }

private:
    const StageGame &game() const { return *gameOf(m_games, m_state.stage()); }
    void requirePlaying() const;
    void apply(StageTurn turn, StageMove move, StageGame::Hand hand);
    void deal();

    storage::Action &m_action;
    const StageGames &m_games;
    Tournament &m_held;
    tournament::State &m_state;
    std::vector<StageStep> m_steps;
};

} // namespace parlour
