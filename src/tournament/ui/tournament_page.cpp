#include "tournament/ui/tournament_page.h"

#include "base/text_format.h"
#include "kit/art.h"
#include "kit/bind_keys.h"
#include "kit/dialogs.h"
#include "players/ui/pin_guard.h"
#include "tournament/model/tournament_text.h"
#include "tournament/rules/flow.h"
#include "tournament/ui/result_panel.h"
#include "tournament/ui/room_panel.h"
#include "tournament/ui/setup_panel.h"
#include "tournament/ui/stage_panel.h"
#include "ui_attendance_dialog.h"
#include "ui_tournament_page.h"

namespace parlour {

using tournament::Pace;
using tournament::Phase;

TournamentPage::TournamentPage(const Context &context, QWidget *parent)
    : Page(parent),
      m_ui(std::make_unique<Ui::TournamentPage>()),
      m_model(context.session.host().match<TournamentModel>()),
      m_context(context)
{
    m_ui->setupUi(this);
    m_model.describeGames();
    m_model.setGentle(context.preferences.isGentle());
    m_ui->backButton->setIcon(art::icon("undo"));
    m_ui->endButton->setIcon(art::icon("flag"));
    m_ui->peopleButton->setIcon(art::icon("players"));
    m_ui->abandonButton->setIcon(art::icon("trash"));
    m_ui->projectorButton->setIcon(art::icon("projector"));
    m_ui->banner->setDismissible();
    const PinGuard guard(context.session, this);
    bindKeys(m_ui->backButton, Qt::CTRL | Qt::Key_Z);
    connect(m_ui->backButton, &QPushButton::clicked, this,
            [this] { m_ui->banner->report(m_model.takeBack()); });
    connect(m_ui->endButton, &QPushButton::clicked, this, guard.before([this] { askToEnd(); }));
    // Those who are sent away miss their turns, so that would be a way to win.
    connect(m_ui->peopleButton, &QPushButton::clicked, this, guard.before([this] { askWhoIsHere(); }));
    connect(m_ui->abandonButton, &QPushButton::clicked, this, guard.before([this] { askToAbandon(); }));
    connect(m_ui->projectorButton, &QPushButton::clicked, this, &TournamentPage::projectorRequested);
    connect(&m_model, &TournamentModel::changed, this, &TournamentPage::follow);
    present();
}

TournamentPage::~TournamentPage() = default;

template <typename Panel>
TournamentPanel *TournamentPage::panel()
{
    if (auto *known = findChild<Panel *>())
        return known;
    auto *made = new Panel({m_model, m_context, *m_ui->banner});
    made->hide();
    m_ui->panels->addWidget(made);
    connect(made, &Panel::endShown, this, &TournamentPage::present);
    connect(made, &Panel::outcomeShown, this, &TournamentPage::showHeader);
    connect(made, &Panel::finishRequested, this, &TournamentPage::askToFinishStage);
    return made;
}

void TournamentPage::follow(const std::vector<StageStep> &steps)
{
    m_ui->backButton->setEnabled(m_model.canTakeBack());
    if (steps.empty())
        present();
    else
        m_panel->showSteps(steps);
}

void TournamentPage::present()
{
    if (m_panel)
        m_panel->stopAnimating();
    TournamentPanel *before = m_panel;
    m_panel = m_model.phase() == Phase::Closed                       ? panel<SetupPanel>()
              : m_model.phase() != Phase::Playing                    ? panel<ResultPanel>()
              : m_model.held()->state.stage().pace == Pace::Together ? panel<RoomPanel>()
                                                                     : panel<StagePanel>();
    if (before && before != m_panel)
        before->hide();
    // The podium plays only while it is visible, and a stage's view has to be there before it is shown.
    if (qobject_cast<ResultPanel *>(m_panel))
        m_panel->show();
    m_panel->present();
    m_panel->show();
    showHeader();
    for (QPushButton *button : m_panel->findChildren<QPushButton *>())
        button->installEventFilter(this);
    if (isVisible() && (before != m_panel || qobject_cast<StagePanel *>(m_panel)))
        takeFocus();
}

void TournamentPage::showHeader()
{
    const auto &held = m_model.held();
    const bool isUnderWay = held && !held->finishedAt;
    const bool isInStage = m_model.phase() == Phase::Playing || m_model.phase() == Phase::Points;
    QStringList parts;
    if (m_model.phase() == Phase::Playing)
        parts += TournamentText::round(held->state.stage());
    if (isInStage && held->state.stages.size() > 1)
        parts += tr("Stage %1 of %2")
                     .arg(formatNumber(held->state.current + 1), formatNumber(held->state.stages.size()));
    parts += isolated(held ? held->roster.name : m_model.roster().name);
    m_ui->title->setText(isInStage ? m_model.game().title : TournamentText::title());
    m_ui->caption->setText(parts.join(" · "));
    for (QPushButton *button : {m_ui->backButton, m_ui->peopleButton, m_ui->endButton, m_ui->abandonButton})
        button->setVisible(isUnderWay);
    m_ui->backButton->setEnabled(m_model.canTakeBack());
}

void TournamentPage::askWhoIsHere()
{
    auto *dialog = new QDialog(this);
    Ui::AttendanceDialog ui;
    ui.setupUi(dialog);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(window()->size() * 0.8);
    ui.attendance->setModel(m_model);
    ui.attendance->setAttendees(m_model.attendees());
    connect(ui.buttons, &QDialogButtonBox::accepted, dialog, [this, dialog, ui] {
        if (ui.banner->report(m_model.takeAttendance(ui.attendance->attendees())))
            dialog->accept();
    });
    connect(dialog, &QDialog::finished, this, &TournamentPage::takeFocus);
    dialog->open();
}

void TournamentPage::askToFinishStage()
{
    if (m_model.phase() != Phase::Playing) // Its last move is still on show.
        return present();
    PinGuard(m_context.session, this).pass([this] {
        confirm(this,
                {tr("Finish this stage now?"),
                 tr("The computer plays what is left of it, equally well for everyone."),
                 tr("Let the computer finish")},
                [this] { m_ui->banner->report(m_model.finishStage()); });
    });
}

void TournamentPage::askToEnd()
{
    if (!hasResults(m_model.held()->state))
        return askToAbandon();
    confirm(this,
            {tr("End the tournament now?"),
             tr("A round that is not finished is dropped, and the podium shows what has been played."),
             tr("End now")},
            [this] { m_ui->banner->report(m_model.endNow()); });
}

void TournamentPage::askToAbandon()
{
    confirm(
        this,
        {tr("Abandon this tournament?"),
         tr("Its points go, and it counts for nothing in the League. Casts and NIM games that have been played still count on their own boards."),
         tr("Abandon tournament")},
        [this] { m_ui->banner->report(m_model.abandon()); });
}

TournamentPage::Up TournamentPage::whoIsUp() const
{
    if (m_model.phase() != Phase::Playing)
        return {m_panel, m_model.phase()};
    const Tournament &held = *m_model.held();
    Up up{m_panel, Phase::Playing, held.state.stage().round};
    if (held.state.stage().pace == Pace::Together)
        up.mover = held.lastTurn;
    else if (const std::vector<StageTurn> open = m_model.openTurns(); !open.empty())
        up.mover = open.front().seats[open.front().mover].entrant;
    return up;
}

/// Drops the second click of a double click, where the first has passed the turn on.
bool TournamentPage::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonPress)
        m_upAtClick = whoIsUp();
    return event->type() == QEvent::MouseButtonDblClick && m_upAtClick != whoIsUp();
}

void TournamentPage::keyPressEvent(QKeyEvent *event)
{
    if (m_panel->takeKey(*event) || event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        auto *focused = qobject_cast<QAbstractButton *>(focusWidget());
        (focused ? focused : primaryButton())->click();
    } else {
        Page::keyPressEvent(event);
    }
}

} // namespace parlour
