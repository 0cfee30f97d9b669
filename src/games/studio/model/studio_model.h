#pragma once

#include "base/paged_rows.h"
#include "games/studio/studio_game.h"
#include "play/model/match_host.h"

#include <deque>

namespace parlour {

/// The studio game in the chosen mode. It never holds the whole line-up, however long that is.
///
/// A quick request is saved by the time its call returns. A long one goes to job(), and ends in played() or
/// failed(); requests made meanwhile wait their turn, and are dropped only if it fails or is cancelled.
class StudioModel : public QObject {
    Q_OBJECT

public:
    static constexpr int leadersKept = 10;

    static Ranking ranking(studio::Mode mode);

    explicit StudioModel(MatchHost &host);

    PlayerSession &session() const { return m_session; }
    const StudioGame &game() const { return m_state.game; }
    const studio::Table &table() const { return m_state.game.table; }
    /// Null if it cannot be loaded. Valid until the next call of anything here.
    const Contestant *contestant(int place) const { return m_lineUp.at(place); }
    std::vector<Contestant> lineUp(int first, int count) const;
    /// Empty until the game has begun.
    const std::vector<Contestant> &leaders() const { return m_state.leaders; }
    const std::optional<StudioGame> &lastFinished() const { return m_state.lastFinished; }
    /// Daredevil: the best score beside that of the player who is up.
    studio::Points rival() const { return m_state.rival; }
    bool rollsUnprompted() const { return m_state.rollsUnprompted; }
    /// Whether that is chosen, and a match under way waits for a seat that no person decides for.
    bool isRollDue() const;
    /// The latest steps of this game, the oldest first.
    std::vector<LoggedStep> log() const;
    /// The head of a game's ranking.
    std::vector<Contestant> bestOf(const StudioGame &game, int count) const;
    /// The latest game of the mode that was played last or, before any play, of the chosen mode.
    std::optional<StudioGame> gameToSumUp() const;

    Result<> chooseMode(studio::Mode mode);
    /// Of the next Daredevil match.
    Result<> chooseLength(int rounds);
    Result<> setRollsUnprompted(bool unprompted);
    /// For one player, or for everyone.
    Result<> setPlayedByComputer(std::optional<PlayerId> player, bool byComputer);

    /// One roll for a person; the whole turn for a Daredevil seat that the computer plays.
    Result<> roll() { return carryOut({StudioRequest::Kind::Roll}); }
    Result<> bank() { return carryOut({StudioRequest::Kind::Bank}); }
    /// In Daredevil, this and finish() let the computer decide for everyone.
    Result<> playRounds(int rounds) { return carryOut({StudioRequest::Kind::PlayRounds, rounds}); }
    Result<> finish() { return carryOut({StudioRequest::Kind::Finish}); }

    /// Ends the game under way without a result. Its draws stay spent.
    Result<> discard();

    Job &job() { return m_job; }
    void cancel();

signals:
    /// Another game is on show, or its players have changed.
    void reloaded();
    /// A request has been saved, and the state has followed.
    void played(const parlour::StudioReport &report);
    /// A request that did not end within its call has met an error. It counted only if played() came first.
    void failed(const parlour::Error &error);

private:
    struct State {
        StudioGame game;
        std::vector<Contestant> leaders;
        std::optional<StudioGame> lastFinished;
        studio::Points rival;
        bool rollsUnprompted = false;
    };

    Result<> carryOut(StudioRequest request);
    void conclude(Result<> outcome);
    void adopt(const StudioReport &report);
    Result<> change(const std::function<void(storage::Transaction &)> &work);
    void load();
    void reload();

    MatchHost &m_host;
    PlayerSession &m_session;
    State m_state;
    std::optional<studio::Mode> m_lastPlayed;
    PagedRows<Contestant> m_lineUp;
    std::deque<StudioRequest> m_waiting;
    Job m_job;
};

} // namespace parlour
