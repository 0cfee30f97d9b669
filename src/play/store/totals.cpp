#include "play/store/totals.h"

#include "base/player_name.h"
#include "base/text_format.h"
#include "players/store/player_records.h"
#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

constexpr qint64 endOfTime = qint64{1} << 62;

/// The condition that the entry with that alias lies in the period `p`. A season can start between two
/// results of one second, so a result's number decides there.
std::string liesIn(const std::string &entry)
{
    const std::string moment = '(' + entry + ".at, " + entry + ".result_id)";
    return moment + " > (p.starts_at, p.after_result) AND " + moment + " <= (p.ends_at, p.last_result)";
}

/// `usual`, unless the kind of `e` is in `kinds_of_levels`. Then it is an aggregate over the player's best
/// `top` on each `level` in the period. That is read from the whole ledger, so the order of arrival does not
/// matter.
std::string overLevels(const std::string &aggregate, const std::string &usual)
{
    return "iif(kind IN kinds_of_levels, (SELECT " + aggregate +
           " FROM (SELECT x.variant AS level, max(x.score) AS top FROM entries x "
           "WHERE (x.player_id, x.kind) = (e.player_id, e.kind) AND " +
           liesIn("x") + " GROUP BY x.variant)), " + usual + ')';
}

std::string periodAlone(PeriodId period)
{
    return "(SELECT * FROM periods WHERE id = " + std::to_string(static_cast<qint64>(period)) + ')';
}

void fill(Transaction &tx, PeriodId period)
{
    tx.run("DELETE FROM totals WHERE period_id = ?", period);
    for (const std::string &statement : totalling("entries", periodAlone(period)))
        tx.run(statement);
}

qint64 startOf(QDate day)
{
    return day.startOfDay().toSecsSinceEpoch();
}

} // namespace

std::array<std::string, 2> totalling(const std::string &entries, const std::string &periods)
{
    const auto adding = [&](const std::string &kind, const std::string &score,
                            const std::string &bestAndVariant, const std::string &join) {
        return "INSERT INTO totals SELECT player_id, p.id, " + kind + ", count(*), sum(" + score + "), " +
               bestAndVariant + ", sum(rank = 1), sum(variant), sum(detail) FROM " + entries + " e" + join +
               " CROSS JOIN " + periods + " p WHERE " + liesIn("e") +
               " GROUP BY player_id, p.id, kind, variant ON CONFLICT DO UPDATE SET results = results + excluded.results, "
               "total = total + excluded.total, wins = wins + excluded.wins, variants = variants + excluded.variants, "
               "details = details + excluded.details, best = max(best, excluded.best), best_variant = "
               "iif((excluded.best, -excluded.best_variant) > (best, -best_variant), excluded.best_variant, best_variant)";
    };
    const std::string gain = "score - detail_weight * detail";
    return {adding("kind", "score",
                   overLevels("sum(top)", "max(score)") + ", " + overLevels("max(level)", "variant"), ""),
            adding("kind || '/' || variant", gain, "max(" + gain + "), variant",
                   " CROSS JOIN kinds_by_variant USING (kind)")};
}

std::string totalsColumns(const std::string &table)
{
    std::string columns;
    for (const char *name : {"results", "total", "best", "best_variant", "wins", "variants", "details"})
        columns += (columns.empty() ? "" : ", ") + table + '.' + name;
    return columns;
}

Totals totalsAt(const Rows &rows, int column)
{
    if (rows.isNull(column))
        return {};
    return {rows.count(column),       rows.integer(column + 1), rows.integer(column + 2),
            rows.integer(column + 3), rows.count(column + 4),   rows.integer(column + 5),
            rows.integer(column + 6)};
}

Totals totalsOf(Transaction &tx, ResultKind kind, PlayerId player)
{
    Rows rows = tx.select("SELECT " + totalsColumns("t") +
                              " FROM totals t WHERE player_id = ? AND period_id = 0 AND kind = ?",
                          player, kind.name);
    return rows.next() ? totalsAt(rows, 0) : Totals();
}

std::vector<qint64> variantsPlayed(Transaction &tx, ResultKind kind, PeriodId period)
{
    // From one to the next along the index, since each may have a row for every player.
    const QString prefix = QString::fromStdString(std::string(kind.name)) + '/';
    std::vector<qint64> variants;
    for (QString last = prefix;;) {
        Rows rows = tx.select(
            "SELECT kind FROM totals WHERE period_id = ? AND kind > ? ORDER BY kind LIMIT 1", period, last);
        last = rows.next() ? rows.text(0) : QString();
        if (!last.startsWith(prefix))
            break;
        variants.push_back(last.mid(prefix.size()).toLongLong());
    }
    std::ranges::sort(variants);
    return variants;
}

