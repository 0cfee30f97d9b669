#include "games/fishing/ui/fishing_page.h"

#include "base/text_format.h"
#include "games/fishing/model/angler_model.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/ui/fishing_art.h"
#include "games/fishing/ui/fishing_modes.h"
#include "kit/announce.h"
#include "kit/art.h"
#include "kit/bind_keys.h"
#include "kit/held_keys.h"
#include "players/ui/pin_guard.h"
#include "players/ui/player_picker.h"
#include "ui_fishing_page.h"

#include <QKeyEvent>

namespace parlour {

FishingPage::FishingPage(const Context &context, QWidget *parent)
    : Page(parent),
      m_ui(std::make_unique<Ui::FishingPage>()),
      m_session(context.session),
      m_model(m_session.host().match<FishingModel>()),
      m_commands(m_model)
{
    m_ui->setupUi(this);
    m_ui->scene->follow(context.preferences);
    m_ui->tripButton->setIcon(art::icon("flag"));
    m_ui->fisherButton->setIcon(art::icon("players"));
    m_ui->scoresButton->setIcon(art::icon("scores"));
    m_ui->helpButton->setIcon(art::icon("help"));
    bindKeys(m_ui->tripButton, Qt::ALT | Qt::Key_T);
    m_ui->command->installEventFilter(this);
    m_ui->castButton->installEventFilter(this);
    m_ui->picker->attach(m_session);
    m_modes = std::make_unique<FishingModes>(context, *m_ui, *this);
    connect(m_modes.get(), &FishingModes::modeShown, this, &FishingPage::showStandings);
    connect(m_modes.get(), &FishingModes::modeShown, this, &FishingPage::showOddsText);
    connect(m_modes.get(), &FishingModes::outingFinished, this, &FishingPage::showStandings);
    showState();
    for (const CastRecord &made : m_model.latestCasts(10))
        logCast(*m_session.currentPlayer(), made);
    connectControls();

    connect(&m_model, &FishingModel::changed, this, &FishingPage::showState);
    connect(&m_model, &FishingModel::castMade, this, &FishingPage::showCast);
    connect(m_ui->scene, &Scene::settled, this, &FishingPage::announceCast);
    connect(m_ui->odds->oddsBox(), &QAbstractButton::toggled, this, &FishingPage::makeRoomForOdds);
    connect(&m_session, &Session::currentPlayerChanged, m_ui->banner, &Banner::clear);

    connect(&m_commands, &FishingCommands::quitRequested, this, &Page::quitRequested);
    connect(&m_commands, &FishingCommands::replied, this,
            [this](const QString &headline, const QString &detail) {
                m_ui->log->add(headline, detail);
                announce(this, headline + '\n' + detail);
            });
}

FishingPage::~FishingPage()
{
    // Hiding settles the scenes, whose slots use the members.
    m_ui->scene->disconnect(this);
    m_modes.reset();
}

void FishingPage::connectControls()
{
    connect(m_ui->castButton, &QPushButton::clicked, this, &FishingPage::cast);
    connect(m_ui->tripButton, &QPushButton::clicked, this, [this] {
        m_ui->castButton->setFocus();
        m_ui->banner->report(m_model.startTrip());
    });
    connect(m_ui->picker, &PlayerPicker::picked, this, &FishingPage::signIn);
    connect(m_ui->fisherButton, &QPushButton::clicked, this, [this] {
        connect(PlayerPicker::popUp(m_session, m_ui->fisherButton), &PlayerPicker::picked, this,
                &FishingPage::signIn);
    });
    connect(m_ui->scoresButton, &QPushButton::clicked, this, [this] { runCommand("scores"); });
    connect(m_ui->helpButton, &QPushButton::clicked, this, [this] { runCommand("help"); });
    connect(m_ui->command, &QLineEdit::returnPressed, this, &FishingPage::runTyped);
    QAction *run = m_ui->command->addAction(art::icon("forward"), QLineEdit::TrailingPosition);
    run->setText(tr("Run the command"));
    connect(run, &QAction::triggered, this, &FishingPage::runTyped);
}

QAbstractButton *FishingPage::primaryButton() const
{
    return m_modes->primaryButton();
}

void FishingPage::takeFocus()
{
    if (m_session.currentPlayer())
        Page::takeFocus();
    else
        m_ui->picker->setFocus();
}

bool FishingPage::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    if (watched == m_ui->castButton)
        return takeKey(key);
    const bool isEndOfInput =
        m_ui->command->text().isEmpty() && key.keyCombination() == (Qt::CTRL | Qt::Key_D);
    return isEndOfInput && runCommand("quit");
}

void FishingPage::keyPressEvent(QKeyEvent *event)
{
    if (!takeKey(*event))
        Page::keyPressEvent(event);
}

/// A Space during a trip's last cast only brings on its card, and Escape dismisses that.
bool FishingPage::takeKey(const QKeyEvent &event)
{
    if (event.key() == Qt::Key_Space && m_pendingReport && m_pendingReport->trip &&
        m_pendingReport->trip->isOver())
        m_ui->scene->settle();
    else if (event.key() == Qt::Key_Escape && m_ui->scene->isVisible() && m_ui->scene->showsTripCard())
        showState();
    else
        return false;
    return true;
}

void FishingPage::resizeEvent(QResizeEvent * /*event*/)
{

    makeRoomForOdds();
}

