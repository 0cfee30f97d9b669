#include "games/fishing/ui/fishing_page.h"

#include "base/text_format.h"
#include "games/fishing/model/angler_model.h"
#include "games/fishing/model/angler_text.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/ui/angler_view.h"
#include "games/fishing/ui/aquarium_view.h"
#include "games/fishing/ui/fishing_art.h"
#include "games/fishing/ui/rigging_questions.h"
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
      m_context(context),
      m_session(context.session),
      m_model(m_session.host().match<FishingModel>()),
      m_commands(m_model)
{
    m_ui->setupUi(this);
    m_ui->scene->follow(context.preferences);
    for (const fishing::Water water : fishing::allWaters)
        m_ui->waters->addTab(FishingText::name(water));
    m_ui->fairnessButton->setIcon(art::icon("chart"));
    m_ui->tripButton->setIcon(art::icon("flag"));
    m_ui->fisherButton->setIcon(art::icon("players"));
    m_ui->scoresButton->setIcon(art::icon("scores"));
    m_ui->helpButton->setIcon(art::icon("help"));
    bindKeys(m_ui->tripButton, Qt::ALT | Qt::Key_T);
    bindKeys(m_ui->aquariumButton, Qt::ALT | Qt::Key_J);
    bindKeys(m_ui->fairnessButton, Qt::ALT | Qt::Key_I);
    m_ui->command->installEventFilter(this);
    m_ui->castButton->installEventFilter(this);
    m_ui->picker->attach(m_session);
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
    delete m_angler;
}

