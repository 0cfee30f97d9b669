#include "games/studio/ui/daredevil_view.h"

#include "base/paged_rows.h"
#include "games/studio/model/daredevil_stage.h"
#include "games/studio/model/studio_text.h"
#include "kit/bind_keys.h"
#include "play/ui/entrant_art.h"
#include "ui_daredevil_view.h"

namespace parlour {
namespace {

constexpr int lanesInHeat = 5;

using DaredevilRules = StageOf<DaredevilStage>;

Contestant contestantOf(const StageTurn &turn, int place)
{
    Contestant contestant{place, turn.seats.front().player, DaredevilRules::stateOf(turn).seat,
                          defaultHealth};
    contestant.seat.byComputer = turn.seats.front().isComputer;
    return contestant;
}

} // namespace

DaredevilView::DaredevilView() : m_ui(std::make_unique<Ui::DaredevilView>()), m_scene(new RaceScene(this))
{
    m_ui->setupUi(this);
    m_scene->setAccessibleName(DaredevilStage::tr("Daredevil"));
    bindKeys(m_ui->bankButton, Qt::Key_B);
    connect(m_ui->rollButton, &QPushButton::clicked, this,
            [this] { emit chosen(GameValue::of(Rolling::Move{Rolling::Move::Kind::Roll})); });
    connect(m_ui->bankButton, &QPushButton::clicked, this,
            [this] { emit chosen(GameValue::of(Rolling::Move{Rolling::Move::Kind::Bank})); });
    m_scene->setLineUp([this](int first, int count) {
        const std::span lanes = pageOf(m_lanes, first, count);
        return std::vector(lanes.begin(), lanes.end());
    });
    connect(m_scene, &Scene::settled, this, [this] {
        if (const auto last = std::exchange(m_closing, std::nullopt))
            showHeat(last);
    });
}

DaredevilView::~DaredevilView() = default;

QAbstractButton *DaredevilView::primaryButton() const
{
    return m_ui->rollButton;
}

void DaredevilView::showPosition(const StagePosition &position)
{
    m_scene->settle();
    offer(position);
    showHeat({});
}

void DaredevilView::showSteps(const std::vector<StageStep> &steps, const std::optional<StagePosition> &next)
{
    m_scene->settle();
    const Contestant after = contestantOf(steps.back().turn, m_position.place - m_first);
    const LoggedStep logged{after.place, after.player, 0, DaredevilRules::eventOf(steps.back()), after.seat};
    m_lanes[logged.place].seat = logged.after;
    const bool isSameHeat =
        next && next->round == m_position.round && next->place < m_first + std::ssize(m_lanes);
    if (next)
        offer(*next);
    if (next && !isSameHeat)
        m_closing = logged;
    m_scene->showReport(race(isSameHeat ? next : std::nullopt), {.steps = {logged}});
}

OddsText DaredevilView::oddsText(const StageTurn &turn) const
{
    return StudioText::oddsText(DaredevilRules::stateOf(turn).table, contestantOf(turn, 0),
                                {2 * turn.bestRival});
}

void DaredevilView::showHeat(const std::optional<LoggedStep> &last)
{
    // Heats of about one size, so that the last is not a single lane.
    const int count = static_cast<int>(m_position.field.size());
    const int heats = (count + lanesInHeat - 1) / lanesInHeat;
    int heat = 0;
    while ((heat + 1) * count / heats <= m_position.place)
        ++heat;
    m_first = heat * count / heats;
    m_lanes.clear();
    m_teamColours.clear();
    for (int place = m_first; place < (heat + 1) * count / heats; ++place) {
        m_lanes.push_back(contestantOf(m_position.field[place], place - m_first));
        if (const StageSeat &seat = m_position.field[place].seats.front(); seat.isTeam)
            m_teamColours.insert(place - m_first, teamColour(seat.entrant));
    }
    m_scene->showGame(race(m_position), last);
}

RaceState DaredevilView::race(const std::optional<StagePosition> &position) const
{
    RaceState state{(position ? DaredevilRules::stateOf(position->turn) : DaredevilStage::State()).table};
    state.teamColours = m_teamColours;
    state.table.seatCount = static_cast<int>(m_lanes.size());
    state.table.nextSeat = position ? position->place - m_first : -1;
    if (position)
        state.up = contestantOf(position->turn, state.table.nextSeat);
    state.topScore = static_cast<double>(m_position.turn.bestRival);
    for (const Contestant &lane : m_lanes)
        state.topScore = std::max(state.topScore, lane.seat.score().value());
    return state;
}

void DaredevilView::offer(const StagePosition &position)
{
    m_position = position;
    const bool canBank =
        !DaredevilRules::stateOf(position.turn).table.haul.empty() && !position.turn.seats.front().isComputer;
    if (!canBank && m_ui->bankButton->hasFocus())
        m_ui->rollButton->setFocus();
    m_ui->bankButton->setEnabled(canBank);
}

} // namespace parlour
