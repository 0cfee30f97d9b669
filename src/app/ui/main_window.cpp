#include "app/ui/main_window.h"

#include "app/backup_tasks.h"
#include "app/ui/help_pages.h"
#include "app/ui/home_page.h"
#include "app/ui/import_tasks.h"
#include "app/ui/preferences_dialog.h"
#include "app/ui/projector.h"
#include "app/ui/summary_dialog.h"
#include "base/text_format.h"
#include "kit/accessible_button.h"
#include "kit/dialogs.h"
#include "kit/gentle.h"
#include "kit/job_bar.h"
#include "kit/plain_text.h"
#include "kit/progress_dialog.h"
#include "kit/screen_fit.h"
#include "kit/speaker.h"
#include "play/ui/gallery.h"
#include "play/ui/toast.h"
#include "players/ui/avatar.h"
#include "players/ui/pin_guard.h"
#include "players/ui/player_picker.h"
#include "players/ui/players_page.h"
#include "scores/ui/merge_dialog.h"
#include "scores/ui/scores_page.h"
#include "tournament/ui/tournament_page.h"
#include "ui_main_window.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDir>
#include <QShortcut>

namespace parlour {

MainWindow::MainWindow(const Context &context, const PageId &firstPage)
    : m_ui(std::make_unique<Ui::MainWindow>()),
      m_context(context),
      m_entries(listPages(context.session.games()))
{
    installAccessibleButtons();
    new ScreenFit(this);
    m_ui->setupUi(this);
    setGentle(*this, context.preferences.isGentle());
    restoreGeometry(context.preferences.windowGeometry());
    m_imports = new ImportTasks(context.session, *this, [this] {
        showPage(playersPage);
        return static_cast<PlayersPage *>(m_current->page);
    });
    connectRail();
    connectMenus();
    connectSound();
    m_ui->banner->setDismissible();
    connect(&context.session, &DataSession::longWriteStarted, this, &MainWindow::showProgress);
    if (context.session.isBusy()) // The window is built anew for another language.
        showProgress(context.session.longWrite());
    connect(&context.session.host(), &MatchHost::played, this,
            [this](ResultKind kind) { m_justPlayed = kind; });
    m_toast = new Toast(context, *this, *m_ui->pages);
    showPage(firstPage);
}

MainWindow::~MainWindow()
{
    // A logout leaves dialogs open. One that hid in its destructor would lay out views whose models have
    // gone.
    for (QDialog *dialog : findChildren<QDialog *>())
        dialog->hide();
    m_projector.reset();
    m_context.preferences.setPage(currentPage());
    m_context.preferences.setWindowGeometry(saveGeometry());
    hide(); // Scenes settle as they are hidden, and their slots need the members.
}

std::vector<MainWindow::PageEntry> MainWindow::listPages(const GameList &games)
{
    std::vector<PageEntry> pages{{homePage, tr("Home"), "Ctrl+1", makePage<HomePage>}};
    for (const Game &game : games.all())
        pages.push_back({game.id, game.title, game.shortcut, game.makePage});
    pages.push_back({playersPage, tr("Players"), "Ctrl+5",
                     [](const Context &context) -> Page * { return new PlayersPage(context.session); }});
    pages.push_back({scoresPage, tr("Scores"), "Ctrl+6", makePage<ScoresPage>});
    pages.push_back({tournamentPage, tr("Tournament"), "Ctrl+T", makePage<TournamentPage>});
    return pages;
}

void MainWindow::connectMenus()
{
    const PinGuard guard(m_context.session, this);
    m_backups = std::make_unique<BackupTasks>(m_context.session, *m_ui->banner);
    connect(m_backups.get(), &BackupTasks::restoreConfirmed, this, &MainWindow::restoreRequested);
    connect(m_ui->importAction, &QAction::triggered, m_imports, &ImportTasks::askForFile);
    connect(m_ui->backUpAction, &QAction::triggered, this,
            guard.before([this] { m_backups->askToBackUp(); }));
    connect(m_ui->restoreAction, &QAction::triggered, this,
            guard.before([this] { m_backups->askToRestore(); }));
    connect(m_ui->mergeAction, &QAction::triggered, this,
            guard.before([this] { (new MergeDialog(m_context.session, this))->open(); }));
    connect(m_ui->preferencesAction, &QAction::triggered, this,
            [this] { (new PreferencesDialog(m_context, this))->open(); });
    connect(m_ui->achievementsAction, &QAction::triggered, this,
            [this] { (new Gallery(m_context.session, m_context.preferences.isGentle(), this))->open(); });
    connect(m_ui->rulesAction, &QAction::triggered, this,
            [this] { HelpPages::open(m_context, currentPage(), this); });
    connect(m_ui->shortcutsAction, &QAction::triggered, this,
            [this] { HelpPages::open(m_context, {}, this); });
    connect(m_ui->aboutAction, &QAction::triggered, this, &MainWindow::showAbout);
    connect(m_ui->projectorAction, &QAction::toggled, this, &MainWindow::setProjecting);
}

void MainWindow::connectSound()
{
    Preferences &preferences = m_context.preferences;
    new Speaker(preferences, this);
    const auto show = [action = m_ui->muteAction, &preferences] {
        action->setChecked(preferences.isMuted());
        action->setIcon(art::icon(preferences.isMuted() ? "muted" : "sound"));
    };
    show();
    m_ui->muteButton->setDefaultAction(m_ui->muteAction);
    m_ui->projectorMuteButton->setDefaultAction(m_ui->muteAction);
    connect(m_ui->muteAction, &QAction::triggered, &preferences, &Preferences::setMuted);
    connect(&preferences, &Preferences::soundChanged, this, show);
}

void MainWindow::setProjecting(bool isOn)
{
    m_projector.reset();
    m_ui->leaveProjectorButton->setIcon(art::icon("close"));
    m_ui->projectorTools->setVisible(isOn);
    m_ui->rail->setHidden(isOn);
    m_ui->menuBar->setHidden(isOn);
    if (isOn) {
        // The keys of a hidden menu bar work only if the window has its actions too.
        for (const QMenu *menu : {m_ui->fileMenu, m_ui->goMenu, m_ui->helpMenu})
            addActions(menu->actions());
        m_projector = std::make_unique<Projector>(*this);
    }
    if (!focusWidget() || !m_current->page->isAncestorOf(focusWidget()))
        m_current->page->takeFocus();
    m_toast->setPaused(isOn);
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (m_projector && event->key() == Qt::Key_Escape)
        m_ui->projectorAction->toggle();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::connectPage(Page *page)
{
    connect(page, &Page::pageRequested, this, &MainWindow::showPage);
    connect(page, &Page::quitRequested, this, [this] {
        m_summary = Summary::Always;
        close();
    });
    if (const auto *home = qobject_cast<HomePage *>(page)) {
        connect(home, &HomePage::importRequested, m_imports, &ImportTasks::askForFile);
        connect(home, &HomePage::achievementsRequested, m_ui->achievementsAction, &QAction::trigger);
    } else if (const auto *players = qobject_cast<PlayersPage *>(page)) {
        connect(players, &PlayersPage::importRequested, m_imports, &ImportTasks::askForFile);
        connect(new QShortcut(QKeySequence::Paste, page), &QShortcut::activated, m_imports,
                &ImportTasks::previewClipboard);
    } else if (const auto *tournament = qobject_cast<TournamentPage *>(page)) {
        connect(tournament, &TournamentPage::projectorRequested, m_ui->projectorAction, &QAction::toggle);
    }
}

void MainWindow::connectRail()
{
    auto *group = new QActionGroup(this);
    RailButton *button = nullptr;
    for (int index = 0; PageEntry & entry : m_entries) {
        QAction *action = entry.action = group->addAction(art::icon(entry.id.name), entry.title);
        action->setObjectName(entry.id.name + "Action");
        action->setCheckable(true);
        action->setShortcut(QKeySequence(entry.shortcut));
        action->setIconVisibleInMenu(false);
        action->setToolTip(entry.title + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
        connect(action, &QAction::triggered, this, [this, &entry] { showPage(entry.id); });
        button = new RailButton(m_ui->rail);
        button->setDefaultAction(action);
        m_ui->railColumn->insertWidget(index++, button);
    }
    m_ui->goMenu->insertActions(m_ui->goMenu->actions().constFirst(), group->actions());
    setTabOrder(button, m_ui->muteButton);
    setTabOrder(m_ui->muteButton, m_ui->playerButton);
    connect(m_ui->playerButton, &QToolButton::clicked, this, &MainWindow::choosePlayer);
    connect(m_ui->choosePlayerAction, &QAction::triggered, this, &MainWindow::choosePlayer);
    connect(&m_context.session, &Session::currentPlayerChanged, this, &MainWindow::showCurrentPlayer);
    showCurrentPlayer();
}

/// A dialog that starts a job shows its progress itself.
void MainWindow::showProgress(Job *job)
{
    const auto showsProgress = [](const QDialog *dialog) {
        return dialog->isVisible() && dialog->isModal() && dialog->findChild<JobBar *>();
    };
    if (std::ranges::none_of(findChildren<QDialog *>(), showsProgress))
        new ProgressDialog(*job, tr("Working… If you cancel, nothing changes."), this);
}

void MainWindow::showPage(const PageId &id)
{
    const auto found = std::ranges::find(m_entries, id, &PageEntry::id);
    PageEntry &entry = found == m_entries.end() ? m_entries.front() : *found;

    if (!entry.page) {
        entry.page = entry.make(m_context);
        m_ui->pages->addWidget(entry.page);
        connectPage(entry.page);
    }
    if (auto *scores = qobject_cast<ScoresPage *>(entry.page); scores && m_justPlayed)
        scores->showBoardOf(*std::exchange(m_justPlayed, std::nullopt));
    m_current = &entry;
    if (isVisible()) // Not only on closing, which a logout or a crash may skip.
        m_context.preferences.setPage(entry.id);
    entry.action->setChecked(true);
    m_ui->pages->setCurrentWidget(entry.page);
    entry.page->takeFocus();
}

void MainWindow::showCurrentPlayer()
{
    const auto &player = m_context.session.currentPlayer();
    const QString name = player ? player->name : tr("Guest");
    const QString keys = m_ui->choosePlayerAction->shortcut().toString(QKeySequence::NativeText);
    m_ui->playerButton->setPortrait(art::avatar(player), name);
    m_ui->playerButton->setAccessibleName(tr("Current player: %1").arg(name));
    m_ui->playerButton->setToolTip(
        plainToolTip(tr("%1 is playing. Choose another player (%2)").arg(isolated(name), keys)));
}

void MainWindow::choosePlayer()
{
    connect(PlayerPicker::popUp(m_context.session, m_ui->playerButton), &PlayerPicker::picked, this,
            [this](const std::optional<Player> &player) {
                m_ui->banner->report(m_context.session.choosePlayer(player));
                m_current->page->takeFocus();
            });
}

void MainWindow::previewFile(const QString &path)
{
    m_imports->previewFile(path);
}

void MainWindow::showMessage(Banner::Tone tone, const QString &text)
{
    m_ui->banner->say(tone, text);
}

void MainWindow::showAbout()
{
    inform(this, "Parlour " + QCoreApplication::applicationVersion(),
           tr("Three small games for a family or a class that shares one computer.") + "\n\n" +
               tr("Free software under the MIT licence, made with Qt %1, SQLite, libcsv, libzip and SDL.")
                   .arg(qVersion()) +
               "\n\n" +
               tr("Your scores are kept in %1.")
                   .arg(QDir::toNativeSeparators(m_context.session.folder().path())),
           "icon");
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const bool isDue = m_summary == Summary::Always ||
                       (m_summary == Summary::IfPlayed && m_context.session.host().hasPlayed());
    if (!isDue || !m_context.preferences.summaryOnQuit() || qGuiApp->isSavingSession()) {
        emit closed();
        return;
    }
    event->ignore();
    m_summary = Summary::IfPlayed;

    auto *summary = new SummaryDialog(m_context, this);
    const auto quit = [this] {
        m_summary = Summary::Seen;
        close();
    };
    connect(summary, &QDialog::accepted, this, quit, Qt::QueuedConnection);
    summary->open();
}

} // namespace parlour
