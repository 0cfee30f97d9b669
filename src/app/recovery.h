#pragma once

#include "base/job.h"
#include "db/backups.h"
#include "kit/banner.h"

namespace parlour {

/// Replaces the data by a backup or by a new file. No session may be open on it meanwhile.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(storage::DataFolder folder) : m_folder(std::move(folder)) {}

    /// Says why the data cannot be opened, and lets the user try again, restore, start afresh or quit.
    void offer(const Error &error);
    void restore(const QString &backupPath);

signals:
    /// A backup has replaced the data. finished() follows.
    void restored();
    /// The data should be opened again, and the message shown unless it is empty.
    void finished(parlour::Banner::Tone tone, const QString &message);
    /// The user chose to quit.
    void abandoned();

private:
    void ask(const Error &error, const std::optional<storage::Backup> &backup);
    void startAfresh();

    storage::DataFolder m_folder;
    Job m_job;
};

} // namespace parlour
