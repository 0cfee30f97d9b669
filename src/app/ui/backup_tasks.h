#pragma once

#include "app/model/backup_jobs.h"

namespace parlour {

class Banner;

/// File → Back up and File → Restore, as far as they can go while the window is open.
class BackupTasks : public QObject {
    Q_OBJECT

public:
    /// Progress and outcomes are shown on the banner.
    BackupTasks(PlayerSession &session, Banner &banner) : m_jobs(session), m_banner(banner) {}

    void askToBackUp();
    /// Lists the automatic backups by date, reason and contents.
    void askToRestore();

signals:
    /// The file has been checked, and the user has agreed.
    void restoreConfirmed(const QString &path);

private:
    void backUp(const QString &path);
    void check(const QString &path, const QString &name);

    BackupJobs m_jobs;
    Banner &m_banner;
};

} // namespace parlour
