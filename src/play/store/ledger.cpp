#include "play/store/ledger.h"

#include "base/rules/ranker.h"
#include "base/text_format.h"
#include "players/store/player_store.h"

#include <QRandomGenerator>

#include <set>

namespace parlour::storage {

namespace {

const KindRule *ruleOf(const std::vector<KindRule> &kinds, const QString &name)
{
    const auto rule =
        std::ranges::find(kinds, name.toStdString(), [](const KindRule &each) { return each.kind.name; });
    return rule == kinds.end() ? nullptr : &*rule;
}

} // namespace

void recordResult(Transaction &tx, ResultKind kind, const std::vector<Entry> &entries)
{
    // Each run of the program draws an origin from the system, never from a game, and counts on from there.
    // Its results then lie together in the index, wherever they are merged.
    static const quint64 origin = QRandomGenerator::system()->generate64();
    static std::atomic<qint64> serial;
    const qint64 now = Transaction::now();
    const qint64 result = tx.insert("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?)", origin, ++serial,
                                    kind.name, now, entries.size());

    const std::vector<int> ranks = ranksOf(entries, &Entry::score);
    std::set<PlayerId> players;
    for (std::size_t seat = 0; seat < entries.size(); ++seat) {
        const Entry &entry = entries[seat];
        const auto add = [&](PlayerId player) {
            if (players.insert(player).second)
                tx.run(
                    "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, (SELECT max(id) FROM seasons))",
                    player, kind.name, now, result, seat, entry.score, ranks[seat], entry.variant,
                    entry.detail);
        };
        if (entry.player)
            add(*entry.player);
        std::ranges::for_each(entry.teamMates, add);
    }
    addToTotals(tx, result, std::vector(players.begin(), players.end()));
}

void strikeOut(Transaction &tx, qint64 result)
{
    tx.run("INSERT OR IGNORE INTO struck_results VALUES (?)", result);
    recountTotals(
        tx, playerIds(tx.select("DELETE FROM entries WHERE result_id = ? RETURNING player_id", result)));
}

std::vector<PastResult> latestResults(Transaction &tx, const Ranking &ranking, PlayerId player, int count)
{
    const std::string ofKind =
        "SELECT e.at, score, variant, rank, seats, ?, result_id FROM entries e CROSS JOIN "
        "results r ON r.id = result_id WHERE player_id = ? AND e.kind = ?";
    Rows rows = tx.select(ofKind + " UNION ALL " + ofKind + " ORDER BY 1 DESC, result_id DESC LIMIT ?", false,
                          player, ranking.kind.name, true, player, ranking.practice.name, count);
    std::vector<PastResult> results;
    while (rows.next()) {
        results.push_back({rows.time(0), rows.integer(1), rows.integer(2), rows.smallCount(3),
                           rows.smallCount(4), rows.flag(5), rows.count(6)});
    }
    return results;
}

QList<QPointF> progressOf(Transaction &tx, const Board &board, PlayerId player)
{
    // A running sum is sampled over the whole past. Single scores are shown from the latest on.
    const bool isSum = board.record.chart == Board::Chart::RunningSum;
    const qint64 all = totalsOf(tx, board.ranking.kind, player).results;
    const qint64 points = std::min<qint64>(all, isSum ? 149 : 100);
    qint64 number = isSum ? 0 : all - points;
    QList<QPointF> chart(isSum && all > 0 ? 1 : 0);
    Rows rows = tx.select(
        "SELECT score, variant, rank, seats FROM entries e CROSS JOIN results r ON r.id = result_id "
        "WHERE player_id = ? AND e.kind = ? ORDER BY e.at, result_id LIMIT ? OFFSET ?",
        player, board.ranking.kind.name, all, number);
    for (double value = 0; rows.next();) {
        value = (isSum ? value : 0) +
                board.record.charted(
                    {{}, rows.integer(0), rows.integer(1), rows.smallCount(2), rows.smallCount(3)});
        if (++number * points >= all * chart.size() || !isSum)
            chart.emplaceBack(static_cast<double>(number), value);
    }
    return chart;
}

void settleArrivals(Transaction &tx, const std::vector<KindRule> &kinds, PlayerIds players)
{
    for (const KindRule &rule : kinds) {
        if (!rule.isOneSeatEach)
            continue;
        tx.run(R"(
            DELETE FROM main.entries AS e WHERE player_id IN (SELECT value FROM json_each(?)) AND kind = ? AND EXISTS (
                SELECT 1 FROM main.entries f
                WHERE (f.player_id, f.kind, f.at, f.result_id) = (e.player_id, e.kind, e.at, e.result_id) AND f.seat < e.seat))",
               idList(players), rule.kind.name);
    }
    recountTotals(tx, players);
}

void checkLedger(Transaction &tx, const std::vector<KindRule> &kinds)
{
    Rows rows = tx.select(
        "SELECT DISTINCT e.kind, score, variant, detail, seats, (e.kind, e.at) = (r.kind, r.at) AND e.at >= 0 "
        "AND seat < seats AND rank <= seats FROM entries e CROSS JOIN results r ON r.id = result_id");
    while (rows.next()) {
        const KindRule *rule = ruleOf(kinds, rows.text(0));
        if (!rule || !rows.flag(5) ||
            !rule->isPossible({{}, rows.integer(1), rows.integer(2), rows.integer(3)}, rows.smallCount(4)))
            tx.damaged(rows.text(0).simplified().left(40) + ", " + rows.text(1));
    }
    checkTotals(tx);
}

PlayerRecords ledgerRecords(const std::vector<KindRule> &kinds)
{
    const auto reset = [](Transaction &tx, PlayerIds players) {
        tx.run("DELETE FROM entries WHERE player_id IN (SELECT value FROM json_each(?))", idList(players));
        recountTotals(tx, players);
    };
    const auto meeting = [kinds](Transaction &tx, PlayerId one, PlayerId other) {
        Rows rows =
            tx.select("SELECT kind, at FROM entries a CROSS JOIN entries b USING (kind, at, result_id) "
                      "WHERE a.player_id = ? AND b.player_id = ? ORDER BY at DESC",
                      one, other);
        if (!rows.next())
            return QString();
        const KindRule *rule = ruleOf(kinds, rows.text(0));
        return QString((rule ? rule->title : rows.text(0)) + ", " +
                       isolated(QLocale().toString(rows.time(1), QLocale::ShortFormat)));
    };
    // Another computer may still know the two apart.
    const auto beforeJoin = [](Transaction &tx, PlayerId leaver, PlayerId) {
        tx.run("UPDATE entries SET played_as = (SELECT identity FROM players WHERE id = player_id) "
               "WHERE player_id = ? AND played_as IS NULL",
               leaver);
    };
    return {.reset = reset,
            .meeting = meeting,
            .beforeJoin = beforeJoin,
            .afterJoin = [kinds](Transaction &tx, PlayerId heir) { settleArrivals(tx, kinds, {&heir, 1}); }};
}

} // namespace parlour::storage
