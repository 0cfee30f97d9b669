#include "app/model/backup_jobs.h"

#include "base/rules/enum_array.h"
#include "base/text_format.h"
#include "db/backups.h"

#include <QFileInfo>

namespace parlour {
namespace {

QString describe(const storage::DataFolder &folder, const storage::Backup &backup)
{
    const EnumArray<storage::BackupReason::Merging, QString> reasons{
        {BackupJobs::tr("daily"), BackupJobs::tr("before an upgrade"), BackupJobs::tr("before a restore"),
         BackupJobs::tr("before a reset or deletion"), BackupJobs::tr("before a join"),
         BackupJobs::tr("before adding scores")}};
    const qint64 daysAgo = backup.made.date().daysTo(QDate::currentDate());
    const QString day = daysAgo == 0   ? BackupJobs::tr("Today")
                        : daysAgo == 1 ? BackupJobs::tr("Yesterday")
                                       : formatDate(backup.made.date());
    QStringList parts{day + ' ' + isolated(QLocale().toString(backup.made.time(), QLocale::ShortFormat))};
    if (const auto contents = storage::contentsOf(folder, backup.path))
        parts << BackupJobs::tr("%Ln player(s)", nullptr, contents->players)
              << BackupJobs::tr("%Ln result(s)", nullptr, contents->results);
    else
        parts << BackupJobs::tr("cannot be read");
    return parts.join(", ") + " (" +
           (backup.reason ? reasons[*backup.reason] : QFileInfo(backup.path).fileName()) + ')';
}

} // namespace

void BackupJobs::list(const std::function<void(const std::vector<Listed> &)> &done)
{
    m_check.start(
        [folder = m_session.folder()](const Progress &progress) {
            std::vector<Listed> listed;
            for (const storage::Backup &backup : storage::listBackups(folder)) {
                if (progress(0, 1))
                    listed.push_back({backup.path, describe(folder, backup)});
            }
            return listed;
        },
        done);
}

void BackupJobs::backUp(const QString &path, const Done &done)
{
    m_backup.start([folder = m_session.folder(),
                    path](const Progress &progress) { return storage::backUpTo(folder, path, progress); },
                   [this, done](const Result<> &saved) { done(m_session.reportingDamage(saved)); });
}

void BackupJobs::check(const QString &path, const Done &done)
{
    m_check.start(
        [folder = m_session.folder(), path](const Progress &progress) {
            const auto checked = storage::Snapshot::ofOutside(path, folder.schema(), progress);
            return checked ? Result<>() : checked.error();
        },
        done);
}

} // namespace parlour
