#include "tournament/store/tournament_store.h"

#include "players/store/player_store.h"
#include "players/store/roster_store.h"
#include "tournament/rules/points.h"

#include <QtEndian>

namespace parlour::storage {
namespace {

using namespace tournament;

constexpr std::string_view format2 = R"sql(
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    roster_id INTEGER NOT NULL REFERENCES rosters ON DELETE CASCADE,
    stage INTEGER NOT NULL CHECK (stage >= 0),
    phase INTEGER NOT NULL CHECK (phase BETWEEN 0 AND 3),
    finished_at INTEGER
) STRICT;
CREATE UNIQUE INDEX tournaments_under_way ON tournaments (roster_id) WHERE finished_at IS NULL;
CREATE TABLE tournament_entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    entrant INTEGER NOT NULL CHECK (entrant BETWEEN 0 AND 63),
    kind INTEGER NOT NULL CHECK (kind BETWEEN 0 AND 2),
    rotation INTEGER NOT NULL CHECK (rotation >= 0),
    PRIMARY KEY (tournament_id, entrant)
) STRICT, WITHOUT ROWID;
CREATE TABLE tournament_people (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    entrant INTEGER NOT NULL,
    position INTEGER NOT NULL,
    player_id INTEGER REFERENCES players ON DELETE SET NULL,
    first_stage INTEGER NOT NULL CHECK (first_stage >= 0),
    is_away INTEGER NOT NULL CHECK (is_away IN (0, 1)),
    PRIMARY KEY (tournament_id, entrant, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX tournament_people_by_player ON tournament_people (player_id);
CREATE TABLE tournament_stages (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    stage INTEGER NOT NULL,
    key TEXT NOT NULL,
    format INTEGER NOT NULL CHECK (format BETWEEN 0 AND 2),
    rounds INTEGER NOT NULL CHECK (rounds >= 0),
    level INTEGER NOT NULL CHECK (level >= 0),
    round INTEGER NOT NULL CHECK (round BETWEEN 0 AND rounds),
    next INTEGER NOT NULL CHECK (next >= 0),
    data BLOB NOT NULL,
    PRIMARY KEY (tournament_id, stage)
) STRICT, WITHOUT ROWID;
CREATE TABLE tournament_lines (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    stage INTEGER NOT NULL,
    position INTEGER NOT NULL,
    entrant INTEGER NOT NULL CHECK (entrant >= 0),
    score INTEGER NOT NULL,
    gain INTEGER NOT NULL,
    turns INTEGER NOT NULL CHECK (turns >= 0),
    has_left INTEGER NOT NULL CHECK (has_left IN (0, 1)),
    data BLOB NOT NULL,
    PRIMARY KEY (tournament_id, stage, position)
) STRICT, WITHOUT ROWID;
CREATE TABLE tournament_pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    stage INTEGER NOT NULL,
    position INTEGER NOT NULL,
    round INTEGER NOT NULL CHECK (round >= 0),
    home INTEGER NOT NULL,
    away INTEGER NOT NULL,
    winner INTEGER NOT NULL CHECK (winner IN (-1, home, away)),
    PRIMARY KEY (tournament_id, stage, position)
) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO generators VALUES (3, random());
)sql";

constexpr int maxRounds = 1000;
constexpr auto place = "tournaments";

QByteArray packed(const std::vector<int> &numbers)
{
    QByteArray bytes(std::ssize(numbers) * 4, 0);
    if (!numbers.empty())
        qToLittleEndian<qint32>(numbers.data(), std::ssize(numbers), bytes.data());
    return bytes;
}

std::vector<int> unpacked(const QByteArray &bytes)
{
    std::vector<int> numbers(bytes.size() / 4);
    if (!numbers.empty())
        qFromLittleEndian<qint32>(bytes.data(), std::ssize(numbers), numbers.data());
    return numbers;
}

/// The item that the first column numbers.
template <typename T>
T &owner(Transaction &tx, const Rows &rows, std::vector<T> &items)
{
    tx.require(rows.count(0) < std::ssize(items), place);
    return items[rows.count(0)];
}

