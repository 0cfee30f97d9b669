#pragma once

#include "db/transaction.h"
#include "play/period.h"

// A result that is played here belongs to the latest season, whatever the clock says. One that is merged goes
// by its date.
namespace parlour::storage {

/// The latest first.
std::vector<Season> listSeasons(Transaction &tx);
/// Ends the present season, if there is one. Aborts if another has the name.
Season startSeason(Transaction &tx, const QString &name);
void renameSeason(Transaction &tx, SeasonId season, const QString &name);
/// As if it had never been started: its results pass to the season before, if there is one.
void removeSeason(Transaction &tx, SeasonId season);

/// A date after this is in the future. It allows for two computers' clocks being a little apart.
qint64 latestPresentTime();

/// A period as the values of four parameters: `at BETWEEN ? AND ? AND (? OR season_id = ?)`.
struct PeriodBounds {
    explicit PeriodBounds(const Period &period);

    qint64 first = std::numeric_limits<qint64>::min();
    qint64 last = std::numeric_limits<qint64>::max();
    bool isAnySeason = true;
    SeasonId season{};
};

} // namespace parlour::storage
