#include "games/fishing/ui/journal.h"

#include "base/text_format.h"
#include "games/fishing/model/angler_text.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/ui/fishing_art.h"
#include "kit/collection_dialog.h"

namespace parlour {

void Journal::open(const FishingModel &model, QWidget *parent)
{
    using enum CollectionDialog::Look;
    const auto &player = model.session().currentPlayer();
    const JournalEntries journal = model.journal();
    const WeightRecords records = model.weightRecords();
    const QString summary = player ? tr("%1 has caught %2 of %3 species.")
                                         .arg(isolated(player->name), formatNumber(speciesIn(journal)),
                                              formatNumber(static_cast<int>(fishing::lastSpecies)))
                                   : tr("Choose a fisher to start a journal.");
    auto *dialog = new CollectionDialog(tr("Journal"), summary, parent);
    for (const fishing::Water water : fishing::allWaters) {
        std::vector<CollectionDialog::Item> items;
        for (const fishing::Catch &line : catchTable(water).subspan(1)) {
            const JournalEntry &entry = journal[line.species];
            QString status =
                entry.count == 0
                    ? tr("Not caught yet")
                    : tr("Caught %Ln time(s), first on %1", nullptr, static_cast<int>(entry.count))
                          .arg(QLocale().toString(entry.first.date(), QLocale::ShortFormat));
            if (entry.heaviest > 0)
                status += '\n' + tr("Your heaviest: %1").arg(AnglerText::weight(entry.heaviest));
            QString facts = FishingText::points(line.points) + " · " + FishingText::percent(line.percent);
            if (const auto &[holder, grams] = records[line.species]; grams > 0)
                facts += '\n' + tr("Record: %1, by %2").arg(AnglerText::weight(grams), isolated(holder));
            items.push_back({art::picture(line.species), entry.count > 0 ? Owned : Silhouette,
                             FishingText::name(line.species), facts, status});
        }
        dialog->addSection(FishingText::name(water), items);
    }
    dialog->open();
}

} // namespace parlour
