#include "app/ui/recovery_dialog.h"

#include "base/text_format.h"

#include <QPushButton>

namespace parlour {

RecoveryDialog::RecoveryDialog(const Error &error, const std::optional<QDateTime> &backupTime,
                               bool fileExists)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setIcon(Warning);
    setWindowTitle(tr("The scores cannot be opened"));
    setTextFormat(Qt::PlainText);

    QHash<const QAbstractButton *, Choice> choices;
    const auto offer = [&](const QString &label, Choice choice) {
        QPushButton *button = addButton(label, AcceptRole);
        choices.insert(button, choice);
        if (choices.size() == 1)
            setDefaultButton(button);
    };
    QStringList paragraphs{error.message};
    if (error.kind == Error::Kind::Damaged) {
        paragraphs.append(backupTime
                              ? tr("The newest good backup was made on %1.")
                                    .arg(isolated(QLocale().toString(*backupTime, QLocale::ShortFormat)))
                              : tr("No good backup was found."));
        if (fileExists)
            paragraphs.append(tr("If you go on, the file is kept under another name. Nothing is deleted."));
        if (backupTime)
            offer(tr("Restore the backup"), Choice::RestoreBackup);
        offer(tr("Start afresh"), Choice::StartAfresh);
    } else if (error.kind != Error::Kind::TooNew) {
        offer(tr("Try again"), Choice::TryAgain);
    }
    setEscapeButton(addButton(tr("Quit"), RejectRole));
    setText(paragraphs.join("\n\n"));
    connect(this, &QDialog::finished, this,
            [this, choices] { emit chosen(choices.value(clickedButton(), Choice::Quit)); });
}

} // namespace parlour
