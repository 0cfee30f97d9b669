#include "app/ui/backup_tasks.h"

#include "kit/banner.h"
#include "kit/dialogs.h"
#include "ui_restore_dialog.h"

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
    const QPointer dialog = new QDialog(m_banner.window());
    Ui::RestoreDialog ui{};
    ui.setupUi(dialog);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    m_jobs.list([this, ui, dialog](const std::vector<BackupJobs::Listed> &backups) {
        if (!dialog)
            return;
        for (const BackupJobs::Listed &backup : backups)
            ui.backups->addItem(backup.description);
        ui.backups->setCurrentRow(0);
        ui.restoreButton->setEnabled(!backups.empty());
        if (backups.empty())
            ui.explanation->setText(tr("There is no automatic backup yet."));
        connect(ui.backups, &QListWidget::doubleClicked, ui.restoreButton, &QPushButton::click);
        connect(ui.restoreButton, &QPushButton::clicked, this, [this, ui, dialog, backups] {
            const BackupJobs::Listed &backup = backups.at(ui.backups->currentRow());
            dialog->accept();
            check(backup.path, backup.description);
        });
    });
    connect(ui.fileButton, &QPushButton::clicked, this, [this, dialog] {
        dialog->accept();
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
