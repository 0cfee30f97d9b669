#include "tournament/ui/setup_panel.h"
#include "players/ui/pin_guard.h"

#include "base/text_format.h"
#include "kit/art.h"
#include "kit/bind_keys.h"
#include "kit/theme.h"
#include "players/ui/player_picker.h"
#include "tournament/ui/stage_card.h"
#include "ui_setup_panel.h"

namespace parlour {

using tournament::Pace;

SetupPanel::SetupPanel(const Setting &setting)
    : TournamentPanel(setting), m_ui(std::make_unique<Ui::SetupPanel>())
{
    m_ui->setupUi(this);
    m_ui->attendance->setModel(model());
    m_ui->peopleHint->setForegroundRole(QPalette::PlaceholderText);
    m_ui->warning->setFont(scaledFont(1, QFont::Bold));
    m_ui->teams->addItem(tr("No teams"), 0);
    for (int teams = 2; teams <= tournament::maxTeams; ++teams)
        m_ui->teams->addItem(tr("%Ln team(s)", nullptr, teams), teams);
    for (const StageGame &game : model().games()) {
        StageCard *card = m_cards.emplace_back(new StageCard(game, this));
        m_ui->stages->addWidget(card, 1);
        connect(card, &StageCard::edited, this, &SetupPanel::showPlan);
    }
    QWidget *before = m_ui->together;
    for (const StageCard *card : m_cards)
        before = tabAfter(before, card->findChildren<QWidget *>());
    connect(m_ui->attendance, &AttendancePanel::edited, this, &SetupPanel::propose);
    connect(m_ui->computers, &QSpinBox::valueChanged, this, &SetupPanel::propose);
    connect(m_ui->minutes, &QSpinBox::valueChanged, this, &SetupPanel::propose);
    for (QRadioButton *way : {m_ui->inTurn, m_ui->together}) {
        connect(way, &QRadioButton::clicked, this, [this] {
            m_chosenPace = m_ui->together->isChecked() ? Pace::Together : Pace::InTurn;
            propose();
        });
    }
    connect(m_ui->teams, &QComboBox::currentIndexChanged, this, &SetupPanel::dealTeams);
    m_ui->newcomerButton->setIcon(art::icon("add-player"));
    connect(m_ui->newcomerButton, &QPushButton::clicked, this,
            [this] { PlayerPicker::popUp(model().session(), m_ui->newcomerButton)->askForNewcomer(); });
    connect(m_ui->dealButton, &QPushButton::clicked, this, &SetupPanel::dealTeams);
    connect(m_ui->startButton, &QPushButton::clicked, this,
            PinGuard(context().session, this).before([this] { banner().report(model().start(plan())); }));
    connect(m_ui->lastButton, &QPushButton::clicked, this, [this] { banner().report(model().goOn()); });
}

SetupPanel::~SetupPanel() = default;

QAbstractButton *SetupPanel::primaryButton() const
{
    return m_ui->startButton;
}

void SetupPanel::present()
{
    const Roster roster = model().roster();
    const bool isSameRoster = std::exchange(m_roster, roster).id == roster.id;
    if (const QSignalBlocker quiet(m_ui->teams); !isSameRoster)
        m_ui->teams->setCurrentIndex(0);
    m_ui->attendance->setAttendees(
        model().attendees(isSameRoster ? m_ui->attendance->attendees() : std::vector<Attendee>()), teams());
    m_ui->lastButton->setVisible(model().held().has_value());
}

int SetupPanel::teams() const
{
    return m_ui->teams->currentData().toInt();
}

TournamentPlan SetupPanel::plan() const
{
    TournamentPlan plan{m_ui->attendance->attendees(), teams(), m_ui->computers->value()};
    for (const StageCard *card : m_cards) {
        if (const auto stage = card->stage())
            plan.stages.push_back(*stage);
    }
    return plan;
}

void SetupPanel::dealTeams()
{
    std::vector<Attendee> attendees = m_ui->attendance->attendees();
    const Result<> dealt = model().dealTeams(attendees, teams());
    m_ui->attendance->setAttendees(std::move(attendees), teams());
    banner().report(dealt);
}

void SetupPanel::propose()
{
    const bool isMany = plan().entrantCount() > TournamentPlan::maxUsuallyInTurn;
    const Pace pace = m_chosenPace.value_or(isMany ? Pace::Together : Pace::InTurn);
    (pace == Pace::Together ? m_ui->together : m_ui->inTurn)->setChecked(true);
    const int minutes = m_ui->minutes->value();
    const bool isReset = pace != m_pace || minutes < m_minutes;
    m_pace = pace;
    m_minutes = minutes;
    TournamentPlan proposal = plan();
    proposal.stages.clear();
    for (StageCard *card : m_cards) {
        if (isReset)
            card->setPace(pace);
        if (const auto stage = card->wantedStage())
            proposal.stages.push_back(*stage);
    }
    if (minutes > 0) {
        proposal.fit(model().games(), minutes);
        for (StageCard *card : m_cards)
            card->propose(proposal.stages);
    }
    showPlan();
}

void SetupPanel::showPlan()
{
    const TournamentPlan chosen = plan();
    const Result<tournament::State> state = chosen.state();
    m_ui->dealButton->setEnabled(teams() > 0);
    m_ui->peopleHint->setText(m_roster.size > TournamentModel::maxAttendees
                                  ? tr("These are the group’s first %1. Add anyone else by name.")
                                        .arg(formatNumber(TournamentModel::maxAttendees))
                              : teams() > 0 ? tr("Tap anyone who is away, or a team to change it.")
                                            : tr("Tap anyone who is away."));
    const int minutes = chosen.minutes(model().games());
    m_ui->length->setText(state ? tr("%Ln entrant(s)", nullptr, chosen.entrantCount()) + " · " +
                                      tr("about %Ln minute(s)", nullptr, minutes)
                                : state.error().message);
    m_ui->way->setText(m_pace == Pace::Together ? tr("Everyone decides at once, and one host taps it in.")
                                                : tr("Each comes to the computer for their turn."));
    m_ui->warning->setText(m_minutes > 0 && minutes > m_minutes ? tr("That is more than the time at hand.")
                           : minutes > TournamentPlan::minutesInLesson ? tr("That is longer than a lesson.")
                                                                       : QString());
    m_ui->warning->setVisible(state && !m_ui->warning->text().isEmpty());
    banner().clear();
}

} // namespace parlour
