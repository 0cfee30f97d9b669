#include "app/ui/backup_tasks.h"

#include "app/ui/restore_dialog.h"
#include "kit/banner.h"
#include "kit/dialogs.h"

#include <QDir>

namespace parlour {
namespace {

QString backupFilter()
{
    return BackupTasks::tr("Parlour backups (*.db);;All files (*)");
}

} // namespace

void BackupTasks::askToBackUp()
{
    // Several computers save to one stick. The time tells apart those that were cloned with one name.
    const QString name = QString("parlour-%1-%2.db")
                             .arg(QSysInfo::machineHostName().section('.', 0, 0),
                                  QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmm"));
    askFileToSave(m_banner.window(), {tr("Back up"), backupFilter(), name},
                  [this](const QString &path) { backUp(path); });
}

void BackupTasks::askToRestore()
{
    auto *dialog = new RestoreDialog(m_session, m_banner.window());
    connect(dialog, &RestoreDialog::chosen, this, &BackupTasks::check);
    connect(dialog, &RestoreDialog::fileWanted, this, [this] {
        askFileToOpen(m_banner.window(), {tr("Restore a backup"), backupFilter()},
                      [this](const QString &path) { check(path, QFileInfo(path).fileName()); });
    });
    dialog->open();
}

void BackupTasks::backUp(const QString &path)
{
    m_banner.say(Banner::Tone::Hint, tr("Backing up…"));
    m_jobs.backUp(path, [this, path](const Result<> &saved) {
        if (m_banner.report(saved))
            m_banner.say(Banner::Tone::Success,
                         tr("The backup is in %1.").arg(QDir::toNativeSeparators(path)));
    });
}

void BackupTasks::check(const QString &path, const QString &name)
{
    m_banner.say(Banner::Tone::Hint, tr("Checking the backup…"));
    m_jobs.check(path, [this, path, name](const Result<> &valid) {
        if (!m_banner.report(valid))
            return;
        confirm(
            m_banner.window(),
            {tr("Restore %1?").arg(name),
             tr("All players, groups, scores and unfinished games will be replaced by those in this backup. The present ones are backed up first."),
             tr("Restore")},
            [this, path] { emit restoreConfirmed(path); });
    });
}

} // namespace parlour
