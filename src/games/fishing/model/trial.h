#pragma once

#include "base/job.h"
#include "games/fishing/rules/fairness.h"
#include "players/model/player_session.h"

namespace parlour {

/// Casts that only test the odds. They touch neither a score nor the game's generator.
class Trial : public QObject {
    Q_OBJECT

public:
    static constexpr int usualCasts = 10'000;
    static constexpr int maxCasts = 100'000'000;

    explicit Trial(PlayerSession &session) : m_session(session) {}

    /// Replaces a trial that is still running.
    void start(fishing::Water water, int casts);
    Job &job() { return m_job; }

signals:
    /// Not for a trial that was cancelled.
    void finished(const parlour::fishing::Fairness &fairness);

private:
    PlayerSession &m_session;
    Job m_job;
    quint64 m_started = 0;
};

} // namespace parlour
