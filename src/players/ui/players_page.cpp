#include "players/ui/players_page.h"

#include "kit/art.h"
#include "kit/banner.h"
#include "kit/bind_keys.h"
#include "kit/dialogs.h"
#include "players/ui/avatar_dialog.h"
#include "players/ui/task_prompt.h"
#include "ui_players_page.h"

#include <QShortcut>

namespace parlour {

PlayersPage::PlayersPage(PlayerSession &session, QWidget *parent)
    : Page(parent),
      m_ui(std::make_unique<Ui::PlayersPage>()),
      m_rosters(session),
      m_members(session, {m_rosters.currentRoster()}),
      m_tasks(session),
      m_session(session),
      m_guard(session, this)
{
    m_ui->setupUi(this);
    m_ui->importButton->setIcon(art::icon("import"));
    connect(m_ui->importButton, &QPushButton::clicked, this, &PlayersPage::importRequested);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_ui->members,
            &MemberPanel::focusSearch);

    connect(m_ui->rosters, &RosterPanel::selectionChanged, this,
            [this] { m_ui->members->showRoster(m_ui->rosters->selected()); });
    connect(m_ui->rosters, &RosterPanel::exportRequested, this, &PlayersPage::exportRoster);
    connect(m_ui->rosters, &RosterPanel::deletionRequested, this,
            [this](const Roster &roster) { ask(m_tasks.proposeRosterDeletion(roster)); });
    connect(m_ui->rosters, &RosterPanel::failed, this, &PlayersPage::showFailure);
    connect(m_ui->members, &MemberPanel::proposed, this, &PlayersPage::ask);
    connect(m_ui->members, &MemberPanel::avatarRequested, this, [this](const Player &player) {
        m_guard.pass([this, player] { (new AvatarDialog(m_session, player, this))->open(); });
    });
    connect(&m_tasks, &PlayerTasks::failed, this, &PlayersPage::showFailure);
    connect(&m_tasks, &PlayerTasks::succeeded, this,
            [this](const QString &message) { m_ui->members->banner().say(Banner::Tone::Success, message); });

    m_ui->members->setModels(m_rosters, m_members, m_tasks, m_guard);
    m_ui->rosters->setModel(m_rosters, m_guard);

    m_ui->undoButton->setIcon(art::icon("undo"));
    bindKeys(m_ui->undoButton, QKeySequence::Undo);
    connect(m_ui->undoButton, &QPushButton::clicked, this, m_guard.before([this] {
        if (m_tasks.canUndo())
            m_tasks.undo();
    }));
    connect(&m_tasks.job(), &Job::runningChanged, this, &PlayersPage::offerUndo);
    connect(&session, &DataSession::undoChanged, this, &PlayersPage::offerUndo);
    offerUndo();

    connect(&session.pin(), &PinLock::locked, m_ui->unlocked, &Banner::clear);
    connect(&session.pin(), &PinLock::unlocked, this, [this] {
        m_ui->unlocked->say(Banner::Tone::Hint,
                            tr("Unlocked for two minutes, or until you leave this page."));
        m_ui->unlocked->offer(tr("Lock now"), [this] { m_session.pin().lock(); });
    });
}

PlayersPage::~PlayersPage()
{
    m_session.pin().setRemembers(false);
    // The panels are destroyed before the models that they show.
    delete m_ui->rosters;
    delete m_ui->members;
}

QAbstractButton *PlayersPage::primaryButton() const
{
    return m_ui->importButton;
}

void PlayersPage::showImport(const QString &message)
{
    m_ui->rosters->select(m_rosters.currentRoster());
    Banner &banner = m_ui->members->banner();
    banner.say(Banner::Tone::Success, message);
    banner.offer(tr("Play now"), [this] { emit pageRequested(homePage); });
}

void PlayersPage::showEvent(QShowEvent * /*event*/)
{
    m_session.pin().setRemembers(true);
}

void PlayersPage::hideEvent(QHideEvent * /*event*/)
{
    m_session.pin().setRemembers(false);
}

void PlayersPage::offerUndo()
{
    m_ui->undoButton->setVisible(m_tasks.canUndo());
}

void PlayersPage::ask(const Result<PlayerTasks::Proposal> &proposal)
{
    if (!mustWait())
        askToCarryOut(m_tasks, proposal, m_ui->members->banner());
}

void PlayersPage::exportRoster(const Roster &roster)
{
    if (!mustWait()) {
        askFileToSave(this, {tr("Export group"), tr("CSV files (*.csv)"), roster.name + ".csv"},
                      [this, roster](const QString &path) { m_tasks.exportRoster(roster, path); });
    }
}

bool PlayersPage::mustWait()
{
    if (m_tasks.job().isRunning())
        m_ui->members->banner().say(Banner::Tone::Hint,
                                    tr("Wait for the last step to finish, or cancel it."));
    return m_tasks.job().isRunning();
}

void PlayersPage::showFailure(const Error &error)
{
    m_ui->members->banner().say(Banner::Tone::Problem, error.message);
}

} // namespace parlour
