#include "play/store/standings.h"

#include "base/name_order.h"
#include "base/rules/enum_array.h"
#include "base/rules/ranker.h"
#include "play/store/seasons.h"
#include "play/store/totals.h"
#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

using By = Ranking::By;

/// The higher, the better. Where a win gives no points, it is scored as one, so the first number also says
/// whether there is anything to give a medal for.
using Merit = std::array<qint64, 3>;

/// One order, for SQLite and for ranksOf(). The totals have an index for each but the share.
struct Order {
    const char *sql;
    Merit (*meritOf)(const Totals &);
};

constexpr Order byBest{"best DESC", [](const Totals &t) { return Merit{t.best}; }};
constexpr EnumArray<By::SumOfBests, Order> orders{{{
    {"total DESC", [](const Totals &t) { return Merit{t.total}; }},
    byBest,
    {"best DESC, wins DESC, results", [](const Totals &t) { return Merit{t.best, t.wins, -t.results}; }},
    {"(details + 2) * 1000000000000 / (variants + 2) DESC",
     [](const Totals &t) { return Merit{(t.details + 2) * 1'000'000'000'000 / (t.variants + 2)}; }},
    byBest,
}}};

/// The columns of `totals`, for the entries that the parameters of `counted` choose. Going by player reads
/// each one's entries as a range of the table, already grouped.
std::string summedUp(By by)
{
    const std::string counted = R"(
        WITH counted AS NOT MATERIALIZED (
            SELECT player_id, variant, detail, rank, score - ? * detail AS score FROM entries
            WHERE kind = ? AND at BETWEEN ? AND ? AND (? OR season_id = ?) AND (? OR variant BETWEEN ? AND ?)))";
    if (by == By::SumOfBests) {
        return counted + R"(
            SELECT player_id, sum(results) AS results, sum(total) AS total, sum(best) AS best, max(variant) AS best_variant,
                sum(wins) AS wins, sum(variant * results) AS variants, sum(details) AS details
            FROM (SELECT player_id, variant, count(*) AS results, sum(score) AS total, max(score) AS best,
                      sum(rank = 1) AS wins, sum(detail) AS details
                  FROM players CROSS JOIN counted ON player_id = id GROUP BY id, variant)
            GROUP BY player_id)";
    }
    // A board by total shows no best variant, which would take a second pass.
    const std::string bestVariant =
        by == By::Total
            ? "0"
            : "(SELECT min(variant) FROM counted WHERE player_id = sums.player_id AND score = best)";
    return counted + " SELECT *, " + bestVariant + R"( AS best_variant
        FROM (SELECT id AS player_id, count(*) AS results, sum(score) AS total, max(score) AS best, sum(rank = 1) AS wins,
                  sum(variant) AS variants, sum(detail) AS details
              FROM players CROSS JOIN counted ON player_id = id GROUP BY id) sums)";
}

/// Runs a query in which %1 stands for the ranking's totals, as a table.
Rows selectFromTotals(Transaction &tx, const Ranking &ranking, const QString &query)
{
    const auto sql = [&](const std::string &totals) {
        return query.arg(QString::fromStdString(totals)).toStdString();
    };
    if (ranking.period.isAllTime() && !ranking.variants && ranking.by != By::SumOfBests)
        return tx.select(sql("SELECT * FROM totals WHERE kind = ?"), ranking.kind.name);
    const PeriodBounds period(ranking.period);
    const auto [first, last] = ranking.variants.value_or(Ranking::Variants());
    return tx.select(sql(summedUp(ranking.by)), ranking.detailWeight, ranking.kind.name, period.first,
                     period.last, period.isAnySeason, period.season, !ranking.variants, first, last);
}

/// Those with a result, or everyone if the ranking says so. The others get no rank.
void giveRanks(std::vector<Standing> &standings, const Ranking &ranking)
{
    const auto isRanked = [&](const Standing &standing) {
        return ranking.ranksEveryone || standing.totals.results > 0;
    };
    const auto merit = [&](const Standing &standing) {
        return std::pair(isRanked(standing), orders[ranking.by].meritOf(standing.totals));
    };
    for (std::size_t index = 0; const int rank : ranksOf(standings, merit)) {
        Standing &standing = standings[index++];
        standing.rank = isRanked(standing) ? rank : 0;
        standing.hasScored = standing.totals.results > 0 && merit(standing).second.front() > 0;
    }
}

} // namespace

