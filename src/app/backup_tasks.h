#pragma once

#include "db/data_session.h"

namespace parlour {

class Banner;

/// File → Back up and File → Restore, as far as they can go while the window is open. Recovery does the rest.
class BackupTasks : public QObject {
    Q_OBJECT

public:
    /// Progress and outcomes are shown on the banner.
    BackupTasks(DataSession &session, Banner &banner) : m_session(session), m_banner(banner) {}

    void askToBackUp();
    /// Lists the automatic backups by date, reason and contents.
    void askToRestore();

signals:
    /// The file has been checked, and the user has agreed.
    void restoreConfirmed(const QString &path);

private:
    void backUp(const QString &path);
    void check(const QString &path, const QString &name);

    DataSession &m_session;
    Banner &m_banner;
    Job m_saving;
    Job m_reading;
};

} // namespace parlour
