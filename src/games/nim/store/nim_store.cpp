#include "games/nim/store/nim_store.h"

#include "games/nim/store/ladder_store.h"
#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

using nim::Side;

/// A result of format 1 takes its identity from all that was played. Against the computer two children can
/// easily play alike in the same second, so there the name is part of it.
constexpr Migration::Digests oldGames{R"sql(
SELECT g.id, json_array(finished_at, opponent, ending, take_limit, first_side, iif(opponent > 0, name_key, ''),
    (SELECT group_concat(pieces) FROM nim_heaps WHERE game_id = g.id),
    (SELECT group_concat(heap || '-' || taken) FROM nim_moves WHERE game_id = g.id))
FROM nim_games g LEFT JOIN players p ON p.id = home_id WHERE winner IS NOT NULL AND coalesce(home_id, away_id) IS NOT NULL)sql"};

constexpr std::string_view format2 = R"sql(
CREATE TEMP TABLE old_games AS SELECT (SELECT ifnull(max(id), 0) FROM results) + id AS result_id,
    iif(is_practice, 'nim-practice', 'nim') AS kind, * FROM nim_games JOIN digests USING (id) ORDER BY id;
INSERT INTO results SELECT result_id, digest, id, kind, finished_at, 2 FROM old_games;
INSERT INTO entries SELECT iif(side, away_id, home_id) AS player, kind, finished_at, result_id, side, (winner = side) * (1 + opponent),
    2 - (winner = side), opponent, 0, NULL FROM old_games, (SELECT 0 AS side UNION SELECT 1) WHERE player IS NOT NULL;
DROP TABLE old_games;
ALTER TABLE nim_games ADD COLUMN home_helped INTEGER NOT NULL DEFAULT 0 CHECK (home_helped IN (0, 1));
ALTER TABLE nim_games ADD COLUMN away_helped INTEGER NOT NULL DEFAULT 0 CHECK (away_helped IN (0, 1));
ALTER TABLE nim_games ADD COLUMN taken_back INTEGER NOT NULL DEFAULT 0 CHECK (taken_back >= 0);
UPDATE nim_games SET home_helped = 1, away_helped = opponent = 0 WHERE is_practice;
ALTER TABLE nim_games DROP COLUMN is_practice;
DROP TABLE nim_totals;
INSERT OR IGNORE INTO generators VALUES (2, random());
)sql";

/// The condition on the game on the table for being unfinished, as a championship between two games is too.
constexpr auto isUnfinished = "id = (SELECT max(id) FROM nim_games) AND "
                              "(winner IS NULL OR ifnull(length(earlier_winners) + 1 - is_replay < 3, 0))";

std::optional<Side> optionalSideAt(const Rows &rows, int column)
{
    return rows.isNull(column) ? std::nullopt : std::optional(rows.choice(column, Side::Away));
}

/// One byte for each game; NULL outside a championship.
std::optional<QByteArray> packedWinners(const nim::Match &match)
{
    if (!match.inChampionship)
        return std::nullopt;
    QByteArray bytes;
    for (const Side side : match.earlierWinners)
        bytes.append(static_cast<char>(side));
    return bytes;
}

void unpackWinners(Transaction &tx, const QByteArray &bytes, nim::Match &match)
{
    tx.require(bytes.size() <= nim::championshipGames - (match.isReplay ? 0 : 1), "nim_games");
    for (const char side : bytes) {
        tx.require(side == 0 || side == 1, "nim_games");
        match.earlierWinners.push_back(static_cast<Side>(side));
    }
}

void loadHeaps(Transaction &tx, NimGame &game)
{
    nim::Position &start = game.match.start;
    Rows rows = tx.select("SELECT heap, pieces FROM nim_heaps WHERE game_id = ? ORDER BY heap", game.id);
    while (rows.next()) {
        tx.require(rows.count(0) == std::ssize(start.heaps), "nim_heaps");
        start.heaps.push_back(rows.smallCount(1));
    }
    tx.require(start.isValidStart(), "nim_heaps");
}

/// The last `takenBack` rows are moves that were undone.
void loadMoves(Transaction &tx, NimGame &game, int takenBack)
{
    const QString place = "nim_moves";
    nim::Position position = game.match.start;
    Rows rows =
        tx.select("SELECT number, heap, taken FROM nim_moves WHERE game_id = ? ORDER BY number", game.id);
    while (rows.next()) {
        const nim::Move move{rows.smallCount(1), rows.smallCount(2)};
        tx.require(rows.count(0) == game.match.moveCount() && position.allows(move), place);
        position.heaps[move.heap] -= move.count;
        game.match.moves.push_back(move);
    }
    std::vector<nim::Move> &moves = game.match.moves;
    tx.require(takenBack <= std::ssize(moves), place);
    game.match.takenBack.assign(moves.end() - takenBack, moves.end());
    moves.resize(moves.size() - takenBack);
}

bool isPossible(const Entry &entry, int seats)
{
    return seats == 2 && entry.variant >= 0 && entry.variant <= static_cast<int>(nim::Opponent::Classic) &&
           entry.detail == 0 && (entry.score == 0 || entry.score == 1 + entry.variant);
}

qint64 insertGame(Transaction &tx, const NimGame &game)
{
    const nim::Match &match = game.match;
    const qint64 id = tx.insert("INSERT INTO nim_games (home_id, away_id, opponent, ending, take_limit, "
                                "first_side, is_replay) VALUES (?, ?, ?, ?, ?, ?, ?)",
                                idOf(game.home), idOf(game.away), match.opponent, match.start.ending,
                                match.start.limit, match.first, match.isReplay);
    for (int heap = 0; heap < std::ssize(match.start.heaps); ++heap)
        tx.run("INSERT INTO nim_heaps VALUES (?, ?, ?)", id, heap, match.start.heaps[heap]);
    return id;
}

} // namespace

