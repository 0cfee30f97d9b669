#include "games/fishing/store/fishing_store.h"

#include "games/fishing/achievements.h"
#include "play/store/seasons.h"
#include "play/store/standings.h"
#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

using namespace fishing;

std::pair<Water, Catch> catchOf(const Transaction &tx, qint64 variant)
{
    for (const Water water : allWaters) {
        for (const Catch &line : catchTable(water)) {
            if (variantOf(water, line.species) == variant)
                return {water, line};
        }
    }
    tx.damaged("species");
}

std::optional<Trip> tripUnderWay(Transaction &tx, std::optional<PlayerId> player)
{
    Rows rows = tx.select("SELECT casts, score FROM trips_under_way WHERE player_id = ?", player);
    return rows.next() ? std::optional(Trip{rows.smallCount(0, castsPerTrip - 1), rows.count(1)})
                       : std::nullopt;
}

/// The query reads the table `casts`.
Rows selectCasts(Transaction &tx, const CastFilter &filter, const std::string &query)
{
    const PeriodBounds period(filter.period);
    return tx.select(R"(
        WITH casts AS (SELECT name, at, result_id, variant FROM players CROSS JOIN entries ON player_id = id AND kind = ?
            WHERE id = ifnull(?, id) AND (? OR id IN (SELECT player_id FROM roster_members WHERE roster_id = ?))
            AND at BETWEEN ? AND ? AND (? OR season_id = ?)) )" +
                         query,
                     castKind.name, filter.player, !filter.roster, filter.roster, period.first, period.last,
                     period.isAnySeason, period.season);
}

bool isPossibleCast(const Entry &entry, int seats)
{
    return seats == 1 && entry.detail == 0 && std::ranges::any_of(allWaters, [&](Water water) {
               return std::ranges::any_of(catchTable(water), [&](const Catch &line) {
                   return variantOf(water, line.species) == entry.variant && line.points == entry.score;
               });
           });
}

bool isPossibleTrip(const Entry &entry, int seats)
{
    qint64 most = 0;
    for (const Water water : allWaters)
        most = std::max<qint64>(most, catchTable(water).back().points);
    return seats == 1 && entry.variant == 0 && entry.detail == 0 && entry.score >= 0 &&
           entry.score <= castsPerTrip * most;
}

std::vector<Loss> fishingLosses(Transaction &tx, PlayerIds players)
{
    const int casts = countResults(tx, castKind, players);
    const int trips = countResults(tx, tripKind, players);
    const int begun =
        tx.count("SELECT count(*) FROM trips_under_way WHERE player_id IN (SELECT value FROM json_each(?))",
                 idList(players));
    return {{casts, Transaction::tr("%Ln cast(s), with the fishing score and journal", nullptr, casts)},
            {trips, Transaction::tr("%Ln finished trip(s)", nullptr, trips)},
            {begun, Transaction::tr("%Ln trip(s) under way", nullptr, begun)}};
}

} // namespace

Fisher loadFisher(Transaction &tx, PlayerId player)
{
    const Totals totals = totalsOf(tx, castKind, player);
    tx.require(totals.total >= 0, "totals");
    Fisher fisher{.score = totals.total, .casts = totals.results, .trip = tripUnderWay(tx, player)};
    if (const Totals trips = totalsOf(tx, tripKind, player); trips.results > 0)
        fisher.bestTrip = trips.best;
    for (const VariantTotals &caught : variantTotalsOf(tx, castKind, player)) {
        const auto [water, line] = catchOf(tx, caught.variant);
        fisher.tallies[water][line.species] = caught.results;
    }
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
            entry.first = entry.count == 0 ? caught.first : std::min(entry.first, caught.first);
            entry.count += caught.results;
            entry.heaviest = std::max(entry.heaviest, static_cast<int>(caught.bestDetail));
        }
    }
    return journal;
}

bool isFirstCatch(Transaction &tx, PlayerId player, Species species)
{
    return species != Species::Nothing && loadJournal(tx, player)[species].count == 1;
}

void measureJournal(Action &action, const Player &player)
{
    action.measure(player, journalAchievements(), loadJournal(action.tx, player.id));
}

void forEachCast(Transaction &tx, const CastFilter &filter, const CastVisitor &visit)
{
    Rows rows = selectCasts(tx, filter, "SELECT at, name, variant FROM casts ORDER BY at, result_id");
    while (rows.next()) {
        const auto [water, caught] = catchOf(tx, rows.integer(2));
        visit(rows.time(0), rows.text(1), water, caught);
    }
}

Tally tallyOf(Transaction &tx, const CastFilter &filter, Water water)
{
    Tally tally;
    for (Rows rows = selectCasts(tx, filter, "SELECT variant, count(*) FROM casts GROUP BY variant");
         rows.next();) {
        if (const auto [where, caught] = catchOf(tx, rows.integer(0)); where == water)
            tally[caught.species] = rows.count(1);
    }
    return tally;
}

GameStore fishingStore()
{
    const auto checkValues = [](Transaction &tx) {
        loadGenerator(tx, fishingGenerator);
        fishingMode.get(tx);
        fishingWater.get(tx);
        for (const PlayerId player : playerIds(tx.select("SELECT player_id FROM trips_under_way")))
            tripUnderWay(tx, player);
    };
    const auto isUnfinished = [](Transaction &tx) {
        return fishingMode.get(tx) == Mode::Classic && tripUnderWay(tx, idOf(currentPlayer(tx)));
    };
    const auto reset = [](Transaction &tx, PlayerIds players) {
        tx.run("DELETE FROM trips_under_way WHERE player_id IN (SELECT value FROM json_each(?))",
               idList(players));
    };
    const QString title = Transaction::tr("Fishing");
    return {checkValues,
            isUnfinished,
            {fishingLosses, reset},
            {{castKind, title, isPossibleCast}, {tripKind, title, isPossibleTrip}}};
}

} // namespace parlour::storage
