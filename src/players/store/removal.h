#pragma once

#include "players/store/player_records.h"

// The special players can be reset, but not deleted.
namespace parlour::storage {

/// A line for each thing that a reset would take away.
QStringList scoresToLose(Transaction &tx, const AllRecords &records, PlayerIds players);
int rosterPlacesOf(Transaction &tx, PlayerIds players);

/// Aborts, saying what must be finished first, if one of them is in an unfinished game.
void requireNotPlaying(Transaction &tx, const AllRecords &records, PlayerIds players);
/// The same for a roster.
void requireNotInPlay(Transaction &tx, const AllRecords &records, const Roster &roster);

void resetPlayers(Transaction &tx, const AllRecords &records, PlayerIds players, const Progress &progress);
/// Aborts as requireNotPlaying() does.
void deletePlayers(Transaction &tx, const AllRecords &records, PlayerIds players, const Progress &progress);

} // namespace parlour::storage
