#include "games/fishing/store/fishing_store.h"

#include "games/fishing/store/angler_store.h"
#include "play/store/seasons.h"
#include "play/store/standings.h"
#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

using namespace fishing;

/// The reverse of variantOf(). Null for a variant that no catch has.
const Catch *findVariant(qint64 variant)
{
    return variant < 0 || variant > variantOf(Water::Sea, lastSpecies)
               ? nullptr
               : findCatch(static_cast<Water>(variant / 100), static_cast<Species>(variant % 100));
}

std::pair<Water, Catch> catchOf(const Transaction &tx, qint64 variant)
{
    const Catch *caught = findVariant(variant);
    if (!caught)
        tx.damaged("species");
    return {static_cast<Water>(variant / 100), *caught};
}

std::optional<Trip> tripUnderWay(Transaction &tx, PlayerId player)
{
    Rows rows = tx.select("SELECT casts, score FROM trips_under_way WHERE player_id = ?", player);
    return rows.next() ? std::optional(Trip{rows.smallCount(0, castsPerTrip - 1), rows.count(1)})
                       : std::nullopt;
}

bool isPossibleCast(const Entry &entry, int seats)
{
    const Catch *caught = findVariant(entry.variant);
    return seats == 1 && caught && entry.score == caught->points && entry.detail == 0;
}

bool isPossibleLanding(const Entry &entry, int seats)
{
    const Catch *caught = findVariant(entry.variant);
    return seats == 1 && caught && caught->species != Species::Nothing && entry.score == caught->points &&
           entry.detail >= habitsOf(caught->species).lightest &&
           entry.detail <= habitsOf(caught->species).heaviest;
}

bool isPossibleTrip(const Entry &entry, int seats)
{
    return seats == 1 && entry.variant == 0 && entry.detail == 0 && entry.score >= 0 &&
           entry.score <= castsPerTrip * catchTable(Water::Sea).back().points;
}

bool isPossibleOuting(const Entry &entry, int seats)
{
    const qint64 water = entry.variant - (entry.variant < unhurriedVariant ? 0 : unhurriedVariant);
    return seats == 1 && water >= 0 && water < std::ssize(allWaters) && entry.detail == 0 &&
           entry.score >= 0 && entry.score <= perfectScore(static_cast<Water>(water));
}

std::vector<Loss> fishingLosses(Transaction &tx, PlayerIds players)
{
    const auto underWay = [&](const std::string &table) {
        return tx.count("SELECT count(*) FROM " + table +
                            " WHERE player_id IN (SELECT value FROM json_each(?))",
                        idList(players));
    };
    const int casts = countResults(tx, castKind, players);
    const int trips = countResults(tx, tripKind, players);
    const int openTrips = underWay("trips_under_way");
    const int landed = countResults(tx, landingKind, players);
    const int outings = countResults(tx, outingKind, players);
    const int openOutings = underWay("outings_under_way");
    return {{casts, Transaction::tr("%Ln cast(s), with the fishing score and journal", nullptr, casts)},
            {trips, Transaction::tr("%Ln finished trip(s)", nullptr, trips)},
            {openTrips, Transaction::tr("%Ln trip(s) under way", nullptr, openTrips)},
            {landed, Transaction::tr("%Ln fish landed in Angler, with the weights", nullptr, landed)},
            {outings, Transaction::tr("%Ln finished Angler trip(s)", nullptr, outings)},
            {openOutings, Transaction::tr("%Ln Angler trip(s) under way", nullptr, openOutings)}};
}

} // namespace

Fisher loadFisher(Transaction &tx, PlayerId player)
{
    const Totals totals = totalsOf(tx, castKind, player);
    tx.require(totals.total >= 0, "totals");
    Fisher fisher{.score = totals.total, .casts = totals.results, .trip = tripUnderWay(tx, player)};
    if (const Totals trips = totalsOf(tx, tripKind, player); trips.results > 0)
        fisher.bestTrip = trips.best;
    for (const CastRecord &cast : latestCasts(tx, player, recentCastsKept))
        fisher.recent.push_back(cast.caught.species);
    return fisher;
}

