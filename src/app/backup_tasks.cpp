#include "app/backup_tasks.h"

#include "base/rules/enum_array.h"
#include "base/text_format.h"
#include "db/backups.h"
#include "kit/banner.h"
#include "kit/dialogs.h"
#include "ui_restore_dialog.h"

#include <QDir>
#include <QPointer>

namespace parlour {
namespace {

QString backupFilter()
{
    return BackupTasks::tr("Parlour backups (*.db);;All files (*)");
}

/// When and why it was made, and what it holds.
QString describeBackup(const storage::DataFolder &folder, const storage::Backup &backup)
{
    const EnumArray<storage::BackupReason::Merging, QString> reasons{
        {BackupTasks::tr("daily"), BackupTasks::tr("before an upgrade"), BackupTasks::tr("before a restore"),
         BackupTasks::tr("before a reset or deletion"), BackupTasks::tr("before a join"),
         BackupTasks::tr("before adding scores")}};
    const qint64 daysAgo = backup.made.date().daysTo(QDate::currentDate());
    const QString day = daysAgo == 0   ? BackupTasks::tr("Today")
                        : daysAgo == 1 ? BackupTasks::tr("Yesterday")
                                       : formatDate(backup.made.date());
    QStringList parts{day + ' ' + isolated(QLocale().toString(backup.made.time(), QLocale::ShortFormat))};
    if (const auto contents = storage::contentsOf(folder, backup.path))
        parts << BackupTasks::tr("%Ln player(s)", nullptr, contents->players)
              << BackupTasks::tr("%Ln result(s)", nullptr, contents->results);
    else
        parts << BackupTasks::tr("cannot be read");
    return parts.join(", ") + " (" +
           (backup.reason ? reasons[*backup.reason] : QFileInfo(backup.path).fileName()) + ')';
}

struct ListedBackup {
    QString path;
    QString description;
};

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
    const auto list = [folder = m_session.folder()](const Progress &progress) {
        std::vector<ListedBackup> backups;
        for (const storage::Backup &backup : storage::listBackups(folder)) {
            if (progress(0, 1))
                backups.push_back({backup.path, describeBackup(folder, backup)});
        }
        return backups;
    };
    m_reading.start(list, [this, ui, dialog](const std::vector<ListedBackup> &backups) {
        if (!dialog)
            return;
        for (const ListedBackup &backup : backups)
            ui.backups->addItem(backup.description);
        ui.backups->setCurrentRow(0);
        ui.restoreButton->setEnabled(!backups.empty());
        if (backups.empty())
            ui.explanation->setText(tr("There is no automatic backup yet."));
        connect(ui.backups, &QListWidget::doubleClicked, ui.restoreButton, &QPushButton::click);
        connect(ui.restoreButton, &QPushButton::clicked, this, [this, ui, dialog, backups] {
            const ListedBackup &backup = backups.at(ui.backups->currentRow());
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
    const auto save = [folder = m_session.folder(), path](const Progress &progress) {
        return storage::backUpTo(folder, path, progress);
    };
    m_saving.start(save, [this, path](const Result<> &saved) {
        if (m_banner.report(m_session.reportingDamage(saved)))
            m_banner.say(Banner::Tone::Success,
                         tr("The backup is in %1.").arg(QDir::toNativeSeparators(path)));
    });
}

void BackupTasks::check(const QString &path, const QString &name)
{
    m_banner.say(Banner::Tone::Hint, tr("Checking the backup…"));
    const auto read = [schema = m_session.folder().schema(), path](const Progress &progress) {
        const auto checked = storage::Snapshot::ofOutside(path, schema, progress);
        return checked ? Result<>() : checked.error();
    };
    m_reading.start(read, [this, path, name](const Result<> &valid) {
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
