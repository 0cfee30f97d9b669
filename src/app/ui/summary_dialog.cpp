#include "app/ui/summary_dialog.h"

#include "ui_summary_card.h"
#include "ui_summary_dialog.h"

namespace parlour {

SummaryDialog::SummaryDialog(const Context &context, QWidget *parent) : QDialog(parent)
{
    Ui::SummaryDialog ui;
    ui.setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    ui.trophy->setArt("trophy");
    for (const Game &game : context.session.games().all()) {
        const GameSummary summary =
            game.summary ? game.summary(context.session, context.preferences.isGentle()) : GameSummary();
        if (summary.html.isEmpty())
            continue;
        auto *card = new Card;
        Ui::SummaryCard cardUi{};
        cardUi.setupUi(card);
        cardUi.title->setText(summary.accessibleName);
        cardUi.text->setAccessibleName(summary.accessibleName);
        cardUi.text->setHtml(summary.html);
        ui.cards->addWidget(card, summary.stretch);
    }
    ui.quitButton->setFocus();
    connect(ui.again, &QCheckBox::toggled, &context.preferences, &Preferences::setSummaryOnQuit);
}

} // namespace parlour
