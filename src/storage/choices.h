#pragma once

#include "rules/game.h"
#include "rules/random.h"
#include "storage/player.h"
#include "storage/transaction.h"

namespace parlour::storage {

std::optional<Player> currentPlayer(Transaction &tx);
void setCurrentPlayer(Transaction &tx, std::optional<PlayerId> player);

/// Each game has its own generator, saved with every action, so that a restart gives no second chance.
Random loadGenerator(Transaction &tx, Game game);
void saveGenerator(Transaction &tx, Game game, const Random &random);
void seedGenerators(Transaction &tx, quint64 seed);

} // namespace parlour::storage
