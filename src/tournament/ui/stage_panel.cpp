#include "tournament/ui/stage_panel.h"

#include "base/text_format.h"
#include "kit/announce.h"
#include "kit/art.h"
#include "kit/bind_keys.h"
#include "kit/held_keys.h"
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
    connect(m_ui->finishButton, &QPushButton::clicked, this, [this] {
        m_view->scene().settle();
        emit finishRequested();
    });
    connect(m_ui->nextButton, &QPushButton::clicked, this, [this] {
        if (model().phase() == Phase::Playing)
            banner().report(model().goOn());
        else
            emit endShown();
    });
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

QAbstractButton *StagePanel::primaryButton() const
{
    return m_ui->nextButton->isHidden() ? m_view->primaryButton() : m_ui->nextButton;
}

void StagePanel::makeView()
{
    const StageGame &game = model().game();
    if (std::exchange(m_viewKey, game.key) == game.key)
        return;
    if (m_view) {
        const Scene *scene = &m_view->scene();
        delete m_view;
        delete scene;
    }
    m_view = game.makeView(context(), banner());
    Scene &scene = m_view->scene();
    scene.follow(preferences());
    m_ui->sceneSlot->addWidget(&scene);
    m_ui->controlsSlot->addWidget(m_view);
    m_view->primaryButton()->installEventFilter(this);
    m_ui->allButton->setText(game.allAtOnce);
    m_ui->allButton->setToolTip(game.allAtOnce + " (E)");
    m_ui->allButton->setVisible(!game.allAtOnce.isEmpty());
    m_ui->oddsBox->setVisible(game.hasOdds);
    tabAfter(m_ui->chart, m_view->findChildren<QWidget *>());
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
        const bool isUp = score.entrant == position.turn.seats.front().entrant;
        if (stage.format != Format::Rounds || score.isAway || (model().isGentle() && !isUp))
            continue;
        StageTurn turn = turnAt(held, model().game(), held.tableOf({score.entrant}));
        if (isUp)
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
    m_moveText.clear();
    m_isAnimating = m_isShowingEnd = false;
}

void StagePanel::present()
{
    makeView();
    const Tournament &held = *model().held();
    const Stage &stage = held.state.stage();
    const int share = stage.scores.size() > 16 ? 49 : stage.format == Format::Knockout ? 38 : 31;
    m_ui->row->setStretch(0, 100 - share);
    m_ui->row->setStretch(1, share);
    if (isBetweenGames(held)) {
        m_view->showPosition({turnAt(held, model().game(), held.tables.front())});
        showGameResult();
    } else {
        showNextButton(false);
        m_view->showPosition(position());
        showTurn();
        if (std::ranges::none_of(stage.scores, &StageScore::turns) &&
            std::ranges::none_of(held.tables, &StageTable::hasMoved))
            m_view->scene().showRules(model().game().rulesPicture, model().game().explanation);
    }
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
    m_view->scene().hideRules();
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
    if (!m_isShowingEnd) {
        showTurn();
        announce(this, m_moveText + '\n' + m_ui->turn->accessibleDescription());
        emit outcomeShown();
    } else if (model().game().shape == StageGame::Shape::Duels) {
        showGameResult();
        announce(this, m_ui->turn->accessibleDescription());
        return;
    } else {
        announce(this, m_moveText);
        showChart();
        if (preferences().speed() == Speed::Instant)
            return emit endShown();
    }
    scheduleNext();
}

void StagePanel::showGameResult()
{
    const Tournament &held = *model().held();
    m_isShowingEnd = true;
    m_ui->turn->setContent({.picture = "trophy",
                            .headline = TournamentText::gameWinner(held, held.tables.front().entrants),
                            .odds = {m_moveText},
                            .next = TournamentText::next(held)});
    showChart();
    showNextButton(true);
    ignoreStraySpace(*m_ui->nextButton);
}

void StagePanel::showNextButton(bool isShown)
{
    m_ui->nextButton->setVisible(isShown);
    if (isShown && isVisible())
        m_ui->nextButton->setFocus();
    m_view->setHidden(isShown);
}

void StagePanel::showChart()
{
    const Tournament &held = *model().held();
    if (held.state.stage().format == Format::Knockout && !model().isGentle())
        m_ui->chart->showChart(BracketChart::of(held));
    else
        m_ui->chart->showRanking(RankingViewModel::ofStage(held), model().isGentle());
}

void StagePanel::showTurn()
{
    const Tournament &held = *model().held();
    const Stage &stage = held.state.stage();
    const StageTurn turn = model().openTurns().at(0);
    const Player &player = turn.seats[turn.mover].player;
    const EntrantViewModel entrant = entrantOf(held, stage.openTurns().front()[turn.mover]);
    // Until the others have scores, there is no lead to take.
    const bool hasRivals = stage.round > 0 || (stage.rounds == 1 && stage.scores.front().turns > 0);
    OddsText odds = hasRivals || stage.format != Format::Rounds ? m_view->oddsText(turn) : OddsText();
    if (!m_ui->oddsBox->isChecked() || !model().game().hasOdds)
        odds = {odds.need};
    else if (!hasRivals)
        odds.note = tr("The odds come once the others have scores.");
    else if (!odds.choices.empty())
        odds.note = tr("The odds hold if the others score no more.") + u' ' + odds.note;
    if ((odds.need.isEmpty() && model().game().reminder.isEmpty()) || stage.format != Format::Rounds)
        odds.need = (m_moveText + u' ' + odds.need).trimmed();
    if (odds.choices.empty())
        odds.need = (odds.need + u' ' + model().game().reminder).trimmed();
    const QString name = isolated(player.name);
    m_ui->turn->setContent(
        {.entrant = {.players = {player}},
         .headline = entrant.team ? tr("%1 for %2").arg(name, entrant.name) : tr("%1’s turn").arg(name),
         .odds = odds,
         .next = TournamentText::next(held),
         .leader = TournamentText::leader(held)});
    showChart();
}

void StagePanel::press(const std::function<Result<>()> &action)
{
    m_view->scene().settle();
    if (!m_isShowingEnd)
        banner().report(action());
    else if (m_ui->nextButton->isHidden())
        emit endShown();
}

/// Starts the timer for the next automatic step, unless the panel is hidden, blocked or animating.
void StagePanel::scheduleNext()
{
    using namespace std::chrono_literals;
    m_pause.stop();
    model().computerTurns().hold();
    if (!isVisible() || m_isBlocked || m_isAnimating || !m_ui->nextButton->isHidden())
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
