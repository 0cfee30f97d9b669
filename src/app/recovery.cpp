#include "app/recovery.h"

#include "app/console.h"
#include "app/ui/recovery_dialog.h"
#include "db/backups.h"

#include <QDir>

namespace parlour {

void Recovery::offer(const Error &error)
{
    printError(error.message);
    m_job.start(
        [folder = m_folder, isDamaged = error.kind == Error::Kind::Damaged](const Progress &) {
            return isDamaged ? newestGoodBackup(folder) : std::nullopt;
        },
        [this, error](const std::optional<storage::Backup> &backup) {
            auto *dialog = new RecoveryDialog(error, backup ? std::optional(backup->made) : std::nullopt,
                                              QFile::exists(m_folder.databasePath()));
            connect(dialog, &RecoveryDialog::chosen, this, [this, backup](RecoveryDialog::Choice choice) {
                switch (choice) {
                case RecoveryDialog::Choice::Quit: return emit abandoned();
                case RecoveryDialog::Choice::TryAgain: return emit finished(Banner::Tone::Hint, {});
                case RecoveryDialog::Choice::RestoreBackup: return restore(backup->path);
                case RecoveryDialog::Choice::StartAfresh: return startAfresh();
                }
            });
            dialog->show();
        });
}

void Recovery::restore(const QString &backupPath)
{
    m_job.start(
        [folder = m_folder, backupPath](const Progress &) { return storage::restore(folder, backupPath); },
        [this](const Result<QString> &kept) {
            if (kept)
                emit restored();
            if (kept && kept->isEmpty())
                emit finished(Banner::Tone::Success, tr("The backup is restored."));
            else if (kept)
                emit finished(Banner::Tone::Success,
                              tr("The backup is restored. What was here before is kept in %1.")
                                  .arg(QDir::toNativeSeparators(*kept)));
            else
                emit finished(Banner::Tone::Problem,
                              tr("The backup was not restored.") + ' ' + kept.error().message);
        });
}

void Recovery::startAfresh()
{
    const auto kept = m_folder.setAside();
    if (!kept)
        return offer(kept.error());
    const QString text =
        kept->isEmpty()
            ? tr("This is a fresh start.")
            : tr("This is a fresh start. The old file is kept as %1.").arg(QDir::toNativeSeparators(*kept));
    if (const auto made = m_folder.prepare(); !made)
        return offer({text + "\n\n" + made.error().message, made.error().kind});
    emit finished(Banner::Tone::Hint, text);
}

} // namespace parlour
