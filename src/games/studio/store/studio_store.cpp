#include "games/studio/store/studio_store.h"

#include "games/studio/store/studio_blobs.h"
#include "games/studio/store/studio_seats.h"
#include "players/store/player_store.h"
#include "players/store/roster_store.h"

namespace parlour::storage {
namespace {

constexpr GameOption<int> daredevilLength{"studio.length", studio::daredevilLengths.back(),
                                          studio::daredevilRounds};

/// It cannot change while a match is under way, so it is that match's length too.
int chosenLength(Transaction &tx)
{
    const int rounds = daredevilLength.get(tx);
    tx.require(std::ranges::count(studio::daredevilLengths, rounds) == 1, "daredevil_length");
    return rounds;
}

std::optional<StudioGame> latestGame(Transaction &tx, studio::Mode mode, bool isFinished)
{
    // Until it ends, a game follows its roster's name.
    Rows rows = tx.select(
        "SELECT g.id, ifnull(r.name, roster_name), seat_count, rounds, next_seat, haul, roster_revision, "
        "finished_at, r.id FROM studio_games g LEFT JOIN rosters r ON r.id = roster_id AND finished_at IS NULL "
        "WHERE mode = ? AND (finished_at NOT NULL) = ? ORDER BY g.id DESC LIMIT 1",
        mode, isFinished);
    if (!rows.next())
        return std::nullopt;
    const int seatCount = static_cast<int>(rows.integer(2, specialSeats, rosterSizeLimit + specialSeats));
    const qint64 maxRounds = largestStored / seatCount;
    StudioGame game{
        StudioGameId{rows.count(0)},
        rows.text(1),
        rows.isNull(8) ? std::nullopt : std::optional(RosterId{rows.count(8)}),
        rows.smallCount(6),
        {mode, seatCount, rows.integer(3, 0, maxRounds), rows.smallCount(4, seatCount - 1),
         treasuresAt(tx, rows, 5)},
        !isFinished && rows.smallCount(6) != rosterRevision(tx),
        rows.isNull(7) ? std::nullopt : std::optional(rows.time(7)),
    };
    if (mode == studio::Mode::Daredevil)
        game.table.length = game.finishedAt ? rows.smallCount(3) : chosenLength(tx);
    tx.require(game.table.haul.empty() || mode == studio::Mode::Daredevil, "haul");
    tx.require(game.table.hasBegun() && (game.finishedAt || !game.table.isOver()), "rounds");
    return game;
}

} // namespace

void setDaredevilLength(Transaction &tx, int rounds)
{
    if (std::ranges::count(studio::daredevilLengths, rounds) == 0)
        Transaction::abort({Transaction::tr("A match lasts 3, 5 or 10 rounds.")});
    if (currentStudioGame(tx, studio::Mode::Daredevil).id)
        Transaction::abort(
            {Transaction::tr("A match keeps the length that it began with. Finish it first.")});
    daredevilLength.set(tx, rounds);
}

StudioGame currentStudioGame(Transaction &tx, studio::Mode mode, std::span<const PlayerId> away)
{
    const Roster roster = currentRoster(tx);
    std::optional<StudioGame> game = latestGame(tx, mode, false);
    if (!game)
        game = {std::nullopt, roster.name, roster.id, rosterRevision(tx), {mode, roster.size + specialSeats}};
    game->away = playerIds(tx.select("SELECT player_id FROM json_each(?) CROSS JOIN roster_members "
                                     "ON player_id = value AND roster_id = ? ORDER BY 1",
                                     idList(away), roster.id));
    if (!game->id)
        game->table.seatCount -= static_cast<int>(game->away.size());
    if (mode == studio::Mode::Daredevil)
        game->table.length = chosenLength(tx);
    return *game;
}

std::optional<StudioGame> lastFinishedStudioGame(Transaction &tx, studio::Mode mode)
{
    return latestGame(tx, mode, true);
}

StudioGameId beginStudioGame(Transaction &tx, const StudioGame &game)
{
    const StudioGameId id{tx.insert("INSERT INTO studio_games VALUES (NULL, ?, ?, ?, ?, ?, 0, 0, x'', NULL)",
                                    game.table.mode, game.roster, game.rosterName, game.rosterRevision,
                                    game.table.seatCount)};
    seatLineUp(tx, id, game.away);
    return id;
}

void saveStudioTable(Transaction &tx, const StudioGame &game)
{
    tx.run(
        "UPDATE studio_games SET (roster_name, rounds, next_seat, haul, finished_at) = (?, ?, ?, ?, ?) WHERE id = ?",
        game.rosterName, game.table.roundsDone, game.table.nextSeat, packed(game.table.haul),
        game.finishedAt ? std::optional(game.finishedAt->toSecsSinceEpoch()) : std::nullopt, game.id);
}

void discardStudioGame(Transaction &tx, studio::Mode mode)
{
    tx.run("DELETE FROM studio_games WHERE mode = ? AND finished_at IS NULL", mode);
}

std::vector<LiveSeat> liveStudioSeats(Transaction &tx, studio::Mode mode)
{
    std::vector<LiveSeat> seats;
    Rows rows = tx.select(
        "SELECT player_id, half_score, rounds + (seat < next_seat) FROM studio_games CROSS JOIN studio_seats "
        "ON game_id = id WHERE mode = ? AND finished_at IS NULL ORDER BY half_score DESC, seat",
        mode);
    while (rows.next())
        seats.push_back({PlayerId{rows.count(0)}, rows.integer(1), rows.count(2)});
    return seats;
}

void logStudioSteps(Transaction &tx, StudioGameId game, std::span<const LoggedStep> steps)
{
    qint64 number = tx.count("SELECT coalesce(max(number), 0) FROM studio_steps WHERE game_id = ?", game);
    for (const auto &[place, player, round, step, after] : steps) {
        tx.run("INSERT INTO studio_steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", game, ++number, place,
               round, step.roll, step.outcome, step.treasure, step.haul, step.haulSize, after.health,
               packed(after.finds));
    }
    tx.run("DELETE FROM studio_steps WHERE game_id = ? AND number <= ?", game, number - studioStepsKept);
}

std::vector<LoggedStep> studioLog(Transaction &tx, StudioGameId game)
{
    std::vector<LoggedStep> log;
    Rows rows = tx.select("SELECT seat, p.id, p.name, round, roll, outcome, treasure, haul, haul_size, "
                          "l.health, finds, ifnull(avatar, dealt_avatar) "
                          "FROM studio_steps l CROSS JOIN studio_seats s USING (game_id, seat) "
                          "CROSS JOIN players p ON p.id = s.player_id WHERE l.game_id = ? ORDER BY number",
                          game);
    while (rows.next()) {
        const Player player = playerAt(rows, 1, 11);
        const studio::Step step{rows.smallCount(4, 6), rows.choice(5, studio::Outcome::W00ted),
                                rows.isNull(6) ? std::nullopt
                                               : std::optional(rows.choice(6, studio::Treasure::Crowbar)),
                                rows.smallCount(7), rows.smallCount(8)};
        log.push_back(
            {rows.smallCount(0),
             player,
             rows.count(3),
             step,
             {.role = studio::roleOf(player), .health = rows.integer(9), .finds = findsAt(tx, rows, 10)}});
    }
    return log;
}

void setPlayedByComputer(Transaction &tx, std::optional<PlayerId> player, bool byComputer)
{
    const std::string whom = player ? " AND player_id = ?" : " AND player_id > ?";
    const PlayerId bound = player.value_or(studio::berserkerId);
    tx.run("UPDATE roster_members SET by_computer = ? WHERE roster_id = ?" + whom, byComputer,
           currentRoster(tx).id, bound);
    tx.run("UPDATE studio_seats SET by_computer = ? WHERE game_id = ?" + whom, byComputer,
           currentStudioGame(tx, studio::Mode::Daredevil).id, bound);
}

} // namespace parlour::storage
