#pragma once

#include "players/model/player_tasks.h"

namespace parlour {

class Banner;

/// Asks before a destructive step, and then has it carried out. A refusal goes to the banner.
void askToCarryOut(PlayerTasks &tasks, const Result<PlayerTasks::Proposal> &proposal, Banner &banner);
/// Shows how each step ends, with Undo for as long as that is possible.
void reportWithUndo(PlayerTasks &tasks, Banner &banner);

} // namespace parlour