std::vector<Standing> leaders(Transaction &tx, const Ranking &ranking, int count)
{
    // CROSS JOIN keeps an index of the totals as the outer loop, so that the query stops at its limit.
    Rows rows = selectFromTotals(
        tx, ranking,
        "SELECT id, name, ifnull(avatar, dealt_avatar), results, total, best, best_variant, wins, variants, details "
        "FROM (%1) CROSS JOIN players ON id = player_id ORDER BY " +
            QString(orders[ranking.by].sql) + ", search_key, name_key LIMIT " + QString::number(count));
    std::vector<Standing> standings;
    while (rows.next())
        standings.push_back({.player = playerAt(rows, 0, 2), .totals = totalsAt(rows, 3)});
    giveRanks(standings, ranking);
    // Where everyone is ranked, no points are no lead.
    std::erase_if(standings,
                  [&](const Standing &standing) { return ranking.ranksEveryone && !standing.hasScored; });
    return standings;
}

std::vector<Player> latestWinners(Transaction &tx, ResultKind kind)
{
    std::vector<Player> winners;
    Rows rows = tx.select(R"(
        WITH wins AS (SELECT player_id, at, result_id, seat FROM totals t CROSS JOIN entries USING (player_id, kind)
                      WHERE t.kind = ? AND t.wins > 0 AND rank = 1)
        SELECT id, name, ifnull(avatar, dealt_avatar) FROM wins CROSS JOIN players ON id = player_id
        WHERE result_id = (SELECT result_id FROM wins ORDER BY at DESC, result_id DESC LIMIT 1) ORDER BY seat, id)",
                          kind.name);
    while (rows.next())
        winners.push_back(playerAt(rows, 0, 2));
    return winners;
}

QHash<PlayerId, Totals> totalsByPlayer(Transaction &tx, const Ranking &ranking)
{
    QHash<PlayerId, Totals> totals;
    if (ranking.kind.name.empty())
        return totals;
    Rows rows = selectFromTotals(
        tx, ranking,
        "SELECT player_id, results, total, best, best_variant, wins, variants, details FROM (%1)");
    while (rows.next())
        totals.insert(PlayerId{rows.count(0)}, totalsAt(rows, 1));
    return totals;
}

void rankBy(std::vector<Standing> &standings, const Ranking &ranking, const QHash<PlayerId, Totals> &totals)
{
    for (Standing &standing : standings)
        standing.totals = totals.value(standing.player.id);
    giveRanks(standings, ranking);
}

std::vector<Standing> standingsByName(Transaction &tx, const Ranking &ranking, std::optional<RosterId> roster,
                                      NameSorting sorting)
{
    std::vector<Player> players;
    Rows rows = tx.select(
        "SELECT id, name, ifnull(avatar, dealt_avatar) FROM players WHERE (? OR +id > 2) AND (? OR EXISTS ("
        "SELECT 1 FROM roster_members WHERE player_id = id AND roster_id = ?)) ORDER BY search_key, name_key",
        !ranking.ranksEveryone, !roster, roster);
    while (rows.next())
        players.push_back(playerAt(rows, 0, 2));
    if (sorting == NameSorting::ByLanguage)
        sortByName(players, &Player::name);
    std::vector<Standing> standings(players.size());
    std::ranges::transform(players, standings.begin(),
                           [](Player &player) { return Standing{std::move(player)}; });
    rankBy(standings, ranking, totalsByPlayer(tx, ranking));
    return standings;
}

Standing standingOf(Transaction &tx, const Ranking &ranking, PlayerId player)
{
    const QHash<PlayerId, Totals> totals = totalsByPlayer(tx, ranking);
    std::vector<Standing> all{{.player = {player}, .companion = totalsOf(tx, ranking.companion, player)}};
    for (const PlayerId other : totals.keys()) {
        if (other != player)
            all.push_back({{other}});
    }
    rankBy(all, {.by = ranking.by}, totals);
    return all.front();
}

bool hasScoreOf(Transaction &tx, ResultKind kind, const Period &period, qint64 least)
{
    const PeriodBounds bounds(period);
    return tx
        .select(
            "SELECT 1 FROM totals t WHERE kind = ? AND best >= ? AND (? OR EXISTS (SELECT 1 FROM entries "
            "WHERE (player_id, kind) = (t.player_id, t.kind) AND score >= ? AND at BETWEEN ? AND ? AND (? OR season_id = ?)))",
            kind.name, least, period.isAllTime(), least, bounds.first, bounds.last, bounds.isAnySeason,
            bounds.season)
        .next();
}

std::vector<qint64> variantsPlayed(Transaction &tx, ResultKind kind, const Period &period)
{
    const PeriodBounds bounds(period);
    std::vector<qint64> variants;
    Rows rows = tx.select("SELECT DISTINCT variant FROM totals t CROSS JOIN entries USING (player_id, kind) "
                          "WHERE t.kind = ? AND at BETWEEN ? AND ? AND (? OR season_id = ?) ORDER BY 1",
                          kind.name, bounds.first, bounds.last, bounds.isAnySeason, bounds.season);
    while (rows.next())
        variants.push_back(rows.integer(0));
    return variants;
}

} // namespace parlour::storage
