#include "scores/store/merging.h"

#include "play/store/achievement_store.h"
#include "play/store/seasons.h"
#include "players/store/matching.h"
#include "players/store/player_store.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace parlour::storage {
namespace {

void refuseIf(Rows &&findings, const QString &what)
{
    if (findings.next())
        Transaction::abort({Transaction::tr("It holds an impossible value (%1).").arg(what)});
}

/// What does no harm where it is, and would here.
void checkMergeable(Transaction &tx)
{
    refuseIf(
        tx.select(
            "SELECT 1 FROM other.achievements WHERE progress > 1000000 OR length(key) > 64 OR earned_at NOT BETWEEN 0 AND ?",
            largestStored),
        "achievements");
    refuseIf(
        tx.select(
            "SELECT 1 FROM other.entries WHERE played_as NOT NULL AND played_as NOT IN ("
            "SELECT identity FROM other.players UNION ALL SELECT identity FROM other.former_identities)"),
        "played_as");
}

QString kindsWithOneSeatEach(const std::vector<KindRule> &kinds)
{
    QJsonArray names;
    for (const KindRule &rule : kinds) {
        if (rule.isOneSeatEach)
            names.append(QString::fromLatin1(rule.kind.name));
    }
    return QJsonDocument(names).toJson();
}

/// Adds the entries that are new, and leaves them in the temporary table `arrivals`.
void mergeLedger(Transaction &tx, const std::vector<KindRule> &kinds)
{
    const int known = tx.count("SELECT ifnull(max(id), 0) FROM main.results");
    tx.run(
        "INSERT OR IGNORE INTO main.results SELECT NULL, origin, serial, kind, at, seats FROM other.results ORDER BY id");
    // An entry goes by the identity that it was played under, whoever has that now. One of a result that was
    // here when that identity was reset or deleted was removed; any other that is missing has yet to arrive.
    // A seat that anyone holds here is not filled again, unless it can be a team's.
    const QString oneSeatEach = kindsWithOneSeatEach(kinds);
    tx.run(R"(
        CREATE TEMP TABLE arrivals AS
        SELECT m.player_id, r.kind, r.at, r.id AS result_id, seat, score, rank, variant, detail, m.played_as, o.seats,
            (r.kind, r.at, r.seats) = (o.kind, o.at, o.seats) AS agrees
        FROM other.players p CROSS JOIN other.entries e ON e.player_id = p.id
        CROSS JOIN matches m ON their_identity = ifnull(e.played_as, p.identity)
        CROSS JOIN other.results o ON o.id = e.result_id CROSS JOIN main.results r USING (origin, serial)
        WHERE r.id > ? OR (r.id > ifnull((SELECT last_result FROM main.wipes WHERE identity = m.identity), 0)
            AND r.id NOT IN main.struck_results AND NOT EXISTS (
            SELECT 1 FROM main.entries x WHERE (x.player_id, x.kind, x.at, x.result_id) = (m.player_id, r.kind, r.at, r.id)
            AND (x.seat = e.seat OR x.seat < e.seat AND x.kind IN (SELECT value FROM json_each(?))))
            AND (r.id << 32) + seat NOT IN (
                SELECT (result_id << 32) + seat FROM main.entries WHERE kind NOT IN (SELECT value FROM json_each(?)))))",
           known, oneSeatEach, oneSeatEach);
    refuseIf(tx.select("SELECT 1 FROM arrivals WHERE NOT agrees"), "results");

    // A season that was begun under a fast clock began no later than its first result.
    const qint64 present = latestPresentTime();
    tx.run(
        "CREATE TEMP TABLE season_starts AS SELECT id, iif(starts_at <= ?, starts_at, "
        "ifnull((SELECT min(at) FROM main.entries WHERE season_id = id), starts_at)) AS start FROM main.seasons",
        present);
    // Two of one team may be one player here.
    tx.run(
        "INSERT OR IGNORE INTO main.entries SELECT player_id, kind, at, result_id, seat, score, rank, variant, detail, played_as, "
        "(SELECT max(id) FROM season_starts WHERE at BETWEEN start AND ?) FROM arrivals",
        present);
}

std::vector<MergeGains::Gainer> gainersOf(Transaction &tx)
{
    std::vector<MergeGains::Gainer> found;
    Rows rows = tx.select(
        "SELECT id, name, results FROM (SELECT player_id, count(*) AS results FROM arrivals GROUP BY 1) "
        "JOIN main.players ON id = player_id ORDER BY search_key");
    while (rows.next())
        found.push_back({playerAt(rows, 0), rows.smallCount(2)});
    return found;
}

int countArrivals(Transaction &tx, qint64 after)
{
    return tx.count(
        "SELECT count(*) FILTER (WHERE seats = 1) + count(DISTINCT result_id) FILTER (WHERE seats > 1) FROM arrivals WHERE at > ?",
        after);
}

} // namespace

MergeGains mergeAttached(Transaction &tx, const AllRecords &records, const std::vector<KindRule> &kinds,
                         const MatchChoices &choices, const Progress &progress)
{
    checkMergeable(tx);
    auto [byName, changes] = matchPlayers(tx, records, choices, partOf(progress, 0, 20));
    MergeGains gains{.changes = std::move(changes), .matches = std::move(byName)};
    gains.players =
        static_cast<int>(std::ranges::count(gains.matches, MatchChoice::NewPlayer, &NameMatch::choice));
    const RosterGains rosters = mergeRosters(tx);
    gains.rosters = rosters.rosters;
    gains.places = rosters.places;
    mergeLedger(tx, kinds);
    stopIfCancelled(progress, 70, 100);
    addArrivalsToTotals(tx);
    // Where two who met are one player here, an arrival was dropped or another entry has to go.
    settleArrivals(
        tx, kinds,
        playerIds(tx.select(
            "SELECT DISTINCT player_id FROM arrivals CROSS JOIN main.entries USING (player_id, kind, at, result_id) "
            "GROUP BY player_id, result_id HAVING count(*) > 1")));
    gains.results = countArrivals(tx, -1);
    gains.futureResults = countArrivals(tx, latestPresentTime());
    gains.achievements = mergeAchievements(tx);
    gains.gainers = gainersOf(tx);
    for (const char *table : {"arrivals", "matches", "season_starts"})
        tx.run(std::string("DROP TABLE temp.") + table);
    stopIfCancelled(progress, 1, 1);
    return gains;
}

} // namespace parlour::storage
