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
    /// Answers an open turn. In turn it is played at once, and on a computer's turn its own move is played
    /// instead. Together it is only a mark, which can be changed until playOpenTurns().
    void move(const StageMove &move);
    /// Makes one move at each open turn, in the order of play, so that the order of marking changes no draw:
    /// the computer's, or the mark, or else the game's habit. A turn with none of those stays open.
    void playOpenTurns();
    void playRestOfRound();
    void finishStage();
    /// From the points to the next stage or the podium, and from there to Closed.
    void goOn();
    /// Those whom it does not list stay as they are.
    void takeAttendance(const std::vector<Attendee> &attendees);
    /// Once the last stage is over: the ledger, and achievements for those who are still here.
    void recordIfFinished();

    std::vector<StageStep> takeSteps() { return std::move(m_steps); }

private:
    /// The computer may stand in for a person, to finish a stage.
    enum class MovedBy { Entrant, StandIn };

    const StageGame &game() const { return *gameOf(m_games, m_state.stage()); }
    StageTable &tableOf(const tournament::Seats &entrants);
    void requirePlaying() const;
    void play(const tournament::Seats &entrants, const StageTurn &turn, const GameValue &choice,
              MovedBy movedBy);

    storage::Action &m_action;
    const StageGames &m_games;
    Tournament &m_held;
    tournament::State &m_state;
    std::vector<StageStep> m_steps;
};

} // namespace parlour
