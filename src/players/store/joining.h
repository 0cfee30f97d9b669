#pragma once

#include "players/store/player_records.h"

namespace parlour::storage {

/// The title of an unfinished game that both are in, or nothing.
QString gameOfBoth(Transaction &tx, const AllRecords &records, PlayerId one, PlayerId other);
/// Aborts, naming the game, if the two have met in one or are both in an unfinished one.
void requireStrangers(Transaction &tx, const AllRecords &records, const Player &leaver, const Player &heir);

/// Passes all that is the leaver's to the heir, who keeps their name and answers to both identities.
void joinPlayers(Transaction &tx, const AllRecords &records, PlayerId leaver, PlayerId heir);

/// The heir of the last player of that name who was joined to another.
std::optional<Player> heirOf(Transaction &tx, const QString &name);

} // namespace parlour::storage
