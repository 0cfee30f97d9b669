#include "app/ui/restore_dialog.h"

#include "ui_restore_dialog.h"

namespace parlour {

RestoreDialog::RestoreDialog(PlayerSession &session, QWidget *parent) : QDialog(parent), m_jobs(session)
{
    Ui::RestoreDialog ui{};
    ui.setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    connect(ui.fileButton, &QPushButton::clicked, this, [this] {
        accept();
        emit fileWanted();
    });
    m_jobs.list([this, ui](const std::vector<BackupJobs::Listed> &backups) {
        for (const BackupJobs::Listed &backup : backups)
            ui.backups->addItem(backup.description);
        ui.backups->setCurrentRow(0);
        ui.restoreButton->setEnabled(!backups.empty());
        if (backups.empty())
            ui.explanation->setText(tr("There is no automatic backup yet."));
        connect(ui.backups, &QListWidget::doubleClicked, ui.restoreButton, &QPushButton::click);
        connect(ui.restoreButton, &QPushButton::clicked, this, [this, ui, backups] {
            const BackupJobs::Listed &backup = backups.at(ui.backups->currentRow());
            accept();
            emit chosen(backup.path, backup.description);
        });
    });
}

} // namespace parlour
