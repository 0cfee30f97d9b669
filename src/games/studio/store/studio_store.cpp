#include "games/studio/store/studio_store.h"

#include "games/studio/store/studio_blobs.h"
#include "players/store/player_store.h"
#include "players/store/roster_store.h"

namespace parlour::storage {
namespace {

/// It cannot change while a match is under way, so it is that match's length too.
int chosenLength(Transaction &tx)
{
    const int rounds = tx.count("SELECT daredevil_length FROM choices");
    tx.require(std::ranges::count(studio::daredevilLengths, rounds) == 1, "daredevil_length");
    return rounds;
}

std::optional<StudioGame> latestGame(Transaction &tx, studio::Mode mode, StudioStage stage)
{
    // Until it ends, a game follows its roster's name.
    Rows rows = tx.select(
        "SELECT g.id, ifnull(r.name, roster_name), seat_count, rounds, next_seat, haul, roster_revision, "
        "finished_at, r.id FROM studio_games g LEFT JOIN rosters r ON r.id = roster_id AND finished_at IS NULL "
        "WHERE mode = ? AND stage = ? ORDER BY g.id DESC LIMIT 1",
        mode, stage);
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
        stage == StudioStage::UnderWay && rows.smallCount(6) != rosterRevision(tx),
        rows.isNull(7) ? std::nullopt : std::optional(rows.time(7)),
    };
    if (mode == studio::Mode::Daredevil)
        game.table.length = game.finishedAt ? rows.smallCount(3) : chosenLength(tx);
    tx.require(game.table.haul.empty() || mode == studio::Mode::Daredevil, "haul");
    tx.require(game.table.hasBegun() && (game.finishedAt || !game.table.isOver()), "rounds");
    return game;
}

} // namespace

studio::Mode studioMode(Transaction &tx)
{
    Rows rows = tx.select("SELECT studio_mode FROM choices");
    rows.expect();
    return rows.choice(0, studio::Mode::Daredevil);
}

void setStudioMode(Transaction &tx, studio::Mode mode)
{
    tx.run("UPDATE choices SET studio_mode = ?", mode);
}

void setDaredevilLength(Transaction &tx, int rounds)
{
    if (std::ranges::count(studio::daredevilLengths, rounds) == 0)
        Transaction::abort({Transaction::tr("A match lasts 3, 5 or 10 rounds.")});
    if (currentStudioGame(tx, studio::Mode::Daredevil).id)
        Transaction::abort(
            {Transaction::tr("A match keeps the length that it began with. Finish it first.")});
    tx.run("UPDATE choices SET daredevil_length = ?", rounds);
}

bool rollsUnprompted(Transaction &tx)
{
    return tx.count("SELECT rolls_unprompted FROM choices") == 1;
}

void setRollsUnprompted(Transaction &tx, bool unprompted)
{
    tx.run("UPDATE choices SET rolls_unprompted = ?", unprompted);
}

StudioGame currentStudioGame(Transaction &tx, studio::Mode mode)
{
    if (auto game = latestGame(tx, mode, StudioStage::UnderWay))
        return *game;
    const Roster roster = currentRoster(tx);
    studio::Table table{mode, roster.size + specialSeats};
    if (mode == studio::Mode::Daredevil)
        table.length = chosenLength(tx);
    return {std::nullopt, roster.name, roster.id, rosterRevision(tx), table};
}

std::optional<StudioGame> lastFinishedStudioGame(Transaction &tx, studio::Mode mode)
{
    return latestGame(tx, mode, StudioStage::Finished);
}

void saveStudioTable(Transaction &tx, const StudioGame &game)
{
    tx.run("UPDATE studio_games SET rounds = ?, next_seat = ?, haul = ? WHERE id = ?", game.table.roundsDone,
           game.table.nextSeat, packed(game.table.haul), game.id);
}

std::string liveStudioSeats(studio::Mode mode)
{
    return "SELECT player_id, seat, half_score AS score, (SELECT rounds + (seat < next_seat) FROM studio_games WHERE id = game_id) AS rounds "
           "FROM studio_seats WHERE game_id = (SELECT id FROM studio_games WHERE stage = 1 AND mode = " +
           std::to_string(static_cast<int>(mode)) + ')';
}

StudioGameId addStudioDraft(Transaction &tx, const StudioGame &game)
{
    const studio::Table &table = game.table;
    return StudioGameId{tx.insert(
        "INSERT INTO studio_games VALUES (NULL, ?, ?, (SELECT id FROM rosters WHERE id = ?), ?, ?, ?, ?, ?, ?, NULL)",
        table.mode, StudioStage::Draft, game.roster, game.rosterName, game.rosterRevision, table.seatCount,
        table.roundsDone, table.nextSeat, packed(table.haul))};
}

void adoptStudioDraft(Transaction &tx, StudioGameId draft, const StudioGame &game, StudioStage stage)
{
    tx.run("UPDATE studio_games SET stage = ? WHERE id = ?", StudioStage::Draft, game.id);
    tx.run("UPDATE studio_steps SET game_id = ? WHERE game_id = ?", draft, game.id);
    tx.run("UPDATE studio_games SET stage = ?, finished_at = ? WHERE id = ?", stage,
           stage == StudioStage::Finished ? std::optional(Transaction::now()) : std::nullopt, draft);
    if (stage == StudioStage::Finished)
        tx.run("INSERT INTO studio_unrecorded VALUES (?, ?, 0)", draft,
               openResult(tx, kindOf(game.table.mode), game.table.seatCount));
}

void discardStudioGame(Transaction &tx, studio::Mode mode)
{
    tx.run("UPDATE studio_games SET stage = ? WHERE stage = ? AND mode = ?", StudioStage::Draft,
           StudioStage::UnderWay, mode);
    removeStudioDrafts(tx); // Of a very long line-up, the next request removes the rest.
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
    const PlayerId bound = player.value_or(PlayerId::Berserker);
    tx.run("UPDATE roster_members SET by_computer = ? WHERE roster_id = ?" + whom, byComputer,
           currentRoster(tx).id, bound);
    tx.run("UPDATE studio_seats SET by_computer = ? WHERE game_id = ?" + whom, byComputer,
           currentStudioGame(tx, studio::Mode::Daredevil).id, bound);
}

} // namespace parlour::storage
