// What keeps the studio's tables right, beside play: their migration, their chores, and resets.

#include "games/studio/achievements.h"
#include "games/studio/store/studio_seats.h"
#include "games/studio/store/studio_store.h"
#include "players/member.h"

namespace parlour::storage {
namespace {

/// A result of format 1 takes its identity from the game, and from the two seats that no reset took away.
constexpr Migration::Digests oldGames{R"sql(
SELECT id, json_array(mode, roster_name, seat_count, rounds, finished_at,
    (SELECT group_concat(half_score || '-' || health) FROM studio_seats WHERE game_id = id AND player_id IN (1, 2)))
FROM studio_games WHERE finished_at IS NOT NULL)sql"};

constexpr std::string_view format2 = R"sql(
CREATE TEMP TABLE old_games AS SELECT (SELECT ifnull(max(id), 0) FROM results) + id AS result_id,
    iif(mode, 'daredevil', 'studio') AS kind, * FROM studio_games JOIN digests USING (id) ORDER BY id;
INSERT INTO results SELECT result_id, digest, id, kind, finished_at, seat_count FROM old_games;
INSERT INTO entries SELECT player_id, kind, finished_at, result_id, seat, half_score, rank, rounds, start_health, NULL
    FROM old_games CROSS JOIN studio_seats ON game_id = id ORDER BY player_id;
INSERT INTO kinds_by_variant VALUES ('studio', 2), ('daredevil', 2);
DROP TABLE old_games;
DROP TABLE studio_totals;
CREATE TABLE new_games (
    id INTEGER PRIMARY KEY,
    mode INTEGER NOT NULL CHECK (mode IN (0, 1)),
    stage INTEGER NOT NULL CHECK (stage BETWEEN 0 AND 2),
    roster_id INTEGER REFERENCES rosters ON DELETE SET NULL,
    roster_name TEXT NOT NULL,
    roster_revision INTEGER NOT NULL,
    seat_count INTEGER NOT NULL CHECK (seat_count >= 2),
    rounds INTEGER NOT NULL CHECK (rounds >= 0),
    next_seat INTEGER NOT NULL CHECK (next_seat >= 0 AND next_seat < seat_count),
    haul BLOB NOT NULL,
    finished_at INTEGER CHECK ((finished_at IS NOT NULL) = (stage = 2))
) STRICT;
INSERT INTO new_games SELECT id, mode, 1 + (finished_at IS NOT NULL), (SELECT id FROM rosters WHERE name = roster_name),
    roster_name, 1 - roster_changed, seat_count, rounds, next_seat, haul, finished_at FROM studio_games;
DROP TABLE studio_games;
ALTER TABLE new_games RENAME TO studio_games;
CREATE INDEX studio_games_by_stage ON studio_games (stage, mode);
CREATE UNIQUE INDEX studio_unfinished ON studio_games (mode) WHERE stage = 1;
CREATE TABLE new_steps (
    game_id INTEGER NOT NULL REFERENCES studio_games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    round INTEGER NOT NULL CHECK (round > 0),
    roll INTEGER NOT NULL CHECK (roll BETWEEN 0 AND 6),
    outcome INTEGER NOT NULL CHECK (outcome BETWEEN 0 AND 2),
    treasure INTEGER CHECK (treasure BETWEEN 0 AND 5),
    haul INTEGER NOT NULL CHECK (haul >= 0),
    haul_size INTEGER NOT NULL CHECK (haul_size >= 0),
    health INTEGER NOT NULL,
    finds BLOB NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO new_steps SELECT * FROM studio_steps;
DROP TABLE studio_steps;
ALTER TABLE new_steps RENAME TO studio_steps;
CREATE TABLE studio_unrecorded (
    game_id INTEGER PRIMARY KEY REFERENCES studio_games,
    result_id INTEGER NOT NULL REFERENCES results,
    next_seat INTEGER NOT NULL CHECK (next_seat >= 0)
) STRICT;
ALTER TABLE choices ADD COLUMN daredevil_length INTEGER NOT NULL DEFAULT 10 CHECK (daredevil_length IN (3, 5, 10));
ALTER TABLE choices ADD COLUMN rolls_unprompted INTEGER NOT NULL DEFAULT 0 CHECK (rolls_unprompted IN (0, 1));
INSERT OR IGNORE INTO generators VALUES (1, random());
)sql";

constexpr std::array modes{studio::Mode::Classic, studio::Mode::Daredevil};

int unrecordedSeats(Transaction &tx)
{
    return tx.count(
        "SELECT ifnull(sum(seat_count - u.next_seat), 0) FROM studio_unrecorded u JOIN studio_games ON id = game_id");
}

void checkValues(Transaction &tx)
{
    loadGenerator(tx, studioGenerator);
    for (const studio::Mode mode : modes) {
        lastFinishedStudioGame(tx, mode);
        if (const StudioGame game = currentStudioGame(tx, mode); game.id) {
            studioLineUp(tx, game, 0, game.table.seatCount);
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
                           "finish it and start one with this roster.");
}

} // namespace

bool recordStudioSeats(Transaction &tx, std::vector<Award> &awards)
{
    constexpr int seatsPerSlice = 1000;
    Rows rows =
        tx.select("SELECT id, mode, rounds, result_id, u.next_seat, seat_count FROM studio_unrecorded u "
                  "JOIN studio_games ON id = game_id LIMIT 1");
    if (!rows.next())
        return false;
    const StudioGameId game{rows.count(0)};
    const studio::Mode mode = rows.choice(1, studio::Mode::Daredevil);
    const int first = rows.smallCount(4);
    std::vector<RankedEntry> entries;
    for (const auto &[place, player, seat, startHealth, rank] : studioSeats(tx, game, first, seatsPerSlice)) {
        entries.push_back({place, rank, {player.id, seat.score().halves, rows.count(2), startHealth}});
        recordAdvances(tx, player, advancesFrom(studio::achievements(), studio::Event{mode, seat, {}, rank}),
                       awards);
    }
    addEntries(tx, ResultId{rows.count(3)}, entries);
    if (first + seatsPerSlice < rows.count(5))
        tx.run("UPDATE studio_unrecorded SET next_seat = next_seat + ? WHERE game_id = ?", seatsPerSlice,
               game);
    else
        tx.run("DELETE FROM studio_unrecorded WHERE game_id = ?", game);
    return unrecordedSeats(tx) > 0;
}

bool removeStudioDrafts(Transaction &tx)
{
    constexpr int seatsPerSlice = 5000;
    const int removed =
        tx.run("DELETE FROM studio_seats WHERE (game_id, seat) IN (SELECT game_id, seat FROM studio_games "
               "CROSS JOIN studio_seats ON game_id = id WHERE stage = 0 LIMIT ?)",
               seatsPerSlice);
    if (removed < seatsPerSlice)
        tx.run("DELETE FROM studio_games WHERE stage = 0");
    return removed == seatsPerSlice;
}

GameStore studioStore()
{
    const auto losses = [](const PlayerRecords::Counter &count) -> std::vector<PlayerRecords::Loss> {
        const int games =
            count(resultCountQuery(kindOf(modes[0]))) + count(resultCountQuery(kindOf(modes[1])));
        return {{games, Transaction::tr("%Ln studio game result(s)", nullptr, games)}};
    };
    const auto recordSome = [](Transaction &tx) {
        std::vector<Award> unseen;
        recordStudioSeats(tx, unseen);
    };
    return {
        .migrations = {{2, format2, oldGames}},
        .checkValues = checkValues,
        .isUnfinished =
            [](Transaction &tx) { return tx.select("SELECT 1 FROM studio_games WHERE stage = 1").next(); },
        .records =
            {losses,
             {"DELETE FROM studio_seats WHERE +game_id IN (SELECT id FROM studio_games WHERE stage = 2) AND player_id"},
             "SELECT player_id FROM studio_games CROSS JOIN studio_seats ON game_id = id WHERE stage = 1",
             Transaction::tr("“%1” cannot be deleted while playing in an unfinished studio game. "
                             "Finish that game on the Studio page first."),
             {},
             {},
             rosterNote},
        .chores = {{unrecordedSeats, recordSome}},
        .kinds = {{kindOf(modes[0]), Transaction::tr("Studio"), isPossible<studio::Mode::Classic>},
                  {kindOf(modes[1]), Transaction::tr("Daredevil"), isPossible<studio::Mode::Daredevil>}}};
}

} // namespace parlour::storage
