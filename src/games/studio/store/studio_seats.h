#pragma once

#include "db/transaction.h"
#include "games/studio/studio_game.h"

namespace parlour::storage {

/// A stretch of an unfinished game's line-up, whether or not the game has begun.
std::vector<Contestant> studioLineUp(Transaction &tx, const StudioGame &game, int first, int count);
/// The same for the current roster without those who are away, followed by Klutz and Berserker.
std::vector<Contestant> comingLineUp(Transaction &tx, std::span<const PlayerId> away, int first, int count);
/// Seats that line-up.
void seatLineUp(Transaction &tx, StudioGameId game, std::span<const PlayerId> away);
void saveStudioSeat(Transaction &tx, StudioGameId game, const Contestant &contestant);

/// Those at these places of the line-up, in that order. A player who has been reset or deleted leaves a gap
/// in a finished game.
std::vector<Contestant> studioContestants(Transaction &tx, StudioGameId game, std::span<const int> places);
/// In line-up order.
std::vector<int> placesWith(Transaction &tx, StudioGameId game, Strength strength);
/// By score, then by name.
std::vector<int> placesByRank(Transaction &tx, StudioGameId game);

/// The best score beside that of the roster member who is up, whether or not the game has begun.
studio::Points studioRival(Transaction &tx, const StudioGame &game);

} // namespace parlour::storage
