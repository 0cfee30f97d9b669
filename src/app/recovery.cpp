#include "app/recovery.h"

#include "app/console.h"
#include "base/text_format.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace parlour {

void Recovery::offer(const Error &error)
{
    printError(error.message);
    m_job.start([folder = m_folder, isDamaged = error.kind == Error::Kind::Damaged](
                    const Progress &) { return isDamaged ? newestGoodBackup(folder) : std::nullopt; },
                [this, error](const std::optional<storage::Backup> &backup) { ask(error, backup); });
}

void Recovery::ask(const Error &error, const std::optional<storage::Backup> &backup)
{
    auto *box = new QMessageBox(QMessageBox::Warning, tr("The scores cannot be opened"), {});
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QHash<const QAbstractButton *, std::function<void()>> steps;
    const auto add = [&](const QString &label, const std::function<void()> &step) {
        QPushButton *button = box->addButton(label, QMessageBox::AcceptRole);
        steps.insert(button, step);
        if (steps.size() == 1)
            box->setDefaultButton(button);
    };
    QStringList paragraphs{error.message};
    if (error.kind == Error::Kind::Damaged) {
        paragraphs += backup ? tr("The newest good backup was made on %1.")
                                   .arg(isolated(QLocale().toString(backup->made, QLocale::ShortFormat)))
                             : tr("No good backup was found.");
        if (QFile::exists(m_folder.databasePath()))
            paragraphs += tr("If you go on, the file is kept under another name. Nothing is deleted.");
        if (backup)
            add(tr("Restore the backup"), [this, path = backup->path] { restore(path); });
        add(tr("Start afresh"), [this] { startAfresh(); });
    } else if (error.kind != Error::Kind::TooNew) {
        add(tr("Try again"), [this] { emit finished(Banner::Tone::Hint, {}); });
    }
    box->setEscapeButton(box->addButton(tr("Quit"), QMessageBox::RejectRole));
    box->setText(paragraphs.join("\n\n"));
    connect(box, &QDialog::finished, this,
            [this, box, steps] { steps.value(box->clickedButton(), [this] { emit abandoned(); })(); });
    box->show();
}

void Recovery::restore(const QString &backupPath)
{
    m_job.start(
        [folder = m_folder, backupPath](const Progress &) { return storage::restore(folder, backupPath); },
        [this](const Result<QString> &kept) {
            if (!kept)
                return emit finished(Banner::Tone::Problem,
                                     tr("The backup was not restored.") + ' ' + kept.error().message);
            emit restored();
            emit finished(Banner::Tone::Success,
                          kept->isEmpty() ? tr("The backup is restored.")
                                          : tr("The backup is restored. What was here before is kept in %1.")
                                                .arg(QDir::toNativeSeparators(*kept)));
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
