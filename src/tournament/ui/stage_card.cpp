#include "tournament/ui/stage_card.h"

#include "kit/theme.h"
#include "ui_stage_card.h"

namespace parlour {

StageCard::StageCard(const StageGame &game, QWidget *parent)
    : Card(parent), m_ui(std::make_unique<Ui::StageCard>()), m_game(game)
{
    m_ui->setupUi(this);
    m_ui->picture->setArt(game.picture);
    m_ui->box->setText(game.title);
    m_ui->box->setFont(scaledFont(1.25, QFont::Bold));
    m_ui->blurb->setText(game.blurb);
    m_ui->blurb->setForegroundRole(QPalette::PlaceholderText);
    if (game.shape == StageGame::Shape::Duels)
        m_ui->length->addItems({tr("Knockout"), tr("Round robin")});
    for (const int rounds : game.lengths) {
        m_ui->length->addItem(tr("%Ln round(s)", nullptr, rounds));
        if (rounds == game.usualLength)
            m_ui->length->setCurrentIndex(m_ui->length->count() - 1);
    }
    m_ui->length->setAccessibleName(tr("%1: length").arg(game.title));
    m_ui->level->addItems(game.levels);
    m_ui->level->setAccessibleName(tr("%1: level").arg(game.title));
    m_ui->level->setHidden(game.levels.isEmpty());
    for (QComboBox *choice : {m_ui->length, m_ui->level}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &StageCard::edited);
        connect(m_ui->box, &QCheckBox::toggled, choice, &QWidget::setEnabled);
    }
    connect(m_ui->box, &QCheckBox::toggled, this, [this](bool isOn) {
        m_ui->picture->setArt(m_game.picture, isOn ? QColor() : theme().line);
        emit edited();
    });
}

StageCard::~StageCard() = default;

std::optional<tournament::Stage> StageCard::stage() const
{
    if (!m_ui->box->isChecked())
        return std::nullopt;
    tournament::Stage stage = TournamentPlan::usual(m_game);
    if (m_game.shape == StageGame::Shape::Rounds)
        stage.rounds = m_game.lengths.at(m_ui->length->currentIndex());
    else if (m_ui->length->currentIndex() == 1)
        stage.format = tournament::Format::RoundRobin;
    stage.level = std::max(0, m_ui->level->currentIndex());
    return stage;
}

/// The picture gets the space that the choices leave.
void StageCard::resizeEvent(QResizeEvent * /*event*/)
{
    const int spare = width() - 16 * fontMetrics().height();
    m_ui->picture->setFixedWidth(std::clamp(spare, 0, std::min(height(), width() / 4)));
}

} // namespace parlour
