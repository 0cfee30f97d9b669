#include "games/nim/store/ladder_store.h"

#include "games/nim/nim_game.h"
#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

using nim::Side;

/// `heaps` has a byte for each heap, and `moves` two for each move: its heap and its count.
constexpr std::string_view ladderFormat2 = R"sql(
CREATE TABLE ladder_tables (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 30),
    unaided_wins INTEGER NOT NULL CHECK (unaided_wins >= 0),
    losses INTEGER NOT NULL CHECK (losses >= 0),
    heaps BLOB NOT NULL,
    take_limit INTEGER NOT NULL CHECK (take_limit > 0),
    moves BLOB NOT NULL,
    helped INTEGER NOT NULL CHECK (helped IN (0, 1)),
    gave_up INTEGER NOT NULL CHECK (gave_up IN (0, 1)),
    is_over INTEGER NOT NULL CHECK (is_over IN (0, 1)),
    is_open INTEGER NOT NULL CHECK (is_open IN (0, 1)),
    PRIMARY KEY (player_id, level)
) STRICT, WITHOUT ROWID;
ALTER TABLE choices ADD COLUMN on_ladder INTEGER NOT NULL DEFAULT 0 CHECK (on_ladder IN (0, 1));
INSERT INTO kinds_of_levels VALUES ('ladder');
INSERT OR IGNORE INTO generators VALUES (5, random());
)sql";

constexpr auto place = "ladder_tables";
/// Far beyond any real run, and short of overflow.
constexpr int longestRun = 1'000'000'000;

void replay(Transaction &tx, const QByteArray &moves, nim::Match &match)
{
    tx.require(match.start.isValidStart() && moves.size() % 2 == 0, place);
    for (qsizetype index = 0; index < moves.size(); index += 2) {
        const nim::Move move{static_cast<quint8>(moves[index]), static_cast<quint8>(moves[index + 1])};
        tx.require(match.position().allows(move), place);
        match.moves.push_back(move);
    }
}

bool isPossibleStars(const Entry &entry, int seats)
{
    return seats == 1 && entry.variant >= 1 && entry.variant <= nim::ladderLevels && entry.score >= 1 &&
           entry.score <= nim::maxStars && entry.detail == 0;
}

void checkLadder(Transaction &tx)
{
    loadGenerator(tx, ladderGenerator);
    const Climber climber = loadClimber(tx);
    for (const int level : climber.waiting)
        loadRung(tx, climber.player->id, level);
}

bool isAtUnfinishedTable(Transaction &tx)
{
    return tx
        .select("SELECT 1 FROM choices JOIN ladder_tables USING (player_id) WHERE is_open AND NOT is_over")
        .next();
}

} // namespace

bool isOnLadder(Transaction &tx)
{
    return tx.select("SELECT 1 FROM choices WHERE on_ladder").next();
}

void setOnLadder(Transaction &tx, bool isOn)
{
    tx.run("UPDATE choices SET on_ladder = ?", isOn);
}

Climber loadClimber(Transaction &tx)
{
    Climber climber{currentPlayer(tx)};
    const auto player = idOf(climber.player);
    for (Rows rows =
             tx.select("SELECT variant, max(score) FROM entries WHERE player_id = ? AND kind = ? GROUP BY 1",
                       player, nim::ladderKind.name);
         rows.next();)
        climber.stars.best.at(rows.integer(0, 1, nim::ladderLevels) - 1) = rows.smallCount(1, nim::maxStars);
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
    replay(tx, rows.bytes(4), match);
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

void recordStars(Transaction &tx, PlayerId player, const nim::Rung &rung)
{
    recordResult(tx, nim::ladderKind, {{player, rung.stars(), rung.level}});
}

GameStore withLadder(GameStore store)
{
    store.migrations.push_back({2, ladderFormat2});
    store.checkValues = [others = store.checkValues](Transaction &tx) {
        others(tx);
        checkLadder(tx);
    };
    store.isUnfinished = [others = store.isUnfinished](Transaction &tx) {
        return isOnLadder(tx) ? isAtUnfinishedTable(tx) : others(tx);
    };
    store.records.losses = [others = store.records.losses](const PlayerRecords::Counter &count) {
        std::vector<PlayerRecords::Loss> losses = others(count);
        const int stars = count(
            "SELECT ifnull(sum(best), 0) FROM totals WHERE +period_id = 0 AND +kind = 'ladder' AND player_id");
        const int begun = count("SELECT count(*) FROM ladder_tables WHERE NOT is_over AND player_id");
        losses.push_back({stars, Transaction::tr("%Ln star(s) on the Ladder", nullptr, stars)});
        losses.push_back({begun, Transaction::tr("%Ln Ladder game(s) under way", nullptr, begun)});
        return losses;
    };
    store.records.reset.emplace_back("DELETE FROM ladder_tables WHERE player_id");
    store.kinds.push_back({nim::ladderKind, Transaction::tr("NIM"), isPossibleStars});
    return store;
}

} // namespace parlour::storage
