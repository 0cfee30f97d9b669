#include "games/studio/ui/studio_page.h"

#include "base/text_format.h"
#include "games/studio/model/studio_text.h"
#include "games/studio/ui/banking_question.h"
#include "kit/announce.h"
#include "kit/art.h"
#include "kit/bind_keys.h"
#include "kit/dialogs.h"
#include "ui_studio_page.h"

#include <QApplication>
#include <QKeyEvent>

namespace parlour {

using studio::Mode;

namespace {

bool isAllComputers(const StudioModel &model)
{
    for (int place = 0; place < model.table().seatCount - specialSeats; ++place) {
        const Contestant *contestant = model.contestant(place);
        if (!contestant || !contestant->seat.byComputer)
            return false;
    }
    return true;
}

} // namespace

StudioPage::StudioPage(const Context &context, QWidget *parent)
    : Page(parent),
      m_ui(std::make_unique<Ui::StudioPage>()),
      m_context(context),
      m_model(context.session.host().match<StudioModel>())
{
    m_ui->setupUi(this);
    m_ui->bankButton->setFont(m_ui->rollButton->font());
    m_ui->playButton->setIcon(art::icon("forward"));
    m_ui->finishButton->setIcon(art::icon("flag"));
    m_ui->discardButton->setIcon(art::icon("trash"));
    m_ui->panel->attach(m_model, *m_ui->banner);
    m_ui->race->follow(context.preferences);
    m_ui->race->setLineUp(std::bind_front(&StudioModel::lineUp, &m_model));
    m_ui->results->attach(context);
    connectButtons();

    connect(m_ui->panel, &StudioPanel::lengthChosen, this, &Page::takeFocus);
    connect(m_ui->race, &Scene::settled, this, [this] {
        // Only now, so that the log and the odds do not give the roll away.
        if (const auto report = std::exchange(m_pendingReport, std::nullopt))
            m_ui->panel->addToLog(report->steps);
        planUnpromptedRoll();
    });
    connect(&m_model, &StudioModel::failed, this, [this](const Error &error) {
        if (error.kind == Error::Kind::Cancelled)
            m_ui->banner->say(Banner::Tone::Hint, tr("Cancelled. The game stands where it stood."));
        else
            m_ui->banner->say(Banner::Tone::Problem, error.message);
    });
    connect(&m_model.job(), &Job::runningChanged, this, &StudioPage::showControls);
    connect(&m_model, &StudioModel::reloaded, this, &StudioPage::showGame);
    connect(&m_model, &StudioModel::played, this, &StudioPage::showReport);
    showGame();
}

StudioPage::~StudioPage()
{
    m_model.computerTurns().hold();
}

QAbstractButton *StudioPage::primaryButton() const
{
    return m_ui->rollButton;
}

bool StudioPage::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::Hide || type == QEvent::WindowBlocked ||
        type == QEvent::WindowUnblocked)
        planUnpromptedRoll();
    return Page::event(event);
}

