#pragma once

#include "play/model/computer_turns.h"
#include "play/model/match_host.h"
#include "tournament/model/plan.h"
#include "tournament/model/referee.h"

namespace parlour {

/// The current roster's tournament.
class TournamentModel : public QObject {
    Q_OBJECT

public:
    /// How many of a roster can be ticked. More than a tournament's entrants, since a team is one.
    static constexpr int maxAttendees = 256;

    /// The host must be a Session's, whose games offer the stages.
    explicit TournamentModel(MatchHost &host);

    PlayerSession &session() const { return m_host.session(); }
    const StageGames &games() const { return m_games; }
    /// Takes the games' texts again, which may now be in another language.
    void describeGames();

    /// With Gentle results, nothing shows the ranks below the third: not even the order of play.
    bool isGentle() const { return m_isGentle; }
    void setGentle(bool isGentle) { m_isGentle = isGentle; }

    /// The latest, finished or not.
    const std::optional<Tournament> &held() const { return m_held; }
    /// Closed where there is none.
    tournament::Phase phase() const { return m_held ? m_held->state.phase : tournament::Phase::Closed; }
    const StageGame &game() const { return *gameOf(m_games, m_held->state.stage()); }
    /// None unless a stage is under way, and none at the desks or between games.
    std::vector<StageTurn> openTurns() const;
    /// Plays for a computer whose turn it is.
    ComputerTurns &computerTurns() { return m_computerTurns; }

    Roster roster() const;
    /// The roster, with everyone here; or, during a tournament, those in it and then the rest of the roster.
    /// What was chosen `before` is kept, and so are its visitors.
    std::vector<Attendee> attendees(const std::vector<Attendee> &before = {}) const;
    /// The player of that name, who is made if there is none. They do not join the roster.
    Result<Player> visitor(const QString &name);
    /// Deals those who are here into that many teams, or takes everyone out of theirs.
    Result<> dealTeams(std::vector<Attendee> &attendees, int teams);

    Result<> start(const TournamentPlan &plan);
    // As the Referee's.
    Result<> move(const StageMove &move) { return answer({move}); }
    Result<> answer(const std::vector<StageMove> &moves) { return act(&Referee::answer, moves); }
    Result<> markWinners(const std::vector<tournament::Pairing> &games)
    {
        return act(&Referee::markWinners, games);
    }
    Result<> playOpenTurns() { return act(&Referee::playOpenTurns); }
    Result<> playRestOfRound() { return act(&Referee::playRestOfRound); }
    Result<> finishStage() { return act(&Referee::finishStage); }
    Result<> goOn() { return act(&Referee::goOn); }
    Result<> endNow() { return act(&Referee::endNow); }
    Result<> takeAttendance(const std::vector<Attendee> &all) { return act(&Referee::takeAttendance, all); }
    /// Steps that drew nothing and recorded nothing can be taken back, the latest first.
    bool canTakeBack() const { return !m_undoStates.empty(); }
    Result<> takeBack();

    /// Deletes an unfinished one. What its casts and games added to the ledger stays.
    Result<> abandon();

signals:
    /// With the moves to animate, if any.
    void changed(const std::vector<parlour::StageStep> &steps);

private:
    /// Changes the tournament as it has been loaded. That is then saved.
    using Change = std::function<void(storage::Action &, std::optional<Tournament> &)>;

    enum class Direction { Forward, Back };

    /// The change may fill `steps`, which are signalled.
    Result<> commit(const Change &change, Direction direction = Direction::Forward,
                    const std::vector<StageStep> &steps = {});
    Result<> act(const std::function<void(Referee &)> &step);
    Result<> act(auto step, const auto &argument)
    {
        return act([&](Referee &referee) { std::invoke(step, referee, argument); });
    }
    bool isComputerUp() const;
    void reload();

    MatchHost &m_host;
    StageGames m_games;
    bool m_isGentle = false;
    std::optional<Tournament> m_held;
    std::vector<Tournament> m_undoStates; ///< From before each step that can be taken back.
    ComputerTurns m_computerTurns{session(), [this] { return isComputerUp(); },
                                  [this] { return playOpenTurns(); }};
};

} // namespace parlour
