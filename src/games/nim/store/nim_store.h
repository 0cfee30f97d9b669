#pragma once

#include "games/nim/nim_game.h"
#include "play/store/action.h"
#include "play/store/game_option.h"

namespace parlour::storage {

inline constexpr GeneratorId nimGenerator{2};
inline constexpr GameOption<nim::Mode> nimMode{"nim.mode", nim::Mode::Ladder};

/// The game on the table, which is the latest one, finished or not.
std::optional<NimGame> latestNimGame(Transaction &tx);
/// Gives a new game its id. At most two moves may have been added since the last save.
void saveNimGame(Transaction &tx, NimGame &game);
void deleteNimGame(Transaction &tx, qint64 id);

GameStore nimStore();

} // namespace parlour::storage
