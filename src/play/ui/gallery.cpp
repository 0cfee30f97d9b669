#include "play/ui/gallery.h"

#include "base/text_format.h"
#include "kit/card.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "play/model/session.h"
#include "ui_achievement_card.h"
#include "ui_gallery.h"

#include <QGridLayout>

namespace parlour {

namespace {

QWidget *cardFor(const AchievementState &state, bool isGentle)
{
    const auto &[achievement, progress, earnedAt] = state;
    auto *card = new Card;
    Ui::AchievementCard ui{};
    ui.setupUi(card);
    ui.picture->setArt(achievement->badge(), earnedAt ? QColor() : withAlpha(theme().card, 0.72));
    ui.title->setFont(scaledFont(1.05, QFont::Bold));
    ui.title->setText(achievement->title(isGentle));
    ui.description->setText(achievement->description());
    ui.progress->setVisible(!earnedAt && achievement->goal > 1);
    ui.progress->setMaximum(achievement->goal);
    ui.progress->setValue(progress);
    if (earnedAt) {
        ui.status->setForegroundRole(QPalette::Link);
        ui.status->setText(Gallery::tr("Earned on %1").arg(formatDate(earnedAt->date())));
    } else if (achievement->goal > 1) {
        ui.status->setText(Gallery::tr("Best so far: %1 of %2")
                               .arg(formatNumber(progress), formatNumber(achievement->goal)));
    } else {
        ui.status->setText(Gallery::tr("Not earned yet"));
    }
    return card;
}

} // namespace

Gallery::Gallery(Session &session, bool isGentle, QWidget *parent) : QDialog(parent)
{
    constexpr int columns = 3;
    Ui::Gallery ui{};
    ui.setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    int earned = 0;
    int all = 0;
    for (const auto &[name, achievements] : session.games().achievements()) {
        auto *title = new Subheading;
        title->setText(name);
        ui.sections->addWidget(title);
        auto *grid = new QGridLayout;
        ui.sections->addLayout(grid);
        ui.sections->addSpacing(8);
        for (int index = 0; const AchievementState &state : session.achievements(achievements)) {
            grid->setColumnStretch(index % columns, 1);
            grid->addWidget(cardFor(state, isGentle), index / columns, index % columns);
            earned += state.earnedAt ? 1 : 0;
            ++all;
            ++index;
        }
    }
    const auto &player = session.currentPlayer();
    ui.summary->setText(player ? tr("%1 has earned %2 of %3.")
                                     .arg(isolated(player->name), formatNumber(earned), formatNumber(all))
                               : tr("Choose a player to start earning these."));
}

} // namespace parlour
