#pragma once

#include "games/fishing/model/stage_angling.h"
#include "games/fishing/ui/angler_view.h"
#include "play/ui/context.h"
#include "play/ui/stage_view.h"

namespace parlour {

/// Angler's own controls, in a tournament.
class AnglerStageView : public StageView {
    Q_OBJECT

public:
    AnglerStageView(const Context &context, Banner &banner);

    Scene &scene() const override { return m_view.scene(); }
    QAbstractButton *primaryButton() const override { return m_view.primaryButton(); }
    void showPosition(const StagePosition &position) override { m_angling.showTurn(position.turn); }
    void showSteps(const std::vector<StageStep> &steps, const std::optional<StagePosition> &next) override;

private:
    StageAngling m_angling;
    AnglerView m_view;
};

} // namespace parlour
