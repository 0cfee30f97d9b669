#pragma once

#include "db/transaction.h"
#include "players/player.h"

namespace parlour::storage {

/// Empty for NULL, and for a figure or colour that this version does not have.
std::optional<Avatar> avatarAt(const Rows &rows, int column);

/// Aborts if another member of the current roster has it, unless there are more members than avatars.
void requireFreeAvatar(Transaction &tx, PlayerId player, Avatar avatar);
/// Each figure that is still free in some colour, in the first such colour from the one that suits it.
std::vector<Avatar> freeFigures(Transaction &tx);
/// Aborts as requireFreeAvatar() does, or if the player has gone.
void chooseAvatar(Transaction &tx, PlayerId player, Avatar avatar);
/// Deals a free avatar to each member who has chosen none and looks like another, where there are enough.
void separateLookalikes(Transaction &tx, RosterId roster);

} // namespace parlour::storage
