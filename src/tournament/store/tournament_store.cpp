#include "tournament/store/tournament_store.h"

#include "players/store/player_store.h"
#include "players/store/roster_store.h"

#include <QJsonDocument>

// What the column `tournaments.state` holds. People have a table of their own, since they refer to players.
namespace parlour {
namespace tournament {

void describe(auto &field, Entrant &entrant)
{
    field("kind", entrant.kind, Kind::Computer);
    field("rotation", entrant.rotation);
}

void describe(auto &field, StageScore &score)
{
    field("entrant", score.entrant);
    field("score", score.score);
    field("gain", score.gain);
    field("turns", score.turns);
    field("isAway", score.isAway);
    field("ranksLast", score.ranksLast);
}

void describe(auto &field, Pairing &game)
{
    field("round", game.round);
    field("home", game.home);
    field("away", game.away);
    field("winner", game.winner);
}

void describe(auto &field, Stage &stage)
{
    field("key", stage.key);
    field("format", stage.format, Format::Desks);
    field("pace", stage.pace, Pace::Together);
    field("rounds", stage.rounds);
    field("level", stage.level);
    field("round", stage.round);
    field("isCut", stage.isCut);
    field("scores", stage.scores);
    field("pairings", stage.pairings);
}

} // namespace tournament

void describe(auto &field, StageTable &table)
{
    field("entrants", table.entrants);
    field("state", table.state);
    field("turn", table.turn);
    field("hasMoved", table.hasMoved);
    field("hasJoined", table.hasJoined);
    field("mark", table.mark);
}

void describe(auto &field, StageNote &note)
{
    field("stage", note.stage);
    field("value", note.value);
}

void describe(auto &field, Tournament &held)
{
    field("entrants", held.state.entrants);
    field("stages", held.state.stages);
    field("current", held.state.current);
    field("phase", held.state.phase, tournament::Phase::Closed);
    field("tables", held.tables);
    field("lastTurn", held.lastTurn);
    field("notes", held.notes);
}

namespace storage {
namespace {

constexpr auto tableName = "tournaments";

void loadPeople(Transaction &tx, Tournament &loaded)
{
    std::vector<tournament::Entrant> &entrants = loaded.state.entrants;
    Rows rows = tx.select(
        "SELECT entrant, is_away, p.id, p.name, ifnull(avatar, dealt_avatar) "
        "FROM tournament_people LEFT JOIN players p ON p.id = player_id WHERE tournament_id = ? ORDER BY entrant, position",
        loaded.id);
    while (rows.next()) {
        tournament::Person person{{}, rows.flag(1)};
        if (const auto player = optionalPlayerAt(rows, 2, 4)) {
            person.player = static_cast<qint64>(player->id);
            loaded.players.insert(*person.player, *player);
        }
        tx.require((person.player || person.isAway || loaded.finishedAt) &&
                       rows.count(0) < std::ssize(entrants),
                   tableName);
        entrants[rows.count(0)].people.push_back(person);
    }
}

std::vector<UnfinishedGame> unfinishedTournaments(Transaction &tx)
{
    std::vector<UnfinishedGame> games;
    for (Rows rows = tx.select("SELECT id, roster_id FROM tournaments WHERE finished_at IS NULL");
         rows.next();) {
        const auto people = [&](bool areAway) {
            return playerIds(tx.select(
                "SELECT player_id FROM tournament_people WHERE tournament_id = ? AND is_away = ? AND player_id NOT NULL",
                rows.integer(0), areAway));
        };
        games.push_back(
            {Transaction::tr("Tournament"), people(false),
             Transaction::tr("“%1” cannot be deleted while in an unfinished tournament. Finish it, "
                             "or mark them as gone under “Who is here”, first."),
             people(true), RosterId{rows.count(1)},
             Transaction::tr("“%1” has an unfinished tournament. Finish or abandon it first.")});
    }
    return games;
}

} // namespace

std::optional<qint64> latestTournamentId(Transaction &tx)
{
    Rows rows =
        tx.select("SELECT id FROM tournaments WHERE roster_id = ? ORDER BY id DESC", currentRoster(tx).id);
    return rows.next() ? std::optional(rows.integer(0, 1)) : std::nullopt;
}

std::vector<qint64> allTournamentIds(Transaction &tx)
{
    std::vector<qint64> ids;
    for (Rows rows = tx.select("SELECT id FROM tournaments"); rows.next();)
        ids.push_back(rows.integer(0, 1));
    return ids;
}

Tournament loadTournament(Transaction &tx, qint64 id)
{
    Rows rows = tx.select("SELECT roster_id, finished_at, state FROM tournaments WHERE id = ?", id);
    rows.expect();
    Tournament loaded{id, rosterWith(tx, RosterId{rows.count(0)}),
                      rows.isNull(1) ? std::nullopt : std::optional(rows.time(1))};
    tx.require(json::read(QJsonDocument::fromJson(rows.bytes(2)).object(), loaded), tableName);
    loadPeople(tx, loaded);
    tx.require(loaded.state.isValid() && loaded.state.isFinished() == loaded.finishedAt.has_value(),
               tableName);
    return loaded;
}

void saveTournament(Transaction &tx, Tournament &held)
{
    Q_ASSERT(held.state.isValid());
    const QString state = QJsonDocument(json::write(held).toObject()).toJson(QJsonDocument::Compact);
    if (held.id == 0)
        held.id = tx.insert("INSERT INTO tournaments VALUES (NULL, ?, NULL, '')", held.roster.id);
    tx.run("UPDATE tournaments SET state = ?, finished_at = ? WHERE id = ?", state,
           held.finishedAt ? std::optional(held.finishedAt->toSecsSinceEpoch()) : std::nullopt, held.id);
    if (held.finishedAt)
        tx.run("DELETE FROM tournaments WHERE roster_id = ? AND id < ?", held.roster.id, held.id);

    tx.run("DELETE FROM tournament_people WHERE tournament_id = ?", held.id);
    for (int number = 0; const tournament::Entrant &entrant : held.state.entrants) {
        for (int position = 0; const tournament::Person &person : entrant.people)
            tx.run("INSERT INTO tournament_people VALUES (?, ?, ?, ?, ?)", held.id, number, position++,
                   person.player, person.isAway);
        ++number;
    }
}

void deleteTournament(Transaction &tx, qint64 id)
{
    tx.run("DELETE FROM tournaments WHERE id = ?", id);
}

GameStore tournamentStore()
{
    const auto isUnfinished = [](Transaction &tx) {
        return tx
            .select("SELECT 1 FROM tournaments WHERE roster_id = ? AND finished_at IS NULL",
                    currentRoster(tx).id)
            .next();
    };
    const auto losses = [](Transaction &tx, PlayerIds players) -> std::vector<Loss> {
        const int results = countResults(tx, tournament::resultKind, players);
        return {{results, Transaction::tr("%Ln tournament result(s)", nullptr, results)}};
    };
    const auto reset = [](Transaction &tx, PlayerIds players) {
        tx.run(
            "UPDATE tournament_people SET player_id = NULL WHERE player_id IN (SELECT value FROM json_each(?)) "
            "AND tournament_id IN (SELECT id FROM tournaments WHERE finished_at NOT NULL)",
            idList(players));
    };
    const auto beforeErasing = [](Transaction &tx, PlayerIds players, const std::optional<Roster> &) {
        tx.run("DELETE FROM tournaments WHERE finished_at IS NULL AND id IN (SELECT tournament_id FROM "
               "tournament_people WHERE NOT is_away AND player_id IN (SELECT value FROM json_each(?)))",
               idList(players));
    };
    return {.isUnfinished = isUnfinished,
            .records = {.losses = losses,
                        .reset = reset,
                        .unfinishedGames = unfinishedTournaments,
                        .beforeErasing = beforeErasing}};
}

} // namespace storage
} // namespace parlour
