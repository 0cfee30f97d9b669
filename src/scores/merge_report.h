#pragma once

#include "base/result.h"
#include "players/matching.h"

#include <QHash>

#include <vector>

namespace parlour {

/// What one file adds.
struct MergeGains {
    struct Gainer {
        Player player;
        int results = 0;
    };

    int players = 0;
    int rosters = 0;
    int places = 0; ///< In rosters.
    int results = 0;
    int achievements = 0;
    std::vector<Matches::Change> changes;
    int futureResults = 0;          ///< Of the results: those that count only in all time.
    std::vector<Gainer> gainers;    ///< Everyone who gets a result, by name.
    std::vector<NameMatch> matches; ///< Its players who were not known by identity.

    /// Adds the numbers.
    void operator+=(const MergeGains &more)
    {
        players += more.players;
        rosters += more.rosters;
        places += more.places;
        results += more.results;
        changes.insert(changes.end(), more.changes.begin(), more.changes.end());
        futureResults += more.futureResults;
        achievements += more.achievements;
    }
    bool isEmpty() const
    {
        return players + rosters + places + results + achievements == 0 && changes.empty();
    }
};

/// The user's word on the players of each file, by its path.
using MergeChoices = QHash<QString, MatchChoices>;

struct MergeReport {
    QString path;
    Result<MergeGains> gains;
};

} // namespace parlour