std::vector<Season> listSeasons(Transaction &tx)
{
    std::vector<Season> seasons;
    for (Rows rows = tx.select("SELECT id, name FROM periods WHERE name NOT NULL ORDER BY id DESC");
         rows.next();)
        seasons.push_back({PeriodId{rows.count(0)}, rows.text(1)});
    return seasons;
}

Season startSeason(Transaction &tx, const QString &name)
{
    const std::vector<Season> before = listSeasons(tx);
    for (const Season &season : before) {
        if (PlayerName::key(season.name) == PlayerName::key(name))
            Transaction::abort({Transaction::tr("There is already a season called “%1”. Choose another name.")
                                    .arg(isolated(season.name))});
    }
    // Never before the last one, even if the clock has been set back.
    const PeriodId started{tx.insert(
        "INSERT INTO periods SELECT NULL, ?, max(?, ifnull(max(starts_at), 0)), (SELECT ifnull(max(id), 0) FROM results), ?, 0, NULL "
        "FROM periods WHERE name NOT NULL",
        name, Transaction::now(), endOfTime)};
    fill(tx, started);
    if (!before.empty()) {
        tx.run(
            "UPDATE periods SET (ends_at, last_result) = (SELECT starts_at, after_result FROM periods WHERE id = ?) WHERE id = ?",
            started, before.front().id);
        // Results from a computer whose clock was ahead change seasons.
        if (tx.select("SELECT 1 FROM totals WHERE period_id = ?", started).next())
            fill(tx, before.front().id);
    }
    return {started, name};
}

bool isDayCounted(Transaction &tx, QDate day)
{
    return tx
        .select(
            "SELECT 1 FROM periods WHERE (id, starts_at, ends_at) = (?, ?, ?) AND first_uncounted IS NULL",
            PeriodId::Day, startOf(day), startOf(day.addDays(1)))
        .next();
}

bool countSomeOfDay(Transaction &tx, QDate day)
{
    constexpr int playersPerSlice = 1000;
    tx.run("UPDATE periods SET (starts_at, ends_at, first_uncounted) = (?, ?, 0) "
           "WHERE id = ? AND (starts_at, ends_at) <> (?, ?)",
           startOf(day), startOf(day.addDays(1)), PeriodId::Day, startOf(day), startOf(day.addDays(1)));
    const std::vector<PlayerId> players = playerIds(
        tx.select("SELECT id FROM players WHERE id >= (SELECT first_uncounted FROM periods WHERE id = ?) "
                  "ORDER BY id LIMIT ?",
                  PeriodId::Day, playersPerSlice));
    // Play has added to the rows of those not yet counted, and another day has left its own.
    const QString ids = idList(players);
    tx.run(chosen("DELETE FROM totals WHERE +period_id = ? AND player_id"), PeriodId::Day, ids);
    const std::string theirs = std::string("(").append(chosen("SELECT * FROM entries WHERE player_id")) + ')';
    for (const std::string &statement : totalling(theirs, periodAlone(PeriodId::Day)))
        tx.run(statement, ids);
    const bool goesOn = players.size() == playersPerSlice;
    tx.run("UPDATE periods SET first_uncounted = ? WHERE id = ?",
           goesOn ? std::optional(players.back()) : std::nullopt, PeriodId::Day);
    return goesOn;
}

void countOnlySince(Transaction &tx, QDate day)
{
    // A temporary table hides the stored one of its name.
    tx.run("CREATE TEMP TABLE periods AS SELECT * FROM main.periods WHERE id = 0");
    tx.run("UPDATE temp.periods SET starts_at = ?", startOf(day));
    tx.run("CREATE TEMP TABLE totals AS SELECT * FROM main.totals WHERE false");
    tx.run("CREATE UNIQUE INDEX temp.totals_by_player ON totals (player_id, period_id, kind)");
    fill(tx, PeriodId::AllTime);
}

std::string isInPeriod(PeriodId period)
{
    return "EXISTS (SELECT 1 FROM " + periodAlone(period) + " p WHERE " + liesIn("e") + ')';
}

} // namespace parlour::storage
