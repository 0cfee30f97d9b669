#include "games/nim/store/ladder_store.h"

#include "games/nim/store/nim_store.h"
#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

using nim::Side;

constexpr auto place = "ladder_tables";
/// Far beyond any real run, and short of overflow.
constexpr int longestRun = 1'000'000'000;

bool isPossibleStars(const Entry &entry, int seats)
{
    return seats == 1 && entry.variant >= 1 && entry.variant <= nim::ladderLevels && entry.score >= 1 &&
           entry.score <= nim::maxStars && entry.detail == 0;
}

std::vector<Loss> ladderLosses(Transaction &tx, PlayerIds players)
{
    const int stars = tx.count(
        "SELECT ifnull(sum(best), 0) FROM json_each(?) CROSS JOIN variant_totals ON player_id = value AND kind = ?",
        idList(players), nim::ladderKind.name);
    const int begun = tx.count(
        "SELECT count(*) FROM ladder_tables WHERE NOT is_over AND player_id IN (SELECT value FROM json_each(?))",
        idList(players));
    return {{stars, Transaction::tr("%Ln star(s) on the Ladder", nullptr, stars)},
            {begun, Transaction::tr("%Ln Ladder game(s) under way", nullptr, begun)}};
}

} // namespace

nim::LadderStars starsOf(Transaction &tx, PlayerId player)
{
    nim::LadderStars stars;
    for (const VariantTotals &level : variantTotalsOf(tx, nim::ladderKind, player)) {
        tx.require(isPossibleStars({player, level.best, level.variant}, 1), "ladder");
        stars.best.at(level.variant - 1) = static_cast<int>(level.best);
    }
    return stars;
}

Climber loadClimber(Transaction &tx)
{
    Climber climber{currentPlayer(tx)};
    const auto player = idOf(climber.player);
    if (player)
        climber.stars = starsOf(tx, *player);
    // A join can leave two open.
    for (Rows rows = tx.select(
             "SELECT level, is_over, is_open FROM ladder_tables WHERE player_id = ? ORDER BY level", player);
         rows.next();) {
        const auto level = static_cast<int>(rows.integer(0, 1, nim::ladderLevels));
        if (!rows.flag(1))
            climber.waiting.push_back(level);
        if (rows.flag(2))
            climber.open = loadRung(tx, *player, level);
    }
    return climber;
}

std::optional<nim::Rung> loadRung(Transaction &tx, PlayerId player, int level)
{
    Rows rows = tx.select("SELECT unaided_wins, losses, heaps, take_limit, moves, helped, gave_up, is_over "
                          "FROM ladder_tables WHERE player_id = ? AND level = ?",
                          player, level);
    if (!rows.next())
        return std::nullopt;
    nim::Rung rung{level,
                   {{{}, rows.smallCount(3), nim::endingOf(level)}, nim::Opponent::Perfect},
                   rows.smallCount(0, longestRun),
                   rows.smallCount(1, longestRun)};
    nim::Match &match = rung.match;
    for (const char pieces : rows.bytes(2))
        match.start.heaps.push_back(static_cast<quint8>(pieces));
    const QByteArray moves = rows.bytes(4);
    for (qsizetype index = 1; index < moves.size(); index += 2)
        match.moves.push_back({static_cast<quint8>(moves[index - 1]), static_cast<quint8>(moves[index])});
    tx.require(moves.size() % 2 == 0 && match.isValid(), place);
    match.helped[Side::Home] = rows.flag(5);
    if (rows.flag(6))
        match.gaveUp = Side::Home;
    tx.require(match.isOver() == rows.flag(7) && (match.isOver() || match.toMove() == Side::Home), place);
    return rung;
}

void saveRung(Transaction &tx, PlayerId player, const nim::Rung &rung)
{
    const nim::Match &match = rung.match;
    QByteArray heaps;
    for (const int pieces : match.start.heaps)
        heaps.append(static_cast<char>(pieces));
    QByteArray moves;
    for (const nim::Move move : match.moves)
        moves.append(static_cast<char>(move.heap)).append(static_cast<char>(move.count));
    closeRung(tx, player);
    tx.run("REPLACE INTO ladder_tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1)", player, rung.level,
           rung.unaidedWins, rung.losses, heaps, match.start.limit, moves, match.helped[Side::Home],
           match.gaveUp.has_value(), match.isOver());
}

void closeRung(Transaction &tx, PlayerId player)
{
    tx.run("UPDATE ladder_tables SET is_open = 0 WHERE player_id = ? AND is_open", player);
}

GameStore ladderStore()
{
    const auto checkValues = [](Transaction &tx) {
        loadGenerator(tx, ladderGenerator);
        for (Rows rows = tx.select("SELECT player_id, level FROM ladder_tables"); rows.next();)
            loadRung(tx, PlayerId{rows.count(0)}, static_cast<int>(rows.integer(1, 1, nim::ladderLevels)));
    };
    const auto isUnfinished = [](Transaction &tx) {
        return nimMode.get(tx) == nim::Mode::Ladder &&
               tx.select(
                     "SELECT 1 FROM choices JOIN ladder_tables USING (player_id) WHERE is_open AND NOT is_over")
                   .next();
    };
    const auto reset = [](Transaction &tx, PlayerIds players) {
        tx.run("DELETE FROM ladder_tables WHERE player_id IN (SELECT value FROM json_each(?))",
               idList(players));
    };
    return {checkValues,
            isUnfinished,
            {ladderLosses, reset},
            {{nim::ladderKind, Transaction::tr("NIM"), isPossibleStars}}};
}

} // namespace parlour::storage
