#pragma once

#include "games/nim/nim_game.h"
#include "play/store/action.h"

namespace parlour::storage {

inline constexpr GeneratorId ladderGenerator{5};

nim::LadderStars starsOf(Transaction &tx, PlayerId player);

Climber loadClimber(Transaction &tx);
/// None until the player's first try at that level.
std::optional<nim::Rung> loadRung(Transaction &tx, PlayerId player, int level);
/// It becomes the player's open one.
void saveRung(Transaction &tx, PlayerId player, const nim::Rung &rung);
void closeRung(Transaction &tx, PlayerId player);
GameStore ladderStore();

} // namespace parlour::storage
