#pragma once

#include "play/ui/stage_view.h"

#include <QButtonGroup>

namespace Ui {
class DerbyView;
}

namespace parlour {

class FishingScene;

/// The choice of water and the Cast button, in a tournament.
class DerbyView : public StageView {
    Q_OBJECT

public:
    DerbyView();
    ~DerbyView() override;

    Scene &scene() const override;
    QAbstractButton *primaryButton() const override;
    void showPosition(const StagePosition &position) override;
    void showSteps(const std::vector<StageStep> &steps, const std::optional<StagePosition> &next) override;
    OddsText oddsText(const StageTurn &turn) const override;
    bool takeKey(const QKeyEvent &event) override;

private:
    void await(const StageTurn &turn);
    void showWaiting(const StageTurn &turn, int water);

    std::unique_ptr<Ui::DerbyView> m_ui;
    FishingScene *m_scene;
    QButtonGroup m_waters;
    StageTurn m_up;
};

} // namespace parlour
