#include "tournament/ui/stage_panel.h"

#include "base/text_format.h"
#include "kit/announce.h"
#include "kit/art.h"
#include "kit/bind_keys.h"
#include "kit/dialogs.h"
#include "tournament/model/tournament_text.h"
#include "tournament/ui/bracket_chart.h"
#include "ui_stage_panel.h"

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
    connect(&m_pause, &QTimer::timeout, this, &StagePanel::endShown);
    connect(&model().computerTurns(), &ComputerTurns::failed, this,
            [this](const Error &error) { banner().report(Result<>(error)); });
    connect(m_ui->allButton, &QPushButton::clicked, this,
            [this] { press([this] { return model().playRestOfRound(); }); });
    connect(m_ui->finishButton, &QPushButton::clicked, this, &StagePanel::askToFinish);
    connect(m_ui->oddsBox, &QCheckBox::toggled, this, [this] {
        if (m_isAnimating || m_isShowingEnd)
            return;
        showTurn();
        announce(this, m_ui->turn->accessibleDescription());
    });
}

StagePanel::~StagePanel()
{
    m_isAnimating = false; // A scene settles as it is hidden.
    model().computerTurns().hold();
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
    QWidget *before = m_ui->chart;
    for (QWidget *control : m_view->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (control->focusPolicy() != Qt::NoFocus)
            setTabOrder(std::exchange(before, control), control);
    }
    connect(m_view, &StageView::chosen, this, [this](const GameValue &choice) {
        press([&] {
            const StageTurn turn = model().openTurns().at(0);
            return model().move({turn.id, turn.mover, choice});
        });
    });
    connect(&scene, &Scene::settled, this, &StagePanel::showOutcome);
}

StagePosition StagePanel::position() const
{
    const Tournament &held = *model().held();
    const Stage &stage = held.state.stage();
    StagePosition position{model().openTurns().at(0), stage.round};
    for (const StageScore &score : stage.scores) {
        if (stage.format != Format::Rounds || score.hasLeft)
            continue;
        StageTurn turn = turnAt(held, model().game(), {score.entrant});
        if (turn.id == position.turn.id)
            position.place = static_cast<int>(position.field.size());
        turn.seats.front().player.name = TournamentText::name(held, score.entrant);
        position.field.push_back(std::move(turn));
    }
    return position;
}

void StagePanel::stopAnimating()
{
    m_pause.stop();
    model().computerTurns().hold();
    // At Instant speed, keep the text of a duel's last move: there was no time to read it.
    if (!m_isShowingEnd || preferences().speed() != Speed::Instant)
        m_moveText.clear();
    m_isAnimating = m_isShowingEnd = false;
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
    scheduleNext();
}

void StagePanel::showSteps(const std::vector<StageStep> &steps)
{
    m_isAnimating = false;
    const bool isDuel = model().game().shape == StageGame::Shape::Duels;
    m_isShowingEnd = model().phase() != Phase::Playing || (isDuel && steps.back().outcome.endsTurn);
    m_moveText = steps.size() == 1 ? steps.back().words : QString();
    m_view->showSteps(steps, m_isShowingEnd ? std::nullopt : std::optional(position()));
    m_isAnimating = true;
    scheduleNext();
    if (!m_view->scene().isMoving())
        showOutcome();
}

void StagePanel::showOutcome()
{
    if (!std::exchange(m_isAnimating, false))
        return;
    if (m_isShowingEnd) {
        announce(this, m_moveText);
        if (model().game().shape == StageGame::Shape::Rounds)
            m_ui->chart->showRanking(RankingViewModel::ofStage(*model().held()));
        if (preferences().speed() == Speed::Instant) {
            emit endShown();
            return;
        }
    } else {
        showTurn();
        announce(this, m_moveText + '\n' + m_ui->turn->accessibleDescription());
        emit outcomeShown();
    }
    scheduleNext();
}

void StagePanel::showTurn()
{
    const Tournament &held = *model().held();
    const Stage &stage = held.state.stage();
    const StageTurn turn = model().openTurns().at(0);
    const Player &player = turn.seats[turn.mover].player;
    const EntrantViewModel entrant = EntrantViewModel::of(held, stage.openTurns().front()[turn.mover]);
    OddsText odds = m_view->oddsText(turn);
    if (!m_ui->oddsBox->isChecked())
        odds = {odds.need};
    if (stage.format != Format::Rounds && !m_moveText.isEmpty())
        odds.need.prepend(m_moveText + u' ');
    const QString name = isolated(player.name);
    m_ui->turn->setContent(
        {{{}, {player}},
         entrant.team == nobody ? tr("%1’s turn").arg(name) : tr("%1 for %2").arg(name, entrant.name),
         odds,
         TournamentText::next(held),
         TournamentText::leader(held)});
    if (stage.format == Format::Knockout)
        m_ui->chart->showChart(BracketChart::of(held));
    else
        m_ui->chart->showRanking(RankingViewModel::ofStage(held));
}

void StagePanel::press(const std::function<Result<>()> &action)
{
    m_view->scene().settle();
    if (m_isShowingEnd) // Nobody has seen the next table yet, so there is no move to make on it.
        emit endShown();
    else
        banner().report(action());
}

void StagePanel::askToFinish()
{
    m_view->scene().settle();
    if (m_isShowingEnd)
        emit endShown();
    if (model().phase() != Phase::Playing)
        return;
    confirm(this,
            {tr("Finish this stage now?"),
             tr("The computer plays what is left of it, equally well for everyone."),
             tr("Let the computer finish")},
            [this] { banner().report(model().finishStage()); });
}

/// Starts the timer for the next automatic step, unless the panel is hidden, blocked or animating.
void StagePanel::scheduleNext()
{
    using namespace std::chrono_literals;
    m_pause.stop();
    model().computerTurns().hold();
    if (!isVisible() || m_isBlocked || m_isAnimating)
        return;
    const auto usual = m_isShowingEnd ? 1800ms : 700ms;
    const Speed speed = preferences().speed();
    const auto pause = speed == Speed::Normal ? usual : speed == Speed::Fast ? usual / 2 : 0ms;
    if (m_isShowingEnd)
        m_pause.start(pause);
    else
        model().computerTurns().resume(pause);
}

bool StagePanel::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowBlocked || type == QEvent::WindowUnblocked)
        m_isBlocked = type == QEvent::WindowBlocked;
    if (type == QEvent::Show || type == QEvent::Hide || type == QEvent::WindowBlocked ||
        type == QEvent::WindowUnblocked)
        scheduleNext();
    return TournamentPanel::event(event);
}

} // namespace parlour
