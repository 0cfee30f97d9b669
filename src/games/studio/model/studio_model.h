#pragma once

#include "base/paged_rows.h"
#include "games/studio/studio_game.h"
#include "play/model/computer_turns.h"
#include "play/model/match_host.h"

namespace parlour {

/// The studio game in the chosen mode. It never holds the whole line-up, however long that is.
///
/// A request for one seat is saved by the time its call returns. One that plays or records the whole line-up
/// goes to job(), and ends in played() or failed().
class StudioModel : public QObject {
    Q_OBJECT

public:
    explicit StudioModel(MatchHost &host);

    PlayerSession &session() const { return m_session; }
    const StudioGame &game() const { return m_state.game; }
    const studio::Table &table() const { return m_state.game.table; }
    /// Null if it cannot be loaded. Valid until the next call of anything here.
    const Contestant *contestant(int place) const { return m_lineUp.at(place); }
    std::vector<Contestant> lineUp(int first, int count) const;
    const std::optional<StudioGame> &lastFinished() const { return m_state.lastFinished; }
    /// The best score beside that of the player who is up.
    studio::Points rival() const { return m_state.rival; }
    bool rollsUnprompted() const { return m_state.rollsUnprompted; }
    /// Rolls, where that is chosen, for the seats of a match under way that no person decides for.
    ComputerTurns &computerTurns() { return m_computerTurns; }
    /// The latest steps of this game, the oldest first.
    std::vector<LoggedStep> log() const;
    /// The head of a game's ranking.
    std::vector<Contestant> bestOf(const StudioGame &game, int count) const;
    /// The latest game of the mode that was played last or, before any play, of the chosen mode.
    std::optional<StudioGame> gameForSummary() const;

    Result<> chooseMode(studio::Mode mode);
    /// Of the next Daredevil match.
    Result<> chooseLength(int rounds);
    Result<> setRollsUnprompted(bool unprompted);
    /// For one player, or for everyone. It holds for the games that begin from now on, until Parlour closes.
    void setHere(std::optional<PlayerId> player, bool isHere);
    /// For one player, or for everyone.
    Result<> setPlayedByComputer(std::optional<PlayerId> player, bool byComputer);

    /// One roll for a person; the whole turn for a Daredevil seat that the computer plays.
    Result<> roll() { return submit({StudioRequest::Kind::Roll}); }
    Result<> bank() { return submit({StudioRequest::Kind::Bank}); }
    /// In Daredevil, this and finish() let the computer decide for everyone.
    Result<> playRounds(int rounds) { return submit({StudioRequest::Kind::PlayRounds, rounds}); }
    Result<> finish() { return submit({StudioRequest::Kind::Finish}); }

    /// Ends the game under way without a result. Its draws stay spent.
    Result<> discard();

    Job &job() { return m_job; }

signals:
    /// Another game is on show, or its players have changed.
    void reloaded();
    /// A request has been saved, and the state has followed.
    void played(const parlour::StudioReport &report);
    /// A request that went to the job has failed or been cancelled, and has changed nothing.
    void failed(const parlour::Error &error);

private:
    struct State {
        StudioGame game;
        std::optional<StudioGame> lastFinished;
        studio::Points rival;
        bool rollsUnprompted = false;
        bool isLoaded = false;
    };

    State stateOf(storage::Transaction &tx, studio::Mode mode) const;
    Result<> submit(StudioRequest request);
    bool isRollDue() const;
    Result<> change(const std::function<void(storage::Transaction &)> &work);
    void load();
    void reload();

    MatchHost &m_host;
    PlayerSession &m_session;
    State m_state;
    std::optional<studio::Mode> m_lastPlayed;
    PagedRows<Contestant> m_lineUp;
    ComputerTurns m_computerTurns{m_session, [this] { return isRollDue(); }, [this] { return roll(); }};
    Job m_job;
};

} // namespace parlour