void FishingPage::connectControls()
{
    connect(m_ui->fairnessButton, &QPushButton::clicked, this, [this] {
        m_ui->scene->settle();
        LookBack::open(fishingQuestions(m_context, {}), this, 1);
    });
    connect(m_ui->classicButton, &QPushButton::clicked, this, [this] { chooseMode(fishing::Mode::Classic); });
    connect(m_ui->anglerButton, &QPushButton::clicked, this, [this] { chooseMode(fishing::Mode::Angler); });
    connect(m_ui->aquariumButton, &QPushButton::clicked, this, [this] {
        m_wantsAquarium = true;
        showMode();
        takeFocus();
    });
    connect(m_ui->waters, &QTabBar::currentChanged, this, [this](int index) {
        if (!m_ui->banner->report(m_model.chooseWater(fishing::allWaters.at(index))))
            showHeader();
    });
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
    if (m_ui->views->currentWidget() == m_aquarium)
        return m_aquarium->primaryButton();
    return isAngling() ? m_angler->primaryButton() : m_ui->castButton;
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
    FishingScene &scene = *m_ui->scene;
    if (!scene.isVisible() || !scene.cast() || !scene.cast()->endsTrip())
        return false;
    if (event.key() == Qt::Key_Space && scene.isMoving())
        scene.settle();
    else if (event.key() == Qt::Key_Escape && !scene.isMoving())
        showState();
    else
        return false;
    return true;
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

void FishingPage::chooseMode(fishing::Mode mode)
{
    m_wantsAquarium = false;
    m_ui->banner->report(m_model.chooseMode(mode));
    showMode();
    takeFocus();
}

QWidget *FishingPage::wantedView()
{
    // Every mode asks who is playing on the classic scene.
    if (!m_session.currentPlayer() || (!m_wantsAquarium && m_model.mode() == fishing::Mode::Classic))
        return m_ui->classicView;
    if (m_wantsAquarium) {
        if (!m_aquarium) {
            m_aquarium = new AquariumView(m_context);
            addView(m_aquarium);
            connect(m_aquarium, &AquariumView::fishingWanted, this, [this] { chooseMode(m_model.mode()); });
        }
        m_aquarium->reload();
        return m_aquarium;
    }
    auto &angling = m_session.host().match<AnglerModel>();
    angling.setNextWater(m_model.water());
    if (!m_angler) {
        m_angler = new AnglerView(angling, m_context.preferences, *m_ui->banner);
        addView(m_angler);
        connect(&angling, &Angling::changed, m_angler, [this] { showHeader(); });
        connect(m_angler, &AnglerView::reportShown, this, &FishingPage::logAnglerCast);
    }
    return m_angler;
}

void FishingPage::addView(QWidget *view)
{
    m_ui->views->addWidget(view);
    tabAfter(m_ui->aquariumButton, view->findChildren<QWidget *>());
}

bool FishingPage::isAngling() const
{
    return m_ui->views->currentWidget() == m_angler;
}

void FishingPage::showState()
{
    const auto &player = m_session.currentPlayer();
    m_ui->scene->showWaiting(m_model.water(), player, m_model.fisher());
    if (player && m_model.fisher().casts == 0 && !m_model.fisher().trip)
        m_ui->scene->showRules(
            "fishing",
            tr("Press Cast, and see what bites. The Lake has a bit of everything, the River nearly always gives a fish, and the empty Sea hides the Giant Squid."));
    else
        m_ui->scene->hideRules();
    m_ui->picker->setVisible(!player);
    m_ui->tripButton->setEnabled(player && !m_model.fisher().trip);
    showMode();
}

void FishingPage::showMode()
{
    const bool isClassic = !m_wantsAquarium && m_model.mode() == fishing::Mode::Classic;
    m_ui->classicButton->setChecked(isClassic);
    m_ui->anglerButton->setChecked(!isClassic && !m_wantsAquarium);
    m_ui->aquariumButton->setChecked(m_wantsAquarium);
    m_ui->castButton->setEnabled(isClassic);
    QWidget *view = wantedView();
    if (QWidget *before = m_ui->views->currentWidget(); before != view) {
        const bool hadFocus = before->isAncestorOf(focusWidget());
        static_cast<QBoxLayout *>(view->layout())->insertWidget(1, m_ui->banner);
        m_ui->banner->clear();
        m_ui->views->setCurrentWidget(view);
        if (hadFocus)
            takeFocus();
    }
    m_ui->side->setHidden(view == m_aquarium);
    if (isAngling())
        m_angler->scene().carry(*m_ui->watersCard, 0.7);
    else
        m_ui->scene->carry(*m_ui->watersCard, 6.8);
    showHeader();
    showStandings();
    showOddsText();
}

void FishingPage::showHeader()
{
    const QSignalBlocker quiet(m_ui->waters);
    m_ui->waters->setCurrentIndex(static_cast<int>(m_model.water()));
    m_ui->watersCard->setVisible(m_session.currentPlayer() && !(isAngling() && m_angler->state().outing));
    m_ui->caption->setText(isAngling() ? AnglerText::progress(m_angler->state()) : QString());
    if (isAngling() && m_angler->state().phase == AnglerState::Phase::Ashore)
        m_angler->scene().showRules("angler", AnglerText::rules());
    else if (m_angler)
        m_angler->scene().hideRules();
}

void FishingPage::showStandings()
{
    const bool isByBest = isAngling() || m_ui->scene->showsTrip();
    const auto [ranking, title] = isAngling() ? std::pair(AnglerModel::ranking(), tr("Best Angler trips"))
                                  : isByBest  ? std::pair(FishingModel::byTrip(), tr("Best trips"))
                                              : std::pair(FishingModel::byTotal(), tr("Top fishers"));
    std::vector<StandingsView::Row> rows;
    for (const Standing &leader : m_session.leaders(ranking, 5)) {
        const bool isMarked = isAngling() && leader.totals.bestVariant >= fishing::unhurriedVariant;
        const QString score = formatNumber(isByBest ? leader.totals.best : leader.totals.total);
        rows.push_back({leader.rank, leader.player, isMarked ? score + '*' : score, leader.hasScored});
    }
    m_ui->footnote->setVisible(
        std::ranges::any_of(rows, [](const auto &row) { return row.figure.endsWith('*'); }));
    m_ui->standingsTitle->setText(title);
    m_ui->standings->setEmptyText(isByBest ? tr("Finish a trip to set the record.")
                                           : tr("The first catch takes the lead."));
    m_ui->standings->setRows(std::move(rows), idOf(m_session.currentPlayer()));
}

void FishingPage::showOddsText()
{
    const bool isOnTrip = m_ui->views->currentWidget() == m_ui->classicView && m_session.currentPlayer() &&
                          m_model.fisher().trip;
    if (!isOnTrip && m_ui->odds->oddsBox()->hasFocus())
        takeFocus();
    m_ui->tripCard->setVisible(isOnTrip);
    if (isOnTrip) {
        m_ui->odds->setOddsText(FishingText::tripOddsText(m_session.currentPlayer()->name, m_model.fisher(),
                                                          m_session.leaders(FishingModel::byTrip(), 1)));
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
    if (std::exchange(m_wantsAquarium, false))
        showMode();
    m_ui->tripButton->setEnabled(!m_model.fisher().trip);
    m_ui->scene->showCast(report);
}

void FishingPage::announceCast()
{
    const CastReport &report = *m_ui->scene->cast();
    QStringList words{FishingText::account(report),
                      report.isFirstCatch ? FishingText::firstCatch() : QString()};
    logCast(report.fisher, report.record);
    if (report.endsTrip()) {
        const QString finished = FishingText::finished(report.trip->score);
        m_ui->log->add(finished, FishingText::praise(report.tripFeat), "trophy");
        words += {finished, FishingText::praise(report.tripFeat)};
        ignoreStraySpace(*m_ui->scene);
    }
    announce(this, FishingText::joined(words));
    showStandings();
    showOddsText();
}

void FishingPage::logCast(const Player &fisher, const CastRecord &cast)
{
    m_ui->log->add(FishingText::headline(fisher, cast), FishingText::total(cast),
                   art::picture(cast.caught.species));
}

void FishingPage::logAnglerCast(const AnglerReport &report)
{
    if (report.ending)
        m_ui->log->add(AnglerText::headline(report), AnglerText::remark(report),
                       art::picture(report.outing.haul.back()));
    if (report.outing.isSpent()) {
        m_ui->log->add(FishingText::finished(report.outing.score()), FishingText::praise(report.outingFeat),
                       "trophy");
        showStandings();
    }
}

} // namespace parlour
