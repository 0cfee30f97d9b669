#include "kit/dialogs.h"

#include "base/text_format.h"
#include "kit/art.h"
#include "kit/plain_text.h"
#include "kit/theme.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace parlour {
namespace {

struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

QMessageBox *messageBox(QWidget *parent, QMessageBox::Icon icon, const QString &headline,
                        const QString &detail)
{
    auto *box = new QMessageBox(icon, QGuiApplication::applicationDisplayName(), {}, {}, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::RichText);
    box->setText("<p><b>" + headline.toHtmlEscaped() + "</b></p><p>" +
                 detail.toHtmlEscaped().replace('\n', "<br>") + "</p>");
    return box;
}

QFileDialog *fileDialog(QWidget *parent, const FileRequest &request,
                        const std::function<void(const QString &)> &onChosen)
{
    auto *dialog = new QFileDialog(parent, request.title, {}, request.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(zoomed(760), zoomed(420));
    dialog->setOption(QFileDialog::ReadOnly); // Qt's own dialog would offer to delete the database's files.
    static QString lastFolder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    dialog->setDirectory(QFileInfo::exists(lastFolder) ? lastFolder : QDir::homePath());
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [](const QString &path) { lastFolder = QFileInfo(path).path(); });
    // Queued, so that this dialog has closed before another opens.
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen, Qt::QueuedConnection);
    return dialog;
}

} // namespace

void confirm(QWidget *parent, const Confirmation &confirmation, const std::function<void()> &onConfirmed,
             const std::function<void()> &onOther)
{
    QMessageBox *box =
        messageBox(parent, QMessageBox::Warning, confirmation.question, confirmation.consequence);
    const QPushButton *goOn =
        box->addButton(withoutMnemonic(confirmation.verb), QMessageBox::DestructiveRole);
    if (!confirmation.otherVerb.isEmpty()) // Queued, so that this dialog has closed before another opens.
        QObject::connect(box->addButton(confirmation.otherVerb, QMessageBox::ActionRole),
                         &QPushButton::clicked, parent, onOther, Qt::QueuedConnection);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    QObject::connect(box, &QDialog::finished, parent, [=] {
        if (box->clickedButton() == goOn)
            onConfirmed();
    });
    box->open();
}

void inform(QWidget *parent, const QString &headline, const QString &detail, const QString &picture)
{
    QMessageBox *box = messageBox(parent, QMessageBox::Information, headline, detail);
    box->setIconPixmap(art::pixmap(picture, {zoomed(80), zoomed(80)}, box->devicePixelRatio()));
    box->open();
}

void askFileToOpen(QWidget *parent, const FileRequest &request,
                   const std::function<void(const QString &)> &onChosen)
{
    QFileDialog *dialog = fileDialog(parent, request, onChosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askFilesToOpen(QWidget *parent, const FileRequest &request,
                    const std::function<void(const QStringList &)> &onChosen)
{
    QFileDialog *dialog = fileDialog(parent, request, [](const QString &) {});
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, onChosen, Qt::QueuedConnection);
    dialog->open();
}

void askForFolder(QWidget *parent, const QString &title, const std::function<void(const QString &)> &onChosen)
{
    QFileDialog *dialog = fileDialog(parent, {title}, onChosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void askFileToSave(QWidget *parent, const FileRequest &request,
                   const std::function<void(const QString &)> &onChosen)
{
    // Not setDefaultSuffix(): a native dialog confirms the name as typed, and Qt adds the suffix afterwards.
    QFileDialog *dialog = fileDialog(parent, request, [=](const QString &typed) {
        if (QFileInfo(typed).fileName().contains('.'))
            return onChosen(typed);
        const QFileInfo file(typed + '.' + QFileInfo(request.suggested).suffix());
        const auto save = [=] { onChosen(file.filePath()); };
        if (!file.exists())
            return save();
        confirm(parent,
                {Dialogs::tr("Replace %1?").arg(isolated(file.fileName())),
                 Dialogs::tr("A file of that name is already in this folder. What it holds will be lost."),
                 Dialogs::tr("Replace")},
                save);
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(QString(request.suggested).replace('/', '-').replace('\\', '-'));
    dialog->open();
}

} // namespace parlour