void saveTrip(Transaction &tx, PlayerId player, const Trip &trip)
{
    if (trip.isOver())
        tx.run("DELETE FROM trips_under_way WHERE player_id = ?", player);
    else
        tx.run("REPLACE INTO trips_under_way VALUES (?, ?, ?)", player, trip.casts, trip.score);
}

ScoresToBeat scoresToBeat(Transaction &tx, ResultKind kind, PlayerId player)
{
    const std::vector<Standing> top = leaders(tx, {kind}, 1);
    return {totalsOf(tx, kind, player).best, top.empty() ? 0 : top.front().totals.best};
}

std::vector<CastRecord> latestCasts(Transaction &tx, PlayerId player, int count)
{
    std::vector<CastRecord> casts;
    Totals sofar = totalsOf(tx, castKind, player);
    for (const PastResult &result : latestResults(tx, {castKind}, player, count)) {
        const auto [water, caught] = catchOf(tx, result.variant);
        casts.push_back({sofar.results--, water, caught, sofar.total});
        sofar.total -= result.score;
    }
    std::ranges::reverse(casts);
    return casts;
}

JournalEntries loadJournal(Transaction &tx, PlayerId player)
{
    JournalEntries journal;
    for (const ResultKind kind : {castKind, landingKind}) {
        for (const VariantTotals &caught : variantTotalsOf(tx, kind, player)) {
            JournalEntry &entry = journal[catchOf(tx, caught.variant).second.species];
            entry.firstAt = entry.count == 0 ? caught.firstAt : std::min(entry.firstAt, caught.firstAt);
            entry.count += caught.results;
            entry.heaviest = std::max(entry.heaviest, static_cast<int>(caught.bestDetail));
        }
    }
    return journal;
}

void forEachCast(Transaction &tx, const CastFilter &filter, const CastVisitor &visit)
{
    const PeriodBounds period(filter.period);
    Rows rows = tx.select(R"(
        SELECT at, name, variant FROM players CROSS JOIN entries ON player_id = id AND kind = ?
        WHERE id = ifnull(?, id) AND (? OR id IN (SELECT player_id FROM roster_members WHERE roster_id = ?))
        AND at BETWEEN ? AND ? AND (? OR season_id = ?) ORDER BY at, result_id)",
                          castKind.name, filter.player, !filter.roster, filter.roster, period.first,
                          period.last, period.isAnySeason, period.season);
    while (rows.next()) {
        const auto [water, caught] = catchOf(tx, rows.integer(2));
        visit(rows.time(0), rows.text(1), water, caught);
    }
}

Tally tallyOf(Transaction &tx, const CastFilter &filter, Water water)
{
    Tally tally;
    forEachCast(tx, filter, [&](const QDateTime &, const QString &, Water where, const Catch &caught) {
        tally[caught.species] += where == water ? 1 : 0;
    });
    return tally;
}

GameStore fishingStore()
{
    const auto checkValues = [](Transaction &tx) {
        loadGenerator(tx, fishingGenerator);
        loadGenerator(tx, anglerGenerator);
        fishingMode.get(tx);
        fishingWater.get(tx);
        for (const PlayerId player : playerIds(tx.select("SELECT player_id FROM trips_under_way")))
            tripUnderWay(tx, player);
        for (const PlayerId player : playerIds(tx.select("SELECT player_id FROM outings_under_way")))
            outingUnderWay(tx, player);
    };
    const auto isUnfinished = [](Transaction &tx) {
        const auto player = idOf(currentPlayer(tx));
        return player && (fishingMode.get(tx) == Mode::Classic ? tripUnderWay(tx, *player).has_value()
                                                               : outingUnderWay(tx, *player).has_value());
    };
    const auto reset = [](Transaction &tx, PlayerIds players) {
        for (const std::string table : {"trips_under_way", "outings_under_way"})
            tx.run("DELETE FROM " + table + " WHERE player_id IN (SELECT value FROM json_each(?))",
                   idList(players));
    };
    const QString title = Transaction::tr("Fishing");
    return {checkValues,
            isUnfinished,
            {fishingLosses, reset},
            {{castKind, title, isPossibleCast},
             {tripKind, title, isPossibleTrip},
             {landingKind, title, isPossibleLanding},
             {outingKind, title, isPossibleOuting}}};
}

} // namespace parlour::storage
