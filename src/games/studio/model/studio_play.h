#pragma once

#include "games/studio/store/studio_store.h"

namespace parlour {

/// Carries out one request on the saved game of one mode, within one action.
class StudioPlay {
    Q_DECLARE_TR_FUNCTIONS(StudioPlay)

public:
    /// The game is as it was shown when the request was made.
    StudioPlay(StudioGame shown, StudioRequest request) : m_game(std::move(shown)), m_report{request} {}

    /// Whether it plays or records the whole line-up, and so belongs in a Job.
    bool isLong() const;
    void run(storage::Action &action, const Progress &progress);

    /// Why the game does not allow the request, if there is a reason. It needs no transaction.
    Result<> check() const;
    const StudioReport &report() const { return m_report; }

private:
    void playOneSeat(storage::Action &action, Contestant &contestant);
    void playTurns(std::vector<Contestant> &lineUp, Random &random, const Progress &progress);
    void finish(storage::Action &action, std::vector<Contestant> &lineUp, const Progress &progress);

    StudioGame m_game;
    StudioReport m_report;
};

} // namespace parlour
