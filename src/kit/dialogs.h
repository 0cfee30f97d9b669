#pragma once

#include <QWidget>

#include <functional>

// The standard dialogs. None blocks: each calls back if the user goes on, and then deletes itself.
// Their texts are plain text.

namespace parlour {

struct Confirmation {
    QString question;
    QString consequence; ///< Exactly what will go.
    QString verb;        ///< The label of the button that goes on. Cancel is the default.
    QString otherVerb;   ///< That of a second way on, if there is one.
};

void confirm(QWidget *parent, const Confirmation &confirmation, const std::function<void()> &onConfirmed,
             const std::function<void()> &onOther = {});
/// The picture, by its name in resources/art, stands in for the usual icon.
void inform(QWidget *parent, const QString &headline, const QString &detail, const QString &picture);

struct FileRequest {
    QString title;
    QString filter;    ///< As QFileDialog takes it.
    QString suggested; ///< A file name to save as; its suffix is the default.
};

void askFileToOpen(QWidget *parent, const FileRequest &request,
                   const std::function<void(const QString &)> &onChosen);
void askFilesToOpen(QWidget *parent, const FileRequest &request,
                    const std::function<void(const QStringList &)> &onChosen);
void askForFolder(QWidget *parent, const QString &title,
                  const std::function<void(const QString &)> &onChosen);
void askFileToSave(QWidget *parent, const FileRequest &request,
                   const std::function<void(const QString &)> &onChosen);

} // namespace parlour
