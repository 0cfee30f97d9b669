#include "games/studio/store/studio_store.h"

#include "games/studio/store/studio_blobs.h"
#include "games/studio/store/studio_seats.h"
#include "players/member.h"
#include "players/store/player_store.h"
#include "players/store/roster_store.h"

namespace parlour::storage {
namespace {

constexpr std::array modes{studio::Mode::Classic, studio::Mode::Daredevil};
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
         treasuresIn(tx, rows.bytes(5))},
        !isFinished && rows.smallCount(6) != rosterRevision(tx),
        rows.isNull(7) ? std::nullopt : std::optional(rows.time(7)),
    };
    if (mode == studio::Mode::Daredevil)
        game.table.length = game.finishedAt ? rows.smallCount(3) : chosenLength(tx);
    tx.require(game.table.haul.empty() || mode == studio::Mode::Daredevil, "haul");
    tx.require(game.table.hasBegun() && (game.finishedAt || !game.table.isOver()), "rounds");
    return game;
}

void checkValues(Transaction &tx)
{
    loadGenerator(tx, studioGenerator);
    studioMode.get(tx);
    rollsUnprompted.get(tx);
    for (const studio::Mode mode : modes) {
        if (const auto game = lastFinishedStudioGame(tx, mode))
            studioContestants(tx, *game->id, placesByRank(tx, *game->id));
        if (const StudioGame game = currentStudioGame(tx, mode); game.id) {
            studioLineUp(tx, game, 0, rosterSizeLimit + specialSeats);
            studioLog(tx, *game.id);
        }
    }
}

template <studio::Mode mode>
bool isPossible(const Entry &entry, int seats)
{
    // A Daredevil turn has no limit, but 200 rolls without a blam come less than once in 10^35.
    constexpr qint64 rollsPerRound = mode == studio::Mode::Classic ? 1 : 200;
    constexpr qint64 bestRoll =
        studio::healthChanges[studio::Outcome::W00ted] + studio::treasureValues[studio::Treasure::Crowbar];
    constexpr qint64 maxRounds = qint64{1} << 36;
    if (seats < 2 || entry.variant < 1 || entry.variant > maxRounds || std::abs(entry.detail) > healthLimit)
        return false;
    const qint64 gain = entry.score - 2 * entry.detail;
    return gain >= 2 * entry.variant * studio::healthChanges[studio::Outcome::Blammed] &&
           gain <= 2 * entry.variant * rollsPerRound * bestRoll;
}

QString rosterNote(Transaction &tx)
{
    if (std::ranges::none_of(modes,
                             [&](studio::Mode mode) { return currentStudioGame(tx, mode).rosterChanged; }))
        return {};
    return Transaction::tr("The unfinished studio game keeps its line-up; the Studio page offers to "
                           "finish it and start one with this group.");
}

std::vector<UnfinishedGame> unfinishedStudioGames(Transaction &tx)
{
    std::vector<UnfinishedGame> games;
    games.reserve(modes.size());
    for (const studio::Mode mode : modes) {
        games.push_back(
            {Transaction::tr("Studio"),
             playerIds(tx.select("SELECT player_id FROM studio_games CROSS JOIN studio_seats ON game_id = id "
                                 "WHERE mode = ? AND finished_at IS NULL",
                                 mode)),
             Transaction::tr("“%1” cannot be deleted while playing in an unfinished studio game. "
                             "Finish that game on the Studio page first.")});
    }
    return games;
}

} // namespace

GameStore studioStore()
{
    const auto isUnfinished = [](Transaction &tx) {
        return tx.select("SELECT 1 FROM studio_games WHERE finished_at IS NULL").next();
    };
    const auto losses = [](Transaction &tx, PlayerIds players) -> std::vector<Loss> {
        const int games =
            countResults(tx, kindOf(modes[0]), players) + countResults(tx, kindOf(modes[1]), players);
        return {{games, Transaction::tr("%Ln studio game result(s)", nullptr, games)}};
    };
    const auto reset = [](Transaction &tx, PlayerIds players) {
        tx.run("DELETE FROM studio_seats WHERE player_id IN (SELECT value FROM json_each(?)) "
               "AND game_id NOT IN (SELECT id FROM studio_games WHERE finished_at IS NULL)",
               idList(players));
        tx.run("DELETE FROM studio_games WHERE NOT EXISTS (SELECT 1 FROM studio_seats WHERE game_id = id)");
    };
    const auto beforeErasing = [](Transaction &tx, PlayerIds players, const std::optional<Roster> &roster) {
        tx.run("DELETE FROM studio_games WHERE finished_at IS NULL AND id IN "
               "(SELECT game_id FROM studio_seats WHERE player_id IN (SELECT value FROM json_each(?)))",
               idList(players));
        if (roster)
            tx.run("UPDATE studio_games SET roster_name = '…' WHERE roster_id = ? OR roster_name = ?",
                   roster->id, roster->name);
    };
    return {checkValues,
            isUnfinished,
            {.losses = losses,
             .reset = reset,
             .unfinishedGames = unfinishedStudioGames,
             .rosterNote = rosterNote,
             .beforeErasing = beforeErasing},
            {{kindOf(modes[0]), Transaction::tr("Studio"), isPossible<studio::Mode::Classic>},
             {kindOf(modes[1]), Transaction::tr("Daredevil"), isPossible<studio::Mode::Daredevil>}}};
}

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
        game.rosterName, game.table.roundsDone, game.table.nextSeat, packed<quint8>(game.table.haul),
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
               packed<qint64>(after.finds));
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
        studio::Seat after{.role = studio::roleOf(player), .health = rows.integer(9)};
        const auto finds = unpacked<qint64, qint64>(tx, rows.bytes(10), 0, largestStored, "finds");
        tx.require(finds.size() == after.finds.values.size(), "finds");
        std::ranges::copy(finds, after.finds.values.begin());
        log.push_back({rows.smallCount(0), player, rows.count(3), step, after});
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
