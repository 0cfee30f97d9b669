#pragma once

#include "db/data_session.h"

#include <QDeadlineTimer>

namespace parlour {

/// The PIN that keeps children's hands off, and whether it has been entered lately.
class PinLock {
    Q_DECLARE_TR_FUNCTIONS(PinLock)

public:
    explicit PinLock(DataSession &session) : m_session(session) {}

    bool isSet();
    /// An empty one removes it.
    Result<> set(const QString &pin);
    bool isLocked() { return m_unlocked.hasExpired() && isSet(); }
    Result<> enter(const QString &pin);
    /// While this is on, a PIN that has been entered is good for two minutes. Otherwise it is good for one
    /// step.
    void setRemembers(bool remembers);

private:
    DataSession &m_session;
    bool m_remembers = false;
    QDeadlineTimer m_unlocked{0};
};

} // namespace parlour