void loadEntrants(Transaction &tx, Tournament &loaded)
{
    std::vector<Entrant> &entrants = loaded.state.entrants;
    for (Rows rows = tx.select(
             "SELECT kind, rotation FROM tournament_entrants WHERE tournament_id = ? ORDER BY entrant",
             loaded.id);
         rows.next();)
        entrants.push_back({rows.choice(0, Kind::Computer), {}, rows.smallCount(1, rosterSizeLimit)});
    Rows rows = tx.select(
        "SELECT entrant, first_stage, is_away, p.id, p.name, ifnull(avatar, dealt_avatar) "
        "FROM tournament_people LEFT JOIN players p ON p.id = player_id WHERE tournament_id = ? ORDER BY entrant, position",
        loaded.id);
    while (rows.next()) {
        Person person{{}, rows.smallCount(1), rows.flag(2)};
        if (const auto player = optionalPlayerAt(rows, 3, 5)) {
            person.player = static_cast<qint64>(player->id);
            loaded.players.insert(*person.player, *player);
        }
        tx.require(person.player || person.isAway || loaded.finishedAt, place);
        owner(tx, rows, entrants).people.push_back(person);
    }
}

void loadStages(Transaction &tx, qint64 id, std::vector<Stage> &stages)
{
    for (Rows rows = tx.select("SELECT key, format, rounds, level, round, next, data FROM tournament_stages "
                               "WHERE tournament_id = ? ORDER BY stage",
                               id);
         rows.next();) {
        stages.push_back({.key = rows.text(0).toStdString(),
                          .format = rows.choice(1, Format::RoundRobin),
                          .rounds = rows.smallCount(2, maxRounds),
                          .level = rows.smallCount(3),
                          .round = rows.smallCount(4),
                          .next = rows.smallCount(5),
                          .table = unpacked(rows.bytes(6))});
    }
    for (Rows rows =
             tx.select("SELECT stage, entrant, score, gain, turns, has_left, data FROM tournament_lines "
                       "WHERE tournament_id = ? ORDER BY stage, position",
                       id);
         rows.next();) {
        owner(tx, rows, stages)
            .scores.push_back({rows.smallCount(1), rows.integer(2), rows.integer(3),
                               rows.smallCount(4, maxRounds), rows.flag(5), unpacked(rows.bytes(6))});
    }
    Rows rows = tx.select("SELECT stage, round, home, away, winner FROM tournament_pairings "
                          "WHERE tournament_id = ? ORDER BY stage, position",
                          id);
    const auto side = [&](int column) { return static_cast<int>(rows.integer(column, nobody, maxEntrants)); };
    while (rows.next())
        owner(tx, rows, stages).pairings.push_back({rows.smallCount(1), side(2), side(3), side(4)});
}

/// Calls `save(index, item, itemBefore)` for each item that is new or has changed. No list ever shrinks.
template <typename T>
void forEachChange(const std::vector<T> &items, const std::vector<T> &before, const auto &save)
{
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index >= before.size())
            save(index, items[index], T());
        else if (items[index] != before[index])
            save(index, items[index], before[index]);
    }
}

void saveParts(Transaction &tx, qint64 id, const State &state, const State &before)
{
    forEachChange(
        state.entrants, before.entrants, [&](auto number, const Entrant &entrant, const Entrant &old) {
            tx.run("REPLACE INTO tournament_entrants VALUES (?, ?, ?, ?)", id, number, entrant.kind,
                   entrant.rotation);
            forEachChange(entrant.people, old.people,
                          [&](auto position, const Person &person, const Person &) {
                              tx.run("REPLACE INTO tournament_people VALUES (?, ?, ?, ?, ?, ?)", id, number,
                                     position, person.player, person.firstStage, person.isAway);
                          });
        });
    forEachChange(state.stages, before.stages, [&](auto number, const Stage &stage, const Stage &old) {
        tx.run("REPLACE INTO tournament_stages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", id, number,
               std::string_view(stage.key), stage.format, stage.rounds, stage.level, stage.round, stage.next,
               packed(stage.table));
        forEachChange(stage.scores, old.scores,
                      [&](auto position, const StageScore &line, const StageScore &) {
                          tx.run("REPLACE INTO tournament_lines VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", id,
                                 number, position, line.entrant, line.score, line.gain, line.turns,
                                 line.hasLeft, packed(line.data));
                      });
        forEachChange(stage.pairings, old.pairings, [&](auto position, const Pairing &game, const Pairing &) {
            tx.run("REPLACE INTO tournament_pairings VALUES (?, ?, ?, ?, ?, ?, ?)", id, number, position,
                   game.round, game.home, game.away, game.winner);
        });
    });
}

