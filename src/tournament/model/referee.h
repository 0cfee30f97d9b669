#pragma once

#include "tournament/model/tables.h"

namespace parlour {

/// Has the games play a tournament's turns, within one action.
class Referee {
    Q_DECLARE_TR_FUNCTIONS(Referee)

public:
    Referee(storage::Action &action, const StageGames &games, Tournament &held)
        : m_action(action), m_games(games), m_held(held), m_state(held.state)
    {
    }

    void openStage();
    /// Answers open turns. In turn one is played at once, and on a computer's turn its own move is played
    /// instead. Together they are only marks, which can be changed until playOpenTurns().
    void answer(const std::vector<StageMove> &moves);
    /// Makes one move at each open turn, in the order of play, so that the order of marking changes no draw:
    /// the computer's, or the mark, or else the game's habit. A turn with none of those stays open.
    void playOpenTurns();
    void playRestOfRound();
    /// Notes the winners of games at the desks, or rubs them out. They can be changed until goOn().
    void markWinners(const std::vector<tournament::Pairing> &games);
    void finishStage();
    /// To the next game, or the next round at the desks; from the points to the next stage or the podium; and
    /// from there to Closed.
    void goOn();
    /// Drops the round under way, and goes to the podium.
    void endNow();
    /// Those whom it does not list stay as they are.
    void takeAttendance(const std::vector<Attendee> &attendees);
    /// Once the last stage is over, adds the tournament to the ledger.
    void recordIfFinished();

    std::vector<StageStep> takeSteps() { return std::move(m_steps); }

private:
    /// The computer may stand in for a person, to finish a stage.
    enum class MovedBy { Entrant, StandIn };

    const StageGame &game() const { return *gameOf(m_games, m_state.stage()); }
    void requirePlaying() const;
    void playOpenTurnsAs(MovedBy movedBy);
    void play(const StageTurn &turn, const GameValue &choice, MovedBy movedBy);
    void followRound(int roundBefore);
    void endDeskRound();
    void awardAchievements();

    storage::Action &m_action;
    const StageGames &m_games;
    Tournament &m_held;
    tournament::State &m_state;
    std::vector<StageStep> m_steps;
};

} // namespace parlour
