#include "tournament/ui/panel.h"

#include "kit/dialogs.h"
#include "players/ui/pin_guard.h"

namespace parlour {

void TournamentPanel::finishStage()
{
    if (model().phase() != tournament::Phase::Playing)
        return emit endShown();
    PinGuard(context().session, this).pass([this] {
        confirm(this,
                {tr("Finish this stage now?"),
                 tr("The computer plays what is left of it, equally well for everyone."),
                 tr("Let the computer finish")},
                [this] { banner().report(model().finishStage()); });
    });
}

} // namespace parlour
