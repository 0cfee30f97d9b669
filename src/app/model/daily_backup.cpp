#include "app/model/daily_backup.h"

#include "db/backups.h"

namespace parlour {

DailyBackup::DailyBackup(Session &session) : m_session(session)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(500));
    connect(&session, &DataSession::checked, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_delay, &QTimer::timeout, this, &DailyBackup::backUp);
    connect(&session.host(), &MatchHost::played, this, [this] {
        if (m_lastDay != QDate::currentDate() && !m_delay.isActive())
            m_delay.start();
    });
}

void DailyBackup::backUp()
{
    m_lastDay = QDate::currentDate();
    m_job.start([folder = m_session.folder()](
                    const Progress &progress) { return storage::backUpDaily(folder, progress); },
                [this](const Result<> &outcome) {
                    if (!outcome)
                        emit m_session.failed(outcome.error());
                });
}

} // namespace parlour
