#pragma once

#include "play/model/session.h"

#include <QTimer>

namespace parlour {

/// Checks the database and makes the day's backup: soon after it is constructed, and after the first play of
/// each later day. Failures go to Session::failed().
class DailyBackup : public QObject {
public:
    explicit DailyBackup(Session &session);

private:
    void checkAndBackUp();

    Session &m_session;
    QTimer m_delay;
    QDate m_lastDay;
    Job m_job;
};

} // namespace parlour
