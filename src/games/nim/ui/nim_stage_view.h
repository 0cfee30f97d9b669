#pragma once

#include "games/nim/ui/move_keys.h"
#include "play/ui/stage_view.h"

namespace Ui {
class NimStageView;
}

namespace parlour {

class NimScene;

/// The choice of a move and the Take button, in a tournament.
class NimStageView : public StageView {
    Q_OBJECT

public:
    NimStageView();
    ~NimStageView() override;

    Scene &scene() const override;
    QAbstractButton *primaryButton() const override;
    void showPosition(const StagePosition &position) override;
    void showSteps(const std::vector<StageStep> &steps, const std::optional<StagePosition> &next) override;
    OddsText oddsText(const StageTurn &turn) const override;
    bool takeKey(const QKeyEvent &event) override;

private:
    void showTurn(StageTurn turn, int freshMoves);
    nim::Move choice() const;
    void choose(nim::Move move);
    void showChoice();
    void take();

    std::unique_ptr<Ui::NimStageView> m_ui;
    NimScene *m_scene;
    nim::Position m_position{{0}};
    MoveKeys m_keys;
};

} // namespace parlour
