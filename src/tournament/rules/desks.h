#pragma once

#include "tournament/rules/state.h"

namespace parlour::tournament {

/// Gives everyone who is here a game in the round under way, and breaks up those that can no longer be
/// played. While there is another way, nobody plays the host twice and no pair meets again. Within that,
/// pairs are as near in wins as they can be. It draws nothing: the order of the stage's scores has been
/// drawn.
void pairDesks(Stage &stage);

} // namespace parlour::tournament
