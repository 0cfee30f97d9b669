#include "games/fishing/ui/aquarium_view.h"

#include "base/text_format.h"
#include "kit/announce.h"
#include "kit/speaker.h"
#include "ui_aquarium_view.h"

namespace parlour {

AquariumView::AquariumView(const Context &context)
    : m_ui(std::make_unique<Ui::AquariumView>()), m_model(context.session.host().match<FishingModel>())
{
    m_ui->setupUi(this);
    const auto follow = [this](Speed speed) { m_ui->tank->setStill(speed == Speed::Instant); };
    follow(context.preferences.speed());
    connect(&context.preferences, &Preferences::speedChanged, this, follow);
    connect(m_ui->feedButton, &QPushButton::clicked, this, [this] {
        if (m_species == 0) {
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
    m_species = speciesIn(journal);
    m_ui->tank->setJournal(journal);
    m_ui->feedButton->setText(m_species == 0 ? tr("Go fishing") : tr("Feed the fish"));
}

QString AquariumView::caption() const
{
    return tr("%1 of %2 species").arg(formatNumber(m_species), formatNumber(fishing::everySpecies().size()));
}

} // namespace parlour
