#pragma once

#include "games/nim/ui/nim_scene.h"
#include "play/ui/stage_view.h"

namespace Ui {
class NimStageView;
}

namespace parlour {

/// The choice of a move and the Take button, in a tournament.
class NimStageView : public StageView {
    Q_OBJECT

public:
    NimStageView();
    ~NimStageView() override;

    Scene &scene() const override { return *m_scene; }
    QAbstractButton *primaryButton() const override;
    void showPosition(const StagePosition &position) override { showTurn(position.turn, 0); }
    void showSteps(const std::vector<StageStep> &steps, const std::optional<StagePosition> &next) override;
    OddsText oddsText(const StageTurn &turn) const override;
    bool takeKey(const QKeyEvent &event) override { return m_scene->takeKey(event); }

private:
    void showTurn(StageTurn turn, int freshMoves);
    nim::Move choice() const;
    void choose(nim::Move move);
    void showChoice();
    void take();

    std::unique_ptr<Ui::NimStageView> m_ui;
    NimScene *m_scene;
    nim::Position m_position{{0}};
};

} // namespace parlour
