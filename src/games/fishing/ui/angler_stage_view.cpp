#include "games/fishing/ui/angler_stage_view.h"

#include <QHBoxLayout>

namespace parlour {

AnglerStageView::AnglerStageView(const Context &context, Banner &banner)
    : m_angling(context.session), m_view(m_angling, context.preferences, banner)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(&m_view);
    connect(&m_angling, &Angling::changed, this, [this] {
        if (m_angling.state().heldFor || m_angling.state().target > 0) // The rules would hide the shadows.
            scene().hideRules();
    });
    connect(&m_angling, &StageAngling::chosen, this, &StageView::chosen);
}

void AnglerStageView::showSteps(const std::vector<StageStep> &steps, const std::optional<StagePosition> &next)
{
    m_angling.showStep(steps.back(), next ? std::optional(next->turn) : std::nullopt);
}

} // namespace parlour