bool FishingPage::runCommand(const QString &line)
{
    m_ui->scene->settle();
    return m_ui->banner->report(m_commands.run(line));
}

void FishingPage::runTyped()
{
    const QString line = m_ui->command->text();
    m_ui->command->clear();
    if (FishingCommands::needsPin(line))
        PinGuard(m_session, this).pass([this, line] { runCommand(line); });
    else if (!line.trimmed().isEmpty())
        runCommand(line);
}

void FishingPage::cast()
{
    if (!m_session.currentPlayer() && m_ui->picker->hasTypedName()) {
        m_ui->picker->takeTypedName();
        if (!m_session.currentPlayer())
            return;
    }
    m_ui->scene->settle(); // First, or the standings that follow it would give the next catch away.
    if (!m_ui->banner->report(m_model.cast()))
        takeFocus();
}

void FishingPage::signIn(const std::optional<Player> &player)
{
    m_ui->banner->report(m_session.choosePlayer(player));
    takeFocus();
}

void FishingPage::showState()
{
    const auto &player = m_session.currentPlayer();
    m_ui->scene->showWaiting(m_model.water(), player, m_model.fisher());
    m_showsTrips = m_model.fisher().trip.has_value();
    if (player && m_model.fisher().casts == 0 && !m_showsTrips)
        m_ui->scene->showRules("fishing", FishingText::rules());
    else
        m_ui->scene->hideRules();
    m_ui->picker->setVisible(!player);
    m_ui->tripButton->setEnabled(player && !m_model.fisher().trip);
    m_modes->showMode();
}

void FishingPage::showStandings()
{
    const bool isAngling = m_modes->isAngling();
    const bool isByBest = isAngling || m_showsTrips;
    const Ranking ranking = isAngling      ? AnglerModel::ranking()
                            : m_showsTrips ? FishingModel::byTrip()
                                           : FishingModel::byTotal();
    std::vector<StandingsView::Row> rows;
    for (const Standing &leader : m_session.leaders(ranking, 5)) {
        const bool isMarked = isAngling && leader.totals.bestVariant >= fishing::unhurriedVariant;
        const QString score = formatNumber(isByBest ? leader.totals.best : leader.totals.total);
        rows.push_back({leader.rank, leader.player, isMarked ? score + '*' : score, leader.hasScored});
    }
    m_ui->footnote->setVisible(
        std::ranges::any_of(rows, [](const auto &row) { return row.figure.endsWith('*'); }));
    m_ui->standingsTitle->setText(isAngling      ? tr("Best Angler trips")
                                  : m_showsTrips ? tr("Best trips")
                                                 : tr("Top fishers"));
    m_ui->standings->setEmptyText(isAngling      ? tr("Finish a trip to set the record.")
                                  : m_showsTrips ? tr("Finish a trip to set the record.")
                                                 : tr("The first catch takes the lead."));
    m_ui->standings->setRows(std::move(rows), idOf(m_session.currentPlayer()));
}

void FishingPage::showOddsText()
{
    const std::optional<OddsText> odds =
        m_ui->views->currentWidget() == m_ui->classicView ? FishingText::tripOddsText(m_model) : std::nullopt;
    if (!odds && m_ui->odds->oddsBox()->hasFocus())
        takeFocus();
    m_ui->tripCard->setVisible(odds.has_value());
    if (odds) {
        m_ui->odds->setOddsText(*odds);
        announce(this, m_ui->odds->text());
    }
    makeRoomForOdds();
}

void FishingPage::makeRoomForOdds()
{
    const int linesWanted = m_ui->odds->oddsBox()->isChecked() ? 35 : 28;
    m_ui->standingsCard->setHidden(!m_ui->tripCard->isHidden() &&
                                   height() < linesWanted * fontMetrics().height());
}

void FishingPage::showCast(const CastReport &report)
{
    m_ui->scene->settle();
    m_modes->leaveAquarium();
    m_pendingReport = report;
    m_showsTrips = report.trip.has_value();
    m_ui->tripButton->setEnabled(!m_model.fisher().trip);
    m_ui->scene->showCast(report, m_showsTrips && report.trip->isOver() ? m_model.haulOf(*report.trip)
                                                                        : std::vector<fishing::Species>());
}

void FishingPage::announceCast()
{
    if (!m_pendingReport)
        return;
    const CastReport report = *std::exchange(m_pendingReport, std::nullopt);
    QString words =
        FishingText::headline(report.fisher, report.record) + '\n' + FishingText::detail(report.record);
    logCast(report.fisher, report.record);
    if (report.isFirstCatch)
        words += '\n' + FishingText::firstCatch();
    if (report.trip && report.trip->isOver()) {
        const QString praise = FishingText::praise(report.tripFeat);
        m_ui->log->add(FishingText::progress(*report.trip), praise, "trophy");
        words += '\n' + FishingText::progress(*report.trip) + '\n' + praise;
        ignoreStraySpace(*m_ui->scene);
    }
    announce(this, words);
    showStandings();
    showOddsText();
}

void FishingPage::logCast(const Player &fisher, const CastRecord &cast)
{
    m_ui->log->add(FishingText::headline(fisher, cast), FishingText::total(cast),
                   art::picture(cast.caught.species));
}

} // namespace parlour
