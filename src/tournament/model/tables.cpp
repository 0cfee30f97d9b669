#include "tournament/model/tables.h"

#include "tournament/model/tournament_text.h"
#include "tournament/store/tournament_store.h"

namespace parlour {

using namespace tournament;

namespace {

StageSeat seatOf(const Tournament &held, int number)
{
    const Entrant &entrant = held.state.entrants[number];
    const int person = entrant.personUp();
    const auto player = person == nobody ? std::nullopt : held.playerOf(entrant.people[person]);
    return {player ? *player : Player{computerEntrant, TournamentText::name(held, number)},
            entrant.kind == Kind::Computer, number, entrant.kind == Kind::Team};
}

/// The entrants of each table that there must be.
std::vector<Seats> requiredTables(const Stage &stage)
{
    if (stage.format == Format::Desks)
        return {{}};
    if (stage.format != Format::Rounds)
        return stage.openTurns();
    std::vector<Seats> due;
    due.reserve(stage.scores.size());
    for (const StageScore &score : stage.scores)
        due.push_back({score.entrant});
    return due;
}

bool hasValidTables(const Tournament &held, const StageRules &rules)
{
    const Stage &stage = held.state.stage();
    const bool isOnShow = stage.isOver() || isBetweenGames(held);
    const auto isPlayable = [&](const StageTable &table) {
        return rules.isValid(table.state, table.mark) && (isOnShow || rules.mover(table.state)) &&
               std::ranges::all_of(table.entrants, [&](int entrant) { return stage.find(entrant); });
    };
    const auto isThere = [&](const Seats &entrants) {
        return std::ranges::count(held.tables, entrants, &StageTable::entrants) == 1;
    };
    return std::ranges::all_of(held.tables, isPlayable) &&
           (isOnShow || std::ranges::all_of(requiredTables(stage), isThere));
}

/// Where all share their draws, brings those who are not yet in the round under way into it.
void joinRound(Tournament &held, const StageRules &rules, Random &random)
{
    std::vector<StageTable *> open;
    for (const Seats &entrants : held.state.stage().openTurns())
        open.push_back(&held.tableOf(entrants));
    std::ranges::stable_partition(open, &StageTable::hasJoined);
    for (StageTable *table : open) {
        if (!table->hasJoined)
            table->state =
                rules.join(table->state, table == open.front() ? nullptr : &open.front()->state, random);
        table->hasJoined = true;
    }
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
        tx.require(game && (game->shape == StageGame::Shape::Rounds) == (stage.format == Format::Rounds) &&
                       (game->together || stage.pace == Pace::InTurn) &&
                       stage.level < std::max<qsizetype>(1, game->levels.size()),
                   "stages");
    }
    tx.require(hasValidTables(held, *gameOf(games, held.state.stage())->rules), "tables");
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
    if (stage.isOver())
        return;
    const std::vector<Seats> due = requiredTables(stage);
    std::erase_if(held.tables,
                  [&](const StageTable &table) { return std::ranges::count(due, table.entrants) == 0; });
    for (const Seats &entrants : due) {
        if (std::ranges::count(held.tables, entrants, &StageTable::entrants) == 0)
            held.tables.push_back({entrants, game.rules->deal(stage.level, random), ++held.lastTurn});
    }
    if (stage.format == Format::Rounds && stage.pace == Pace::Together && game.rules->sharesDraws())
        joinRound(held, *game.rules, random);
}

bool isBetweenGames(const Tournament &held)
{
    const Stage &stage = held.state.stage();
    return held.tables.size() == 1 && held.tables.front().entrants.size() == 2 && !stage.isOver() &&
           std::ranges::any_of(stage.pairings, [&](const Pairing &game) {
               return game.winner != nobody && stage.pace == Pace::InTurn &&
                      Seats{game.home, game.away} == held.tables.front().entrants;
           });
}

bool needsWinner(const State &state, const Pairing &game)
{
    const auto hasPerson = [&](int entrant) {
        return entrant != host && state.entrants[entrant].kind != Kind::Computer;
    };
    return game.winner == nobody && (hasPerson(game.home) || hasPerson(game.away));
}

StageTurn turnAt(const Tournament &held, const StageGame &game, const StageTable &table)
{
    const Stage &stage = held.state.stage();
    StageTurn turn{
        table.turn, {}, game.rules->mover(table.state).value_or(0), table.state, stage.rounds - stage.round};
    for (const int entrant : table.entrants)
        turn.seats.push_back(seatOf(held, entrant));
    std::optional<qint64> best;
    for (const StageScore &score : stage.scores) {
        if (std::ranges::count(table.entrants, score.entrant) == 0 && (!best || score.score > *best))
            best = score.score;
    }
    turn.bestRival = best.value_or(0);
    return turn;
}

std::vector<StageTurn> openTurns(const Tournament &held, const StageGame &game)
{
    std::vector<StageTurn> turns;
    if (held.state.stage().format == Format::Desks || isBetweenGames(held))
        return turns;
    for (const Seats &entrants : held.state.stage().openTurns())
        turns.push_back(turnAt(held, game, held.tableOf(entrants)));
    return turns;
}

} // namespace parlour
