#include "games/fishing/ui/derby_view.h"

#include "games/fishing/model/derby.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/rules/chances.h"
#include "kit/digit_keys.h"
#include "ui_derby_view.h"

namespace parlour {

DerbyView::DerbyView()
{
    Ui::DerbyView ui;
    ui.setupUi(this);
    m_castButton = ui.castButton;
    m_scene->setAccessibleName(Derby::tr("Derby"));
    for (int index = 0; QPushButton * button : {ui.lake, ui.river, ui.sea}) {
        button->setText(FishingText::name(fishing::allWaters.at(index)));
        button->setToolTip(button->text() + " (" + QString::number(index + 1) + ')');
        m_waters.addButton(button, index++);
    }
    connect(&m_waters, &QButtonGroup::idClicked, this, [this] { showWaiting(m_up, chosenWater()); });
    connect(m_scene, &Scene::settled, this, [this] { m_scene->turnTo(chosenWater()); });
    connect(m_castButton, &QPushButton::clicked, this,
            [this] { emit chosen(GameValue::of(Derby::Move{chosenWater()})); });
}

void DerbyView::showPosition(const StagePosition &position)
{
    await(position.turn);
    showWaiting(m_up, chosenWater());
}

void DerbyView::showSteps(const std::vector<StageStep> &steps, const std::optional<StagePosition> &next)
{
    // Of many casts, the best is the one to watch.
    using Rules = StageOf<Derby>;
    const StageStep &best = *std::ranges::max_element(
        steps, {}, [](const StageStep &step) { return Rules::eventOf(step).caught.points; });
    const CastReport report = Derby::reportOf(Rules::stateOf(best.turn), Rules::eventOf(best), best.turn);
    showWaiting(best.turn, report.record.water);
    if (next)
        await(next->turn);
    m_scene->showCast(report);
}

OddsText DerbyView::oddsText(const StageTurn &turn) const
{
    return FishingText::oddsText(turn.seats.front().player.name, FishingText::Target::Leader,
                                 fishing::neededToPass(StageOf<Derby>::stateOf(turn).score, turn.bestRival),
                                 turn.turnsLeft);
}

bool DerbyView::takeKey(const QKeyEvent &event)
{
    const auto digit = digitOf(event);
    QAbstractButton *water = digit ? m_waters.button(*digit - 1) : nullptr;
    if (water)
        water->click();
    return water != nullptr;
}

void DerbyView::await(const StageTurn &turn)
{
    m_up = turn;
    m_waters.button(static_cast<int>(StageOf<Derby>::stateOf(turn).water))->setChecked(true);
}

void DerbyView::showWaiting(const StageTurn &turn, fishing::Water water)
{
    m_scene->showWaiting(water, turn.seats.front().player, {.score = StageOf<Derby>::stateOf(turn).score});
}

} // namespace parlour
