#pragma once

#include "games/studio/ui/race_scene.h"
#include "play/ui/stage_view.h"

namespace Ui {
class DaredevilView;
}

namespace parlour {

/// Roll and Bank, in a tournament. The race shows a few lanes at a time, so that they stay large.
class DaredevilView : public StageView {
    Q_OBJECT

public:
    DaredevilView();
    ~DaredevilView() override;

    Scene &scene() const override { return *m_scene; }
    QAbstractButton *primaryButton() const override;
    void showPosition(const StagePosition &position) override;
    void showSteps(const std::vector<StageStep> &steps, const std::optional<StagePosition> &next) override;
    OddsText oddsText(const StageTurn &turn) const override;

private:
    /// Lays out the lanes around the one who is up.
    void showHeat(const std::optional<LoggedStep> &last);
    RaceState race(const std::optional<StagePosition> &position) const;
    void offer(const StagePosition &position);

    std::unique_ptr<Ui::DaredevilView> m_ui;
    RaceScene *m_scene;
    StagePosition m_position;
    std::vector<Contestant> m_lanes;
    QHash<int, QColor> m_teamColours;
    int m_first = 0;                     ///< The place in the field of the first lane.
    std::optional<LoggedStep> m_closing; ///< The step that ended a heat, until the next one is laid out.
};

} // namespace parlour
