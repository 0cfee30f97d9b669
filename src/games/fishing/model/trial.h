#pragma once

#include "base/job.h"
#include "games/fishing/rules/fairness.h"
#include "players/model/player_session.h"

namespace parlour {

/// Casts that only test the odds. They touch neither a score nor the game's generator.
class Trial {
public:
    static constexpr int usualCasts = 10'000;
    static constexpr int maxCasts = 100'000'000;

    explicit Trial(PlayerSession &session) : m_session(session) {}

    /// Replaces a trial that is still running. One that is cancelled never calls back.
    void start(fishing::Water water, int casts, const std::function<void(const fishing::Fairness &)> &done);
    Job &job() { return m_job; }

private:
    PlayerSession &m_session;
    Job m_job;
    quint64 m_started = 0;
};

} // namespace parlour
