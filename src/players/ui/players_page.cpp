#include "players/ui/players_page.h"

#include "kit/art.h"
#include "kit/banner.h"
#include "kit/bind_keys.h"
#include "ui_players_page.h"

#include <QShortcut>

namespace parlour {

PlayersPage::PlayersPage(PlayerSession &session, QWidget *parent)
    : Page(parent), m_ui(std::make_unique<Ui::PlayersPage>()), m_session(session)
{
    m_ui->setupUi(this);
    m_ui->rosterLayout->addWidget(&m_rosterPanel);
    m_ui->memberLayout->addWidget(&m_memberPanel);
    m_ui->importButton->setIcon(art::icon("import"));
    connect(m_ui->importButton, &QPushButton::clicked, this, &PlayersPage::importRequested);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, &m_memberPanel,
            &MemberPanel::focusSearch);

    m_ui->undoButton->setIcon(art::icon("undo"));
    bindKeys(m_ui->undoButton, QKeySequence::Undo);
    connect(m_ui->undoButton, &QPushButton::clicked, this, PinGuard(session, this).before([this] {
        if (m_tasks.canUndo())
            m_tasks.undo();
    }));
    const auto offerUndo = [this] { m_ui->undoButton->setVisible(m_tasks.canUndo()); };
    connect(&m_tasks.job(), &Job::runningChanged, this, offerUndo);
    connect(&session, &DataSession::undoChanged, this, offerUndo);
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
}

QAbstractButton *PlayersPage::primaryButton() const
{
    return m_ui->importButton;
}

void PlayersPage::showImport(const QString &message)
{
    m_rosterPanel.select(m_rosters.currentRoster());
    Banner &banner = m_memberPanel.banner();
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

} // namespace parlour