void recordTournament(Transaction &tx, const Tournament &finished)
{
    const std::vector<PointsRow> totals = pointsTable(finished.state);
    const int seats = static_cast<int>(totals.size());
    std::vector<RankedEntry> entries;
    for (int seat = 0; const PointsRow &total : totals) {
        for (const Person &person : finished.state.entrants[total.place.entrant].people) {
            entries.push_back({seat,
                               total.place.rank,
                               {idOf(finished.playerOf(person)), total.halves, seats - 1,
                                2 * total.place.beaten + total.place.tied}});
        }
        ++seat;
    }
    addEntries(tx, openResult(tx, resultKind, seats), entries);
}

} // namespace

std::optional<Tournament> latestTournament(Transaction &tx)
{
    Tournament loaded{.roster = currentRoster(tx)};
    Rows rows = tx.select(
        "SELECT id, stage, phase, finished_at FROM tournaments WHERE roster_id = ? ORDER BY id DESC LIMIT 1",
        loaded.roster.id);
    if (!rows.next())
        return std::nullopt;
    loaded.id = rows.integer(0, 1);
    loaded.state.current = rows.smallCount(1);
    loaded.state.phase = rows.choice(2, Phase::Closed);
    if (!rows.isNull(3))
        loaded.finishedAt = rows.time(3);
    loadEntrants(tx, loaded);
    loadStages(tx, loaded.id, loaded.state.stages);
    tx.require(loaded.state.isValid() && loaded.state.isFinished() == loaded.finishedAt.has_value(), place);
    return loaded;
}

void saveTournament(Transaction &tx, Tournament &tournament, const State &before)
{
    const State &state = tournament.state;
    if (tournament.id == 0)
        tournament.id =
            tx.insert("INSERT INTO tournaments VALUES (NULL, ?, 0, 0, NULL)", tournament.roster.id);
    if (state.current != before.current || state.phase != before.phase)
        tx.run("UPDATE tournaments SET stage = ?, phase = ? WHERE id = ?", state.current, state.phase,
               tournament.id);
    saveParts(tx, tournament.id, state, before);
    if (!state.isFinished() || tournament.finishedAt)
        return;
    const qint64 now = Transaction::now();
    tournament.finishedAt = QDateTime::fromSecsSinceEpoch(now);
    tx.run("UPDATE tournaments SET finished_at = ? WHERE id = ?", now, tournament.id);
    tx.run("DELETE FROM tournaments WHERE roster_id = ? AND id < ?", tournament.roster.id, tournament.id);
    recordTournament(tx, tournament);
}

void deleteTournament(Transaction &tx, qint64 id)
{
    tx.run("DELETE FROM tournaments WHERE id = ?", id);
}

GameStore tournamentStore()
{
    const auto losses = [](const PlayerRecords::Counter &count) -> std::vector<PlayerRecords::Loss> {
        const int results = count(resultCountQuery(resultKind));
        return {{results, Transaction::tr("%Ln tournament result(s)", nullptr, results)}};
    };
    const std::string underWay = " IN (SELECT id FROM tournaments WHERE finished_at IS NULL)";
    const auto isUnfinished = [](Transaction &tx) {
        return tx
            .select("SELECT 1 FROM tournaments WHERE roster_id = ? AND finished_at IS NULL",
                    currentRoster(tx).id)
            .next();
    };
    return {
        .migrations = {{2, format2}},
        .isUnfinished = isUnfinished,
        .records = {losses,
                    {"UPDATE tournament_people SET player_id = NULL WHERE tournament_id NOT" + underWay +
                     " AND player_id"},
                    "SELECT player_id FROM tournament_people WHERE NOT is_away AND tournament_id" + underWay,
                    Transaction::tr("“%1” cannot be deleted while in an unfinished tournament. Finish it, "
                                    "or mark them as gone under “Who is here”, first."),
                    "SELECT roster_id FROM tournaments WHERE finished_at IS NULL",
                    Transaction::tr("“%1” has an unfinished tournament. Finish or abandon it first.")}};
}

} // namespace parlour::storage
