#pragma once

#include "db/data_session.h"

namespace parlour {

/// The PIN that keeps children's hands off, and whether it has been entered lately.
class PinLock : public QObject {
    Q_OBJECT

public:
    explicit PinLock(DataSession &session);

    bool isSet();
    /// An empty one removes it.
    Result<> set(const QString &pin);
    bool isLocked() { return !m_unlocked.isActive() && isSet(); }
    void lock();
    Result<> enter(const QString &pin);
    /// While this is on, a PIN that has been entered is good for two minutes. Otherwise it is good for one
    /// step.
    void setRemembers(bool remembers);

signals:
    void unlocked();
    void locked();

private:
    DataSession &m_session;
    bool m_remembers = false;
    QTimer m_unlocked;
};

} // namespace parlour
