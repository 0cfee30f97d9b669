#include "tournament/model/tables.h"

#include "tournament/model/tournament_text.h"
#include "tournament/store/tournament_store.h"

namespace parlour {

using namespace tournament;

namespace {

StageSeat seatOf(const Tournament &held, int number)
{
    const Entrant &entrant = held.state.entrants[number];
    const int person = entrant.personUp(held.state.current);
    const auto player = person == nobody ? std::nullopt : held.playerOf(entrant.people[person]);
    return {player ? *player : Player{computerEntrant, TournamentText::name(held, number)},
            entrant.kind == Kind::Computer};
}

/// The entrants of each table that there must be.
std::vector<Seats> requiredTables(const Stage &stage)
{
    std::vector<Seats> due = stage.format == Format::Rounds ? std::vector<Seats>() : stage.openTurns();
    for (const StageScore &score : stage.scores) {
        if (stage.format == Format::Rounds && !stage.isOver())
            due.push_back({score.entrant});
    }
    return due;
}

} // namespace

const StageGame *gameOf(const StageGames &games, const Stage &stage)
{
    const auto found =
        std::ranges::find_if(games, [&](const StageGame &game) { return stage.key == game.key; });
    return found == games.end() ? nullptr : &*found;
}

Tournament checkedTournament(storage::Transaction &tx, const StageGames &games, qint64 id)
{
    Tournament held = storage::loadTournament(tx, id);
    for (const Stage &stage : held.state.stages) {
        const StageGame *game = gameOf(games, stage);
        tx.require(game && (game->shape == StageGame::Shape::Rounds) == (stage.format == Format::Rounds),
                   "stages");
    }
    const Stage &stage = held.state.stage();
    for (const Seats &entrants : requiredTables(stage)) {
        const auto table = std::ranges::find(held.tables, entrants, &StageTable::entrants);
        tx.require(table != held.tables.end() &&
                       gameOf(games, stage)->rules->isValid(table->state, table->mark),
                   "tables");
    }
    return held;
}

std::optional<Tournament> latestTournament(storage::Transaction &tx, const StageGames &games)
{
    const auto id = storage::latestTournamentId(tx);
    return id ? std::optional(checkedTournament(tx, games, *id)) : std::nullopt;
}

void updateTables(Tournament &held, const StageGame &game, Random &random)
{
    const Stage &stage = held.state.stage();
    const std::vector<Seats> due = requiredTables(stage);
    std::erase_if(held.tables,
                  [&](const StageTable &table) { return std::ranges::count(due, table.entrants) == 0; });
    for (const Seats &entrants : due) {
        if (std::ranges::count(held.tables, entrants, &StageTable::entrants) == 0)
            held.tables.push_back({entrants, game.rules->deal(stage.level, random), ++held.lastTurn});
    }
}

StageTurn turnAt(const Tournament &held, const StageGame &game, const Seats &entrants)
{
    const Stage &stage = held.state.stage();
    const StageTable &table = *std::ranges::find(held.tables, entrants, &StageTable::entrants);
    StageTurn turn{table.turn, {}, game.rules->mover(table.state), table.state, stage.rounds - stage.round};
    for (const int entrant : entrants)
        turn.seats.push_back(seatOf(held, entrant));
    std::optional<qint64> best;
    for (const StageScore &score : stage.scores) {
        if (score.entrant != entrants.front() && !score.hasLeft && (!best || score.score > *best))
            best = score.score;
    }
    turn.bestRival = best.value_or(0);
    return turn;
}

std::vector<StageTurn> openTurns(const Tournament &held, const StageGame &game)
{
    std::vector<StageTurn> turns;
    for (const Seats &entrants : held.state.stage().openTurns())
        turns.push_back(turnAt(held, game, entrants));
    return turns;
}

} // namespace parlour
