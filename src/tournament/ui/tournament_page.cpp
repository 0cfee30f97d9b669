#include "tournament/ui/tournament_page.h"

#include "base/text_format.h"
#include "kit/art.h"
#include "kit/dialogs.h"
#include "players/ui/pin_guard.h"
#include "tournament/model/tournament_text.h"
#include "tournament/ui/result_panel.h"
#include "tournament/ui/setup_panel.h"
#include "tournament/ui/stage_panel.h"
#include "ui_attendance_dialog.h"
#include "ui_tournament_page.h"

namespace parlour {

using tournament::Phase;

TournamentPage::TournamentPage(const Context &context, QWidget *parent)
    : Page(parent),
      m_ui(std::make_unique<Ui::TournamentPage>()),
      m_model(context.session.host().match<TournamentModel>()),
      m_preferences(context.preferences)
{
    m_ui->setupUi(this);
    m_model.describeGames();
    m_ui->peopleButton->setIcon(art::icon("players"));
    m_ui->abandonButton->setIcon(art::icon("trash"));
    m_ui->projectorButton->setIcon(art::icon("projector"));
    m_ui->banner->setDismissible();
    const PinGuard guard(context.session, this);
    // Those who are sent away rank last, so that would be a way to win.
    connect(m_ui->peopleButton, &QPushButton::clicked, this, guard.before([this] { askWhoIsHere(); }));
    connect(m_ui->abandonButton, &QPushButton::clicked, this, guard.before([this] { askToAbandon(); }));
    connect(m_ui->projectorButton, &QPushButton::clicked, this, &TournamentPage::projectorRequested);
    connect(&m_model, &TournamentModel::changed, this, &TournamentPage::follow);
    present();
}

TournamentPage::~TournamentPage() = default;

TournamentPanel &TournamentPage::panelFor(Phase phase)
{
    const auto made = [this]<typename Panel>(Panel *&panel) -> Panel & {
        if (!panel) {
            panel = new Panel({m_model, m_preferences, *m_ui->banner});
            panel->hide();
            m_ui->panels->addWidget(panel);
        }
        return *panel;
    };
    if (phase == Phase::Closed)
        return made(m_setup);
    if (phase != Phase::Playing)
        return made(m_result);
    if (!m_stage) {
        connect(&made(m_stage), &StagePanel::endShown, this, &TournamentPage::present);
        connect(m_stage, &StagePanel::outcomeShown, this, &TournamentPage::showHeader);
    }
    return *m_stage;
}

void TournamentPage::follow(const std::vector<StageStep> &steps)
{
    if (!steps.empty() && m_panel == m_stage)
        m_stage->showSteps(steps);
    else
        present();
}

void TournamentPage::present()
{
    if (m_stage)
        m_stage->stopAnimating();
    TournamentPanel *before = std::exchange(m_panel, &panelFor(m_model.phase()));
    if (before && before != m_panel)
        before->hide();
    // The podium plays only while it is visible, and a stage's view has to be there before it is shown.
    if (m_panel == m_result)
        m_panel->show();
    m_panel->present();
    m_panel->show();
    showHeader();
    if (isVisible() && (before != m_panel || m_panel == m_stage))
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
    m_ui->peopleButton->setVisible(isUnderWay);
    m_ui->abandonButton->setVisible(isUnderWay);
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
    dialog->open();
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
