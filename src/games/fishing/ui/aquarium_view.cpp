#include "games/fishing/ui/aquarium_view.h"

#include "base/text_format.h"
#include "games/fishing/model/angler_text.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/ui/fishing_art.h"
#include "kit/announce.h"
#include "kit/art.h"
#include "kit/speaker.h"
#include "kit/theme.h"
#include "play/board.h"
#include "ui_aquarium_view.h"

namespace parlour {

AquariumView::AquariumView(const Context &context)
    : m_ui(std::make_unique<Ui::AquariumView>()), m_model(context.session.host().match<FishingModel>())
{
    m_ui->setupUi(this);
    const auto follow = [this](Speed speed) { m_ui->tank->setStill(speed == Speed::Instant); };
    follow(context.preferences.speed());
    connect(&context.preferences, &Preferences::speedChanged, this, follow);
    // The journal has every species but Nothing, in order.
    connect(m_ui->tank, &AquariumScene::pointedAt, this, [this](fishing::Species species) {
        m_ui->journal->setCurrentRow(static_cast<int>(species) - 1);
    });
    connect(m_ui->journal, &QListWidget::currentRowChanged, this,
            [this](int row) { m_ui->tank->mark(static_cast<fishing::Species>(row + 1)); });
    connect(m_ui->feedButton, &QPushButton::clicked, this, [this] {
        if (m_ui->tank->tank().specimens().empty()) {
            emit fishingWanted();
            return;
        }
        m_ui->tank->feed();
        playSound(*this, Sound::Drip);
        announce(this, tr("Flakes drift down through the water."));
    });
}

AquariumView::~AquariumView() = default;

QAbstractButton *AquariumView::primaryButton() const
{
    return m_ui->feedButton;
}

void AquariumView::reload()
{
    const JournalEntries journal = m_model.journal();
    m_ui->tank->setJournal(*m_model.session().currentPlayer(), journal);
    m_ui->feedButton->setText(speciesIn(journal) == 0 ? tr("Go fishing") : tr("Feed the fish"));
    const int missing = AquariumScene::speciesToNextOrnament(speciesIn(journal));
    m_ui->goal->setText(missing > 0 ? tr("Find %n more species to earn an ornament.", nullptr, missing)
                                    : tr("You have found every species!"));

    const WeightRecords records = m_model.weightRecords();
    m_ui->journal->clear();
    for (const fishing::Species species : fishing::everySpecies()) {
        const auto water =
            *std::ranges::find_if(fishing::allWaters, [&](auto each) { return findCatch(each, species); });
        const auto &[count, firstAt, heaviest] = journal[species];
        QStringList lines{FishingText::name(species) + " · " + FishingText::name(water),
                          FishingText::points(findCatch(water, species)->points)};
        lines += count == 0 ? tr("Not caught yet")
                            : tr("Caught %Ln time(s), first on %1", nullptr, pluralCount(count))
                                  .arg(formatDate(QDateTime::fromSecsSinceEpoch(firstAt).date()));
        if (heaviest > 0)
            lines += tr("Your heaviest: %1").arg(AnglerText::weight(heaviest));
        if (const auto &[holder, grams] = records[species]; grams > 0)
            lines += tr("Record: %1, by %2").arg(AnglerText::weight(grams), isolated(holder));
        const QColor shade = count > 0 ? QColor() : theme().outline;
        new QListWidgetItem(art::pictureIcon(art::picture(species), shade), lines.join('\n'), m_ui->journal);
    }
}

void AquariumView::resizeEvent(QResizeEvent * /*event*/)
{
    m_ui->journal->setIconSize({zoomed(54), zoomed(38)});
}

} // namespace parlour
