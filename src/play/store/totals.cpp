#include "play/store/totals.h"

#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

/// Adds the rows of a query, which has the columns of `entries`, to both tables.
void addEntries(Transaction &tx, const std::string &query, const auto &...values)
{
    // Without a WHERE, SQLite would read ON CONFLICT as part of a join.
    const std::string from = " FROM (" + query + ") WHERE true";
    tx.run(
        "INSERT INTO main.totals SELECT player_id, kind, 1, score, score, variant, rank = 1, variant, detail" +
            from + R"(
        ON CONFLICT DO UPDATE SET results = results + 1, total = total + excluded.total, best = max(best, excluded.best),
            best_variant = iif((excluded.best, -excluded.best_variant) > (best, -best_variant), excluded.best_variant, best_variant),
            wins = wins + excluded.wins, variants = variants + excluded.variants, details = details + excluded.details)",
        values...);
    tx.run("INSERT INTO main.variant_totals SELECT player_id, kind, variant, 1, at, score, detail" + from +
               R"(
        ON CONFLICT DO UPDATE SET results = results + 1, first_at = min(first_at, excluded.first_at),
            best = max(best, excluded.best), best_detail = max(best_detail, excluded.best_detail))",
           values...);
}

} // namespace

Totals totalsAt(const Rows &rows, int column)
{
    return {rows.count(column),       rows.integer(column + 1), rows.integer(column + 2),
            rows.integer(column + 3), rows.count(column + 4),   rows.integer(column + 5),
            rows.integer(column + 6)};
}

Totals totalsOf(Transaction &tx, ResultKind kind, PlayerId player)
{
    Rows rows = tx.select("SELECT results, total, best, best_variant, wins, variants, details FROM totals "
                          "WHERE player_id = ? AND kind = ?",
                          player, kind.name);
    return rows.next() ? totalsAt(rows, 0) : Totals();
}

std::vector<VariantTotals> variantTotalsOf(Transaction &tx, ResultKind kind, PlayerId player)
{
    std::vector<VariantTotals> all;
    // Without the plus, a partial index on the kind makes SQLite prepare this anew at each call.
    Rows rows = tx.select("SELECT variant, results, first_at, best, best_detail FROM variant_totals "
                          "WHERE player_id = ? AND kind = +?",
                          player, kind.name);
    while (rows.next())
        all.push_back({rows.integer(0), rows.count(1), rows.count(2), rows.integer(3), rows.integer(4)});
    return all;
}

int countResults(Transaction &tx, ResultKind kind, PlayerIds players)
{
    return tx.count(
        "SELECT ifnull(sum(results), 0) FROM json_each(?) CROSS JOIN totals ON player_id = value AND kind = ?",
        idList(players), kind.name);
}

void addToTotals(Transaction &tx, qint64 result, PlayerIds players)
{
    addEntries(tx,
               "SELECT e.* FROM results r CROSS JOIN json_each(?) CROSS JOIN entries e "
               "ON (player_id, e.kind, e.at, result_id) = (value, r.kind, r.at, r.id) WHERE r.id = ?",
               idList(players), result);
}

void addArrivalsToTotals(Transaction &tx)
{
    addEntries(tx, "SELECT * FROM temp.arrivals");
}

void recountTotals(Transaction &tx, PlayerIds players)
{
    const QString ids = idList(players);
    tx.run("DELETE FROM main.totals WHERE player_id IN (SELECT value FROM json_each(?))", ids);
    tx.run("DELETE FROM main.variant_totals WHERE player_id IN (SELECT value FROM json_each(?))", ids);
    tx.run(R"(
        INSERT INTO main.variant_totals SELECT player_id, kind, variant, count(*), min(at), max(score), max(detail)
        FROM main.entries WHERE player_id IN (SELECT value FROM json_each(?)) GROUP BY player_id, kind, variant)",
           ids);
    tx.run(R"(
        INSERT INTO main.totals SELECT player_id, kind, count(*), sum(score), max(score),
            (SELECT variant FROM main.variant_totals v WHERE (v.player_id, v.kind) = (e.player_id, e.kind) ORDER BY best DESC, variant),
            sum(rank = 1), sum(variant), sum(detail)
        FROM main.entries e WHERE player_id IN (SELECT value FROM json_each(?)) GROUP BY player_id, kind)",
           ids);
}

void checkTotals(Transaction &tx)
{
    // Each group must come from all three tables, and each figure be alike from those that have it.
    Rows wrong = tx.select(R"(
        SELECT 1 FROM (
            SELECT player_id, kind, count(*) AS results, max(score) AS best, sum(variant) AS variants, sum(score) AS total,
                sum(rank = 1) AS wins, sum(detail) AS details, min(at) AS first_at, max(detail) AS best_detail, NULL AS best_variant
            FROM entries GROUP BY 1, 2
            UNION ALL SELECT player_id, kind, results, best, variants, total, wins, details, NULL, NULL, best_variant FROM totals
            UNION ALL SELECT player_id, kind, sum(results), max(best), total(variant * results), NULL, NULL, NULL, min(first_at), max(best_detail),
                (SELECT variant FROM variant_totals WHERE (player_id, kind) = (v.player_id, v.kind) ORDER BY best DESC, variant)
            FROM variant_totals v GROUP BY 1, 2)
        GROUP BY player_id, kind, results, best, variants
        HAVING count(*) <> 3 OR (min(total), min(wins), min(details), min(first_at), min(best_detail), min(best_variant))
            <> (max(total), max(wins), max(details), max(first_at), max(best_detail), max(best_variant)))");
    tx.require(!wrong.next(), "totals");
}

} // namespace parlour::storage