void StudioPage::keyPressEvent(QKeyEvent *event)
{
    if (m_ui->rounds->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        m_ui->playButton->click();
    else
        Page::keyPressEvent(event);
}

void StudioPage::connectButtons()
{
    bindKeys(m_ui->bankButton, Qt::Key_B);
    bindKeys(m_ui->playButton, Qt::CTRL | Qt::Key_R);
    bindKeys(m_ui->finishButton, Qt::CTRL | Qt::Key_E);

    const auto on = [this](QPushButton *button, const std::function<void()> &action) {
        // First, while the panel can still catch up with the step before.
        connect(button, &QPushButton::clicked, m_ui->race, &Scene::settle);
        connect(button, &QPushButton::clicked, this, action);
    };
    on(m_ui->rollButton, [this] {
        takeFocus();
        m_ui->banner->report(m_model.roll());
    });
    on(m_ui->bankButton, [this] { m_ui->banner->report(m_model.bank()); });
    on(m_ui->playButton, [this] { playRounds(); });
    on(m_ui->finishButton, [this] { finish(); });
    on(m_ui->discardButton, [this] { discard(); });
    bindKeys(m_ui->lookBackButton, Qt::ALT | Qt::Key_I);
    on(m_ui->lookBackButton, [this] {
        std::vector<HaulNote> hauls;
        for (const LoggedStep &logged : m_model.log()) {
            if (const auto haul = HaulNote::of(logged.step))
                hauls.push_back(*haul);
        }
        LookBack::open({new BankingQuestion(m_context.session, hauls)}, this);
    });
    on(m_ui->classicButton, [this] { chooseMode(Mode::Classic); });
    on(m_ui->daredevilButton, [this] { chooseMode(Mode::Daredevil); });
    on(m_ui->resultsButton, [this] { showResults(!isShowingResults()); });
}

void StudioPage::chooseMode(Mode mode)
{
    showResults(false);
    m_ui->banner->report(m_model.chooseMode(mode));
}

void StudioPage::playRounds()
{
    m_ui->rounds->interpretText();
    const auto play = [this] { m_ui->banner->report(m_model.playRounds(m_ui->rounds->value())); };
    if (m_model.table().mode == Mode::Classic || isAllComputers(m_model))
        return play();
    confirm(this,
            {tr("Let the computer play these rounds?"),
             tr("It rolls and banks for everyone, the people too, and that cannot be undone."),
             tr("Let it play")},
            play);
}

void StudioPage::finish()
{
    const auto playOut = [this] { m_ui->banner->report(m_model.finish()); };
    if (m_model.table().mode == Mode::Classic)
        return playOut();
    confirm(this,
            {tr("Let the computer finish this match?"),
             tr("It plays the remaining turns for everyone, and the match is then recorded."),
             tr("Finish match")},
            playOut);
}

void StudioPage::discard()
{
    confirm(this,
            {tr("Discard this game?"), tr("Nobody wins it, and it is not recorded. Finished games stay."),
             tr("Discard game")},
            [this] { m_ui->banner->report(m_model.discard()); });
}

void StudioPage::planUnpromptedRoll()
{
    using namespace std::chrono_literals;
    // Long enough to read the last result, even where nothing is animated.
    if (isVisible() && !isShowingResults() && !m_ui->race->isMoving() && !QApplication::activeModalWidget())
        m_model.computerTurns().resume(m_context.preferences.speed() == Speed::Normal ? 700ms : 300ms);
    else
        m_model.computerTurns().hold();
}

void StudioPage::showGame()
{
    const auto log = m_model.log();
    m_ui->race->showGame(raceState(), log.empty() ? std::nullopt : std::optional(log.back()));
    if (m_model.table().hasBegun())
        m_ui->race->hideRules();
    else
        m_ui->race->showRules(m_model.table().mode == Mode::Classic ? "studio" : "daredevil",
                              StudioText::rules(m_model.table().mode));
    m_ui->panel->showGame(log);
    showRosterChange();
    const int revision = m_model.game().rosterRevision;
    showResults(std::exchange(m_rosterRevision, revision) == revision && isShowingResults());
}

void StudioPage::showReport(const StudioReport &report)
{
    if (report.finishedGame) {
        showGame();
        showResults(true);
        m_ui->results->celebrate();
        return;
    }
    m_ui->race->settle();
    showResults(false);
    if (!report.request.isForOneSeat()) {
        announce(m_ui->race, caption());
    } else {
        const LoggedStep &last = report.steps.back();
        announce(m_ui->race, StudioText::event(last) + u' ' + StudioText::sequel(last));
    }
    m_pendingReport = report;
    m_ui->race->showReport(raceState(), report);
    planUnpromptedRoll();
}

void StudioPage::showResults(bool wanted)
{
    const bool shown = wanted && m_model.lastFinished();
    if (shown)
        m_ui->results->showGame(*m_model.lastFinished());
    m_ui->views->setCurrentWidget(shown ? m_ui->results : m_ui->playView);
    m_ui->resultsButton->setIcon(art::icon(shown ? "studio" : "scores"));
    m_ui->resultsButton->setText(!shown              ? tr("Last results")
                                 : m_model.game().id ? tr("Back to the game")
                                                     : tr("Next game"));
    showControls();
    planUnpromptedRoll();
}

void StudioPage::showControls()
{
    const studio::Table &table = m_model.table();
    const bool isDaredevil = table.mode == Mode::Daredevil;
    // A press waits for a job, by when the game may have begun.
    const bool canFinish = table.hasBegun() || m_model.job().isRunning();
    const bool canBank = !table.haul.empty();

    if ((m_ui->bankButton->hasFocus() && !canBank) || (m_ui->finishButton->hasFocus() && !canFinish) ||
        (m_ui->discardButton->hasFocus() && !canFinish))
        takeFocus();

    m_ui->caption->setText(caption());
    m_ui->classicButton->setChecked(!isDaredevil);
    m_ui->daredevilButton->setChecked(isDaredevil);
    m_ui->resultsButton->setVisible(m_model.lastFinished().has_value());
    m_ui->discardButton->setVisible(!isShowingResults());
    m_ui->discardButton->setEnabled(table.hasBegun());

    m_ui->bankButton->setVisible(isDaredevil);
    m_ui->bankButton->setEnabled(canBank);
    m_ui->finishButton->setEnabled(canFinish);
}

void StudioPage::showRosterChange()
{
    if (!m_model.game().rosterChanged)
        return m_ui->rosterBanner->clear();
    m_ui->rosterBanner->say(Banner::Tone::Hint,
                            tr("The group has changed. This game keeps its own line-up."));
    m_ui->rosterBanner->offer(tr("Finish it and use the new group"), [this] { finish(); });
}

bool StudioPage::isShowingResults() const
{
    return m_ui->views->currentWidget() == m_ui->results;
}

RaceState StudioPage::raceState() const
{
    const Contestant *up = m_model.contestant(m_model.table().nextSeat);
    const studio::Points top = std::max(m_model.rival(), up ? up->seat.score() : studio::Points());
    return {m_model.table(), up ? std::optional(*up) : std::nullopt, top.value()};
}

QString StudioPage::caption() const
{
    if (isShowingResults() && m_model.lastFinished())
        return StudioText::caption(*m_model.lastFinished());
    const QString roster = isolated(m_model.game().rosterName);
    const QString round = formatNumber(m_model.table().roundsDone + 1);
    if (m_model.table().mode == Mode::Classic)
        return tr("Round %1 · %2").arg(round, roster);
    return tr("Round %1 of %2 · %3").arg(round, formatNumber(m_model.table().length), roster);
}

} // namespace parlour
