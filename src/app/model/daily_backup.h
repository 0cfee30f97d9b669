#pragma once

#include "play/model/session.h"

#include <QTimer>

namespace parlour {

/// Makes the day's backup: once the session's check has passed, and after the first play of
/// each later day. Failures go to Session::failed().
class DailyBackup : public QObject {
public:
    explicit DailyBackup(Session &session);

private:
    void backUp();

    Session &m_session;
    QTimer m_delay;
    QDate m_lastDay;
    Job m_job;
};

} // namespace parlour
