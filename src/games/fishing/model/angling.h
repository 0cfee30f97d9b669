#pragma once

#include "games/fishing/angler_state.h"
#include "players/model/player_session.h"

namespace parlour {

/// Angler in real time, on its page or in a tournament. The whole game is one button, and a second under Take
/// my time. It has no clock of its own. A cast is saved twice: as lost when it is thrown, and again when it
/// ends.
class Angling : public QObject {
    Q_OBJECT

public:
    explicit Angling(PlayerSession &session) : m_session(session) {}

    const AnglerState &state() const { return m_state; }

    /// Refused while the line is out.
    virtual Result<> setUnhurried(bool isUnhurried);

    /// Aims or throws, strikes, reels, resumes or goes on, as the state has it.
    Result<> press();
    Result<> release();
    /// Take my time: the next shadow, waiting or easing.
    Result<> pass();
    /// Lets that much time go by, if the state is running.
    Result<> advance(int steps);
    /// Stops the clock until the next press, if the line is out, and drops a throw that is being aimed.
    void pause();

signals:
    void changed();
    /// It comes before the changed() that shows the report.
    void castEnded(const parlour::AnglerReport &report);

protected:
    using Phase = AnglerState::Phase;
    /// With the cast counted, and the generator for that cast alone.
    using Thrown = std::function<void(const fishing::Outing &, const Random &luck)>;

    virtual Result<> saveThrow(fishing::Outing outing, const Thrown &then) = 0;
    /// Calls tell() once it is saved.
    virtual Result<> saveEnding(AnglerReport report) = 0;
    /// A press ashore, or on a report.
    virtual Result<> goOn() = 0;

    /// Begins afresh from the outing, as a restart would. A cast whose line was lost has still to be ended.
    void adopt(std::optional<fishing::Outing> outing, bool isLineLost = false);
    void tell(const AnglerReport &report);

    PlayerSession &m_session;
    AnglerState m_state;

private:
    Result<> throwTo(int reach);
    Result<> followLine();
};

} // namespace parlour
