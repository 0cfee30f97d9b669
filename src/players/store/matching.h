#pragma once

#include "players/matching.h"
#include "players/store/player_records.h"

// The players' part of a merge. The file that is merged must be attached.

namespace parlour::storage {

/// Finds who each of its players is here, and adds those who are new. It leaves the temporary table
/// `matches`, with a row for each identity of theirs that belongs to someone here:
///
///     their_identity, their_id   as in their file
///     identity, player_id        as here
///     played_as                  the identity, unless it is that player's own
Matches matchPlayers(Transaction &tx, const AllRecords &records, const MatchChoices &choices,
                     const Progress &progress);

struct RosterGains {
    int rosters = 0;
    int places = 0;
};

/// After matchPlayers().
RosterGains mergeRosters(Transaction &tx);

} // namespace parlour::storage
