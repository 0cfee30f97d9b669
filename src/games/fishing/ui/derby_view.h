#pragma once

#include "games/fishing/ui/fishing_scene.h"
#include "play/ui/stage_view.h"

#include <QButtonGroup>

namespace parlour {

/// The choice of water and the Cast button, in a tournament.
class DerbyView : public StageView {
    Q_OBJECT

public:
    DerbyView();

    Scene &scene() const override { return *m_scene; }
    QAbstractButton *primaryButton() const override { return m_castButton; }
    void showPosition(const StagePosition &position) override;
    void showSteps(const std::vector<StageStep> &steps, const std::optional<StagePosition> &next) override;
    OddsText oddsText(const StageTurn &turn) const override;
    bool takeKey(const QKeyEvent &event) override;

private:
    fishing::Water chosenWater() const { return fishing::allWaters.at(m_waters.checkedId()); }
    void await(const StageTurn &turn);
    void showWaiting(const StageTurn &turn, fishing::Water water);

    FishingScene *m_scene = new FishingScene(this);
    QAbstractButton *m_castButton;
    QButtonGroup m_waters;
    StageTurn m_up;
};

} // namespace parlour
