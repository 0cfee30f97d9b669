#include "play/ui/gallery.h"

#include "base/text_format.h"
#include "kit/collection_dialog.h"
#include "play/model/session.h"

namespace parlour {
namespace {

CollectionDialog::Item itemFor(const AchievementState &state, bool isGentle)
{
    const Achievement &achievement = *state.achievement;
    using enum CollectionDialog::Look;
    CollectionDialog::Item item{achievement.badge(), state.earnedAt ? Owned : Faded,
                                achievement.title(isGentle), achievement.description()};
    if (const int goal = achievement.goal; state.earnedAt) {
        item.status =
            Gallery::tr("Earned on %1").arg(QLocale().toString(state.earnedAt->date(), QLocale::ShortFormat));
    } else if (goal > 1) {
        item.status =
            Gallery::tr("Best so far: %1 of %2").arg(formatNumber(state.progress), formatNumber(goal));
        item.progress = static_cast<double>(state.progress) / goal;
    } else {
        item.status = Gallery::tr("Not earned yet");
    }
    return item;
}

} // namespace

void Gallery::open(Session &session, bool isGentle, QWidget *parent)
{
    const auto &player = session.currentPlayer();
    std::vector<std::pair<QString, std::vector<CollectionDialog::Item>>> sections;
    int earned = 0;
    int all = 0;
    const auto add = [&](const QString &title, const std::vector<const Achievement *> &achievements) {
        std::vector<CollectionDialog::Item> items;
        for (const AchievementState &state : session.achievements(achievements)) {
            items.push_back(itemFor(state, isGentle));
            earned += state.earnedAt ? 1 : 0;
            ++all;
        }
        if (!items.empty())
            sections.emplace_back(title, items);
    };
    for (const Game &game : session.games().all())
        add(game.title, game.achievements);
    for (const Feature &feature : session.games().features())
        add(feature.title(), feature.achievements);
    const QString summary = player ? tr("%1 has earned %2 of %3.")
                                         .arg(isolated(player->name), formatNumber(earned), formatNumber(all))
                                   : tr("Choose a player to start earning these.");
    auto *dialog = new CollectionDialog(tr("Achievements"), summary, parent);
    for (const auto &[title, items] : sections)
        dialog->addSection(title, items);
    dialog->open();
}

} // namespace parlour
