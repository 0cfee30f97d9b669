#pragma once

#include "players/store/removal.h"

namespace parlour::storage {

/// The players of the built-in roster who stay out of pickers and boards: once there is a real roster, those
/// who are in no other, have no result and are not the current player. At most three, found by index.
std::vector<PlayerId> idleDemoPlayers(Transaction &tx, const AllRecords &records);

/// Whom a picker offers: the current roster, and then the current player and the latest who are in no roster.
/// A search, or a roster with nobody to offer, goes through everyone. A hidden player is found only by their
/// whole name.
std::vector<PlayerId> offeredPlayers(Transaction &tx, const QString &search, std::vector<PlayerId> hidden);

/// Adds someone new to the current roster. Where that is the built-in one with only its own players, they
/// start a roster of the given name in its place.
void joinCurrentRoster(Transaction &tx, PlayerId player, const QString &ownRosterName);

} // namespace parlour::storage
