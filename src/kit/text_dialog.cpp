#include "kit/text_dialog.h"

#include "ui_text_dialog.h"

namespace parlour {

void askForText(QWidget *parent, const TextRequest &request,
                const std::function<Result<>(const QString &)> &use, const std::function<void()> &afterwards)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::TextDialog ui{};
    ui.setupUi(dialog);
    dialog->setWindowTitle(request.title);
    ui.title->setText(request.title);
    ui.explanation->setText(request.explanation);
    ui.buttons->button(QDialogButtonBox::Ok)->setText(request.verb);
    const bool isAskedTwice = request.echo == TextRequest::Echo::HiddenTwice;
    ui.again->setVisible(isAskedTwice);
    ui.text->setAccessibleName(request.field);
    ui.text->setPlaceholderText(request.field);
    ui.text->setEchoMode(request.echo == TextRequest::Echo::Shown ? QLineEdit::Normal : QLineEdit::Password);
    QObject::connect(ui.buttons, &QDialogButtonBox::accepted, dialog, [=] {
        const bool differ = isAskedTwice && ui.text->text() != ui.again->text();
        if (ui.banner->report(differ ? Error{QCoreApplication::translate(
                                           "TextDialog", "The two differ. Type the same in both.")}
                                     : use(ui.text->text())))
            return dialog->accept();
        ui.text->setFocus();
        ui.text->selectAll();
    });
    // Queued, so that this dialog has closed before another opens.
    QObject::connect(dialog, &QDialog::accepted, parent, afterwards, Qt::QueuedConnection);
    dialog->open();
}

} // namespace parlour
