#include "tournament/ui/stage_panel.h"

#include "base/text_format.h"
#include "kit/announce.h"
#include "kit/art.h"
#include "kit/bind_keys.h"
#include "kit/dialogs.h"
#include "tournament/model/tournament_text.h"
#include "tournament/ui/bracket_chart.h"
#include "ui_stage_panel.h"

#include <QApplication>

namespace parlour {

using namespace tournament;

StagePanel::StagePanel(const Setting &setting)
    : TournamentPanel(setting), m_ui(std::make_unique<Ui::StagePanel>())
{
    m_ui->setupUi(this);
    m_ui->allButton->setIcon(art::icon("forward"));
    bindKeys(m_ui->allButton, Qt::Key_E);
    bindKeys(m_ui->oddsBox, Qt::Key_O);
    bindKeys(m_ui->finishButton, Qt::CTRL | Qt::Key_E);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &StagePanel::goOnUnprompted);
    connect(m_ui->allButton, &QPushButton::clicked, this,
            [this] { press([this] { return model().playRestOfRound(); }); });
    connect(m_ui->finishButton, &QPushButton::clicked, this, &StagePanel::askToFinish);
    connect(m_ui->oddsBox, &QCheckBox::toggled, this, [this] {
        if (m_isActing || m_isLingering)
            return;
        showTurn();
        announce(this, m_ui->turn->accessibleDescription());
    });
}

StagePanel::~StagePanel()
{
    m_isActing = false; // A scene settles as it is hidden.
}

void StagePanel::makeView()
{
    const StageGame &game = model().game();
    if (std::exchange(m_viewKey, game.key) == game.key)
        return;
    if (m_view) {
        delete &m_view->scene();
        delete m_view;
    }
    m_view = game.makeView();
    Scene &scene = m_view->scene();
    scene.follow(preferences());
    m_ui->sceneSlot->addWidget(&scene);
    m_ui->controlsSlot->addWidget(m_view);
    m_view->primaryButton()->installEventFilter(this);
    m_ui->allButton->setText(game.allAtOnce);
    m_ui->allButton->setToolTip(game.allAtOnce + " (E)");
    m_ui->allButton->setVisible(!game.allAtOnce.isEmpty());
    m_ui->oddsBox->setVisible(game.shape == StageGame::Shape::Rounds);
    QWidget *before = m_ui->sheet;
    for (QWidget *control : m_view->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (control->focusPolicy() != Qt::NoFocus)
            setTabOrder(std::exchange(before, control), control);
    }
    connect(m_view, &StageView::moved, this,
            [this](StageMove move) { press([&] { return model().move(move); }); });
    connect(&scene, &Scene::settled, this, &StagePanel::catchUp);
}

StagePosition StagePanel::position() const
{
    const Tournament &held = *model().held();
    const Stage &stage = held.state.stage();
    StagePosition position{turnOf(held), stage.round};
    for (int index = 0; stage.format == Format::Rounds && index < std::ssize(stage.scores); ++index) {
        const StageScore &line = stage.scores[index];
        if (index == stage.next)
            position.place = static_cast<int>(position.field.size());
        if (line.hasLeft)
            continue;
        position.field.push_back(seatOf(held, line));
        position.field.back().player.name = TournamentText::name(held, line.entrant);
    }
    return position;
}

void StagePanel::stopActing()
{
    m_pause.stop();
    // A duel's last words stay for those who had no time to read them.
    if (!m_isLingering || preferences().speed() != Speed::Instant)
        m_words.clear();
    m_isActing = m_isLingering = false;
}

void StagePanel::present()
{
    makeView();
    const Stage &stage = model().held()->state.stage();
    const int share = stage.scores.size() > 16 ? 49 : stage.format == Format::Knockout ? 38 : 31;
    m_ui->row->setStretch(0, 100 - share);
    m_ui->row->setStretch(1, share);
    m_view->showPosition(position());
    showTurn();
    if (isVisible())
        announce(this, m_ui->turn->accessibleDescription());
    wait();
}

void StagePanel::showSteps(const std::vector<StageStep> &steps)
{
    m_pause.stop();
    m_isActing = false;
    const bool isDuel = model().game().shape == StageGame::Shape::Duels;
    m_isLingering = model().phase() != Phase::Playing || (isDuel && steps.back().endsTurn);
    m_words = steps.size() == 1 ? steps.back().words : QString();
    m_view->showSteps(steps, m_isLingering ? std::nullopt : std::optional(position()));
    m_isActing = true;
    if (!m_view->scene().isMoving())
        catchUp();
}

void StagePanel::catchUp()
{
    if (!std::exchange(m_isActing, false))
        return;
    if (m_isLingering) {
        announce(this, m_words);
        if (model().game().shape == StageGame::Shape::Rounds)
            m_ui->sheet->showRanking(RankingViewModel::ofStage(*model().held()));
        if (preferences().speed() == Speed::Instant) {
            emit lingered();
            return;
        }
    } else {
        showTurn();
        announce(this, m_words + '\n' + m_ui->turn->accessibleDescription());
        emit caughtUp();
    }
    wait();
}

void StagePanel::showTurn()
{
    const Tournament &held = *model().held();
    const Stage &stage = held.state.stage();
    const StageTurn turn = turnOf(held);
    const int mover = moverOf(model().game(), turn);
    const Player &player = turn.seats[mover].player;
    const EntrantViewModel entrant = EntrantViewModel::of(held, stage.entrantsUp()[mover]);
    OddsText odds = m_view->oddsText(turn);
    if (!m_ui->oddsBox->isChecked())
        odds = {odds.need};
    if (stage.format != Format::Rounds && !m_words.isEmpty())
        odds.need.prepend(m_words + u' ');
    const QString name = isolated(player.name);
    m_ui->turn->setContent(
        {{{}, {player}},
         entrant.team == nobody ? tr("%1’s turn").arg(name) : tr("%1 for %2").arg(name, entrant.name),
         odds,
         TournamentText::next(held),
         TournamentText::leader(held)});
    if (stage.format == Format::Knockout)
        m_ui->sheet->showChart(BracketChart::of(held));
    else
        m_ui->sheet->showRanking(RankingViewModel::ofStage(held));
}

void StagePanel::press(const std::function<Result<>()> &action)
{
    m_view->scene().settle();
    if (m_isLingering) // Nobody has seen the next table yet, so there is no move to make on it.
        emit lingered();
    else
        banner().report(action());
}

void StagePanel::askToFinish()
{
    m_view->scene().settle();
    if (m_isLingering)
        emit lingered();
    if (model().phase() != Phase::Playing)
        return;
    confirm(this,
            {tr("Finish this stage now?"),
             tr("The computer plays what is left of it, equally well for everyone."),
             tr("Let the computer finish")},
            [this] { banner().report(model().finishStage()); });
}

void StagePanel::wait()
{
    m_pause.stop();
    if (!isVisible() || m_isActing || (!m_isLingering && !model().isComputerUp()))
        return;
    const int usual = m_isLingering ? 1800 : 700;
    const Speed speed = preferences().speed();
    m_pause.start(speed == Speed::Normal ? usual : speed == Speed::Fast ? usual / 2 : 0);
}

void StagePanel::goOnUnprompted()
{
    if (QApplication::activeModalWidget())
        m_pause.start(300);
    else if (m_isLingering)
        emit lingered();
    else if (model().isComputerUp())
        banner().report(model().move({}));
}

void StagePanel::showEvent(QShowEvent * /*event*/)
{
    wait();
}

void StagePanel::hideEvent(QHideEvent * /*event*/)
{
    m_pause.stop();
}

} // namespace parlour
