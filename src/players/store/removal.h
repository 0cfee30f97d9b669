#pragma once

#include "db/erasing.h"
#include "players/store/player_records.h"

// The special players can be reset, but not deleted.
namespace parlour::storage {

/// A line for each thing that a reset would take away.
QStringList scoresToLose(Transaction &tx, const AllRecords &records, PlayerIds players);
/// Aborts, saying what must be finished first, if one of them is in an unfinished game.
void requireNotPlaying(Transaction &tx, const AllRecords &records, PlayerIds players);
/// The same for a roster.
void requireNotInPlay(Transaction &tx, const AllRecords &records, const Roster &roster);

void resetPlayers(Transaction &tx, const AllRecords &records, PlayerIds players, const Progress &progress);
/// Aborts as requireNotPlaying() does.
void deletePlayers(Transaction &tx, const AllRecords &records, PlayerIds players, const Progress &progress);

/// Those of its members who are in no other roster.
std::vector<PlayerId> ownMembers(Transaction &tx, RosterId roster);
/// Deletes the players, and the roster if one is given. Returns what does the same in a backup, where they
/// may have other names and identities, and where the roster may have members who have been deleted since.
Eraser erase(Transaction &tx, const AllRecords &records, const std::optional<Roster> &roster,
             PlayerIds players);

} // namespace parlour::storage