std::optional<NimGame> latestNimGame(Transaction &tx)
{
    Rows rows =
        tx.select("SELECT g.id, h.id, h.name, a.id, a.name, opponent, ending, take_limit, first_side, "
                  "taken_back, is_replay, earlier_winners, gave_up, winner, home_helped, away_helped, "
                  "ifnull(h.avatar, h.dealt_avatar), ifnull(a.avatar, a.dealt_avatar) FROM nim_games g "
                  "LEFT JOIN players h ON h.id = home_id LEFT JOIN players a ON a.id = away_id "
                  "ORDER BY g.id DESC LIMIT 1");
    if (!rows.next())
        return std::nullopt;
    NimGame game{rows.integer(0, 1), {}, optionalPlayerAt(rows, 1, 16), optionalPlayerAt(rows, 3, 17)};
    nim::Match &match = game.match;
    match.opponent = rows.choice(5, nim::Opponent::Classic);
    match.start.ending = rows.choice(6, nim::Ending::LastLoses);
    match.start.limit = rows.smallCount(7, nim::maxPieces);
    match.first = rows.choice(8, Side::Away);
    match.helped = {{rows.flag(14), rows.flag(15)}};
    match.isReplay = rows.flag(10);
    match.inChampionship = !rows.isNull(11);
    unpackWinners(tx, rows.bytes(11), match);
    match.gaveUp = optionalSideAt(rows, 12);
    loadHeaps(tx, game);
    loadMoves(tx, game, rows.smallCount(9));
    // The computer's reply is saved with the move that it answers, so it is never left to move.
    tx.require(match.winner() == optionalSideAt(rows, 13) &&
                   (match.isOver() || match.isPerson(match.toMove())),
               "nim_games");
    return game;
}

void saveNimGame(Transaction &tx, NimGame &game)
{
    if (game.id == 0)
        game.id = insertGame(tx, game);
    const nim::Match &match = game.match;
    tx.run(
        "UPDATE nim_games SET home_helped = ?, away_helped = ?, taken_back = ?, earlier_winners = ?, gave_up = ?, winner = ?, "
        "finished_at = ifnull(finished_at, ?) WHERE id = ?",
        match.helped[Side::Home], match.helped[Side::Away], match.takenBack.size(), packedWinners(match),
        match.gaveUp, match.winner(), match.isOver() ? std::optional(Transaction::now()) : std::nullopt,
        game.id);

    std::vector<nim::Move> moves = match.moves;
    moves.insert(moves.end(), match.takenBack.begin(), match.takenBack.end());
    tx.run("DELETE FROM nim_moves WHERE game_id = ? AND number >= ?", game.id, match.moveCount() - 2);
    const int saved = tx.count("SELECT ifnull(max(number) + 1, 0) FROM nim_moves WHERE game_id = ?", game.id);
    for (int number = saved; number < std::ssize(moves); ++number)
        tx.run("INSERT INTO nim_moves VALUES (?, ?, ?, ?)", game.id, number, moves[number].heap,
               moves[number].count);
}

void deleteNimGame(Transaction &tx, qint64 id)
{
    tx.run("DELETE FROM nim_games WHERE id = ?", id);
}

void recordNimGame(Transaction &tx, const NimGame &game)
{
    const auto opponent = static_cast<qint64>(game.match.opponent);
    const auto entry = [&](Side side) {
        return Entry{idOf(game.player(side)), game.match.winner() == side ? 1 + opponent : 0, opponent};
    };
    recordResult(tx, game.match.isPractice() ? nim::practiceKind : nim::rankedKind,
                 {entry(Side::Home), entry(Side::Away)});
}

GameStore nimStore()
{
    const auto checkValues = [](Transaction &tx) {
        loadGenerator(tx, nimGenerator);
        latestNimGame(tx);
        tx.require(!tx.select("SELECT 1 FROM totals WHERE period_id = 0 AND kind = ? AND best > 1 + ?",
                              nim::rankedKind.name, nim::Opponent::Classic)
                        .next(),
                   "totals");
    };
    const auto losses = [](const PlayerRecords::Counter &count) -> std::vector<PlayerRecords::Loss> {
        const int games =
            count(resultCountQuery(nim::rankedKind)) + count(resultCountQuery(nim::practiceKind));
        return {{games, Transaction::tr("%Ln NIM game result(s)", nullptr, games)}};
    };
    const std::string unfinished = std::string(" FROM nim_games WHERE ") + isUnfinished;
    const auto forget = [](const std::string &column) {
        return "UPDATE nim_games SET " + column + " = NULL WHERE NOT (" + isUnfinished + ") AND " + column;
    };
    return withLadder(
        {.migrations = {{2, format2, oldGames}},
         .checkValues = checkValues,
         .isUnfinished = [unfinished](Transaction &tx) { return tx.select("SELECT 1" + unfinished).next(); },
         .records = {losses,
                     {forget("home_id"), forget("away_id")},
                     "SELECT home_id" + unfinished + " UNION SELECT away_id" + unfinished,
                     Transaction::tr("“%1” cannot be deleted while playing an unfinished game of NIM. "
                                     "Finish that game on the NIM page first.")},
         .kinds = {{nim::rankedKind, Transaction::tr("NIM"), isPossible},
                   {nim::practiceKind, Transaction::tr("NIM"), isPossible}}});
}

} // namespace parlour::storage
