#pragma once

#include "games/nim/nim_game.h"
#include "play/store/action.h"
#include "play/store/game_option.h"

namespace parlour::storage {

inline constexpr GeneratorId nimGenerator{2};
inline constexpr GameOption<nim::Mode> nimMode{"nim.mode", nim::Mode::Ladder};

/// The game on the table, which is the latest one, finished or not.
std::optional<NimGame> latestNimGame(Transaction &tx);
/// A new game gets its id, and takes the place of an unfinished one. At most two moves may have been added
/// since the last save.
void saveNimGame(Transaction &tx, NimGame &game);

GameStore nimStore();

} // namespace parlour::storage
