#include "games/studio/model/daredevil_stage.h"

#include "games/studio/model/studio_text.h"

namespace parlour {

StageGame DaredevilStage::game()
{
    return {.key = "daredevil",
            .title = tr("Daredevil"),
            .blurb = tr("Roll on, or bank in time."),
            .picture = "die",
            .lengths = {studio::daredevilLengths.begin(), studio::daredevilLengths.end()},
            .usualLength = studio::daredevilLengths.front(),
            .secondsPerTurn = 18,
            .startScore = defaultHealth};
}

QString DaredevilStage::words(const State &state, const Event &step, const StageTurn &turn)
{
    const LoggedStep logged{0, turn.seats.front().player, 0, step, state.seat};
    return StudioText::event(logged) + u' ' + StudioText::sequel(logged);
}

} // namespace parlour
