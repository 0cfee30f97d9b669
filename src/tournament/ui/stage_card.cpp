#include "tournament/ui/stage_card.h"

#include "kit/plain_text.h"
#include "kit/theme.h"
#include "ui_stage_card.h"

namespace parlour {

using namespace tournament;

StageCard::StageCard(const StageGame &game, QWidget *parent)
    : Card(parent), m_ui(std::make_unique<Ui::StageCard>()), m_game(game), m_isWanted(game.isUsual)
{
    m_ui->setupUi(this);
    setToolTip(plainToolTip(game.explanation));
    m_ui->picture->setArt(game.picture);
    m_ui->box->setText(game.title);
    m_ui->box->setFont(scaledFont(1, QFont::Bold));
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
    connect(m_ui->box, &QCheckBox::clicked, this, [this](bool isOn) { m_isWanted = isOn; });
    setPace(Pace::InTurn);
}

StageCard::~StageCard() = default;

void StageCard::setPace(Pace pace)
{
    const QSignalBlocker blocker(this);
    setHidden(pace == Pace::Together && !m_game.together);
    m_pace = isHidden() ? Pace::InTurn : pace;
    m_ui->box->setChecked(m_isWanted);
    m_ui->length->clear();
    for (const int rounds : TournamentPlan::lengths(m_game, m_pace))
        m_ui->length->addItem(tr("%Ln round(s)", nullptr, rounds), rounds);
    if (m_ui->length->count() == 0)
        m_ui->length->addItems({tr("Knockout"), tr("Round robin")});
    m_ui->length->setCurrentIndex(
        std::max(0, m_ui->length->findData(TournamentPlan::usual(m_game, m_pace).rounds)));
}

std::optional<Stage> StageCard::stage() const
{
    return m_ui->box->isChecked() ? wantedStage() : std::nullopt;
}

std::optional<Stage> StageCard::wantedStage() const
{
    if (isHidden() || !(m_isWanted || m_ui->box->isChecked()))
        return std::nullopt;
    Stage stage = TournamentPlan::usual(m_game, m_pace);
    stage.rounds = m_ui->length->currentData().toInt();
    if (stage.format == Format::Knockout && m_ui->length->currentIndex() == 1)
        stage.format = Format::RoundRobin;
    stage.level = std::max(0, m_ui->level->currentIndex());
    return stage;
}

void StageCard::propose(const std::vector<Stage> &stages)
{
    const QSignalBlocker blocker(this);
    const auto own = std::ranges::find(stages, std::string(m_game.key), &Stage::key);
    m_ui->box->setChecked(own != stages.end());
    if (own != stages.end() && own->rounds > 0)
        m_ui->length->setCurrentIndex(m_ui->length->findData(own->rounds));
}

/// The picture gets the space that the choices leave.
void StageCard::resizeEvent(QResizeEvent * /*event*/)
{
    const int spare = width() - 19 * fontMetrics().height();
    m_ui->picture->setFixedWidth(std::clamp(spare, 0, std::min(height(), width() / 4)));
}

} // namespace parlour
