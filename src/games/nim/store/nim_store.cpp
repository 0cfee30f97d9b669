#include "games/nim/store/nim_store.h"

#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

using nim::Side;

/// The game on the table, or else an empty one if that is over. A championship between two games is not.
NimGame unfinishedNimGame(Transaction &tx)
{
    const auto game = latestNimGame(tx);
    return game && (!game->match.isOver() || game->match.championshipGoesOn()) ? *game : NimGame();
}

std::optional<Side> optionalSideAt(const Rows &rows, int column)
{
    return rows.isNull(column) ? std::nullopt : std::optional(rows.choice(column, Side::Away));
}

/// The last `takenBack` of the moves were undone.
void loadHeapsAndMoves(Transaction &tx, qint64 id, int takenBack, nim::Match &match)
{
    Rows heaps = tx.select("SELECT heap, pieces FROM nim_heaps WHERE game_id = ? ORDER BY heap", id);
    while (heaps.next()) {
        tx.require(heaps.count(0) == std::ssize(match.start.heaps), "nim_heaps");
        match.start.heaps.push_back(heaps.smallCount(1));
    }
    tx.require(match.start.isValidStart(), "nim_heaps");

    Rows moves = tx.select("SELECT number, heap, taken FROM nim_moves WHERE game_id = ? ORDER BY number", id);
    while (moves.next()) {
        tx.require(moves.count(0) == match.moveCount(), "nim_moves");
        match.moves.push_back({moves.smallCount(1), moves.smallCount(2)});
    }
    tx.require(match.isValid() && takenBack <= match.moveCount(), "nim_moves");
    match.takenBack.assign(match.moves.end() - takenBack, match.moves.end());
    match.moves.resize(match.moves.size() - takenBack);
}

bool isPossible(const Entry &entry, int seats)
{
    return seats == 2 && entry.variant >= 0 && entry.variant <= static_cast<int>(nim::Opponent::Classic) &&
           entry.detail == 0 && (entry.score == 0 || entry.score == 1 + entry.variant);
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
    for (const char side : rows.bytes(11)) {
        tx.require(side == 0 || side == 1, "nim_games");
        match.earlierWinners.push_back(static_cast<Side>(side));
    }
    tx.require(std::ssize(match.earlierWinners) <= nim::championshipGames - (match.isReplay ? 0 : 1),
               "nim_games");
    match.gaveUp = optionalSideAt(rows, 12);
    loadHeapsAndMoves(tx, game.id, rows.smallCount(9), match);
    // The computer's reply is saved with the move that it answers, so it is never left to move.
    tx.require(match.winner() == optionalSideAt(rows, 13) &&
                   (match.isOver() || match.isPerson(match.toMove())),
               "nim_games");
    return game;
}

void saveNimGame(Transaction &tx, NimGame &game)
{
    const nim::Match &match = game.match;
    if (game.id == 0) {
        tx.run("DELETE FROM nim_games WHERE id = (SELECT max(id) FROM nim_games) AND winner IS NULL");
        game.id = tx.insert("INSERT INTO nim_games (home_id, away_id, opponent, ending, take_limit, "
                            "first_side, is_replay) VALUES (?, ?, ?, ?, ?, ?, ?)",
                            idOf(game.home), idOf(game.away), match.opponent, match.start.ending,
                            match.start.limit, match.first, match.isReplay);
        for (int heap = 0; heap < std::ssize(match.start.heaps); ++heap)
            tx.run("INSERT INTO nim_heaps VALUES (?, ?, ?)", game.id, heap, match.start.heaps[heap]);
    }
    QByteArray winners;
    for (const Side side : match.earlierWinners)
        winners.append(static_cast<char>(side));
    tx.run(
        "UPDATE nim_games SET home_helped = ?, away_helped = ?, taken_back = ?, earlier_winners = ?, gave_up = ?, winner = ?, "
        "finished_at = ifnull(finished_at, ?) WHERE id = ?",
        match.helped[Side::Home], match.helped[Side::Away], match.takenBack.size(),
        match.inChampionship ? std::optional(winners) : std::nullopt, match.gaveUp, match.winner(),
        match.isOver() ? std::optional(Transaction::now()) : std::nullopt, game.id);

    std::vector<nim::Move> moves = match.moves;
    moves.insert(moves.end(), match.takenBack.begin(), match.takenBack.end());
    // An action adds a move and the computer's answer at most, so the rows before those stand.
    tx.run("DELETE FROM nim_moves WHERE game_id = ? AND number >= ?", game.id, match.moveCount() - 2);
    const int saved = tx.count("SELECT ifnull(max(number) + 1, 0) FROM nim_moves WHERE game_id = ?", game.id);
    for (int number = saved; number < std::ssize(moves); ++number)
        tx.run("INSERT INTO nim_moves VALUES (?, ?, ?, ?)", game.id, number, moves[number].heap,
               moves[number].count);
}

GameStore nimStore()
{
    const auto checkValues = [](Transaction &tx) {
        loadGenerator(tx, nimGenerator);
        nimMode.get(tx);
        latestNimGame(tx);
    };
    const auto isUnfinished = [](Transaction &tx) {
        return nimMode.get(tx) == nim::Mode::Single && unfinishedNimGame(tx).id != 0;
    };
    const auto losses = [](Transaction &tx, PlayerIds players) -> std::vector<Loss> {
        const int games =
            countResults(tx, nim::rankedKind, players) + countResults(tx, nim::practiceKind, players);
        return {{games, Transaction::tr("%Ln NIM game result(s)", nullptr, games)}};
    };
    const auto reset = [](Transaction &tx, PlayerIds players) {
        const qint64 kept = unfinishedNimGame(tx).id;
        tx.run(
            "UPDATE nim_games SET home_id = NULL WHERE id <> ? AND home_id IN (SELECT value FROM json_each(?))",
            kept, idList(players));
        tx.run(
            "UPDATE nim_games SET away_id = NULL WHERE id <> ? AND away_id IN (SELECT value FROM json_each(?))",
            kept, idList(players));
    };
    const QString title = Transaction::tr("NIM");
    const auto unfinished = [title](Transaction &tx) {
        const NimGame game = unfinishedNimGame(tx);
        UnfinishedGame found{
            title,
            {},
            Transaction::tr("“%1” cannot be deleted while playing an unfinished game of NIM. "
                            "Finish that game on the NIM page first.")};
        for (const std::optional<Player> &player : {game.home, game.away}) {
            if (player)
                found.players.push_back(player->id);
        }
        return std::vector{found};
    };
    return {checkValues,
            isUnfinished,
            {losses, reset, unfinished},
            {{nim::rankedKind, title, isPossible}, {nim::practiceKind, title, isPossible}}};
}

} // namespace parlour::storage
