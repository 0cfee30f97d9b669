#pragma once

#include "players/model/player_session.h"

class QWidget;

namespace parlour {

/// Asks for the PIN before a guarded step.
class PinGuard {
    Q_DECLARE_TR_FUNCTIONS(PinGuard)

public:
    using Step = std::function<void()>;

    PinGuard(PlayerSession &session, QWidget *parent) : m_session(session), m_parent(parent) {}

    /// Takes the step at once if no PIN is needed, and else once it has been entered.
    void pass(const Step &step) const;
    /// The same, as a slot.
    Step before(const Step &step) const
    {
        return [guard = *this, step] { guard.pass(step); };
    }

private:
    PlayerSession &m_session;
    QWidget *m_parent;
};

} // namespace parlour
