#include "games/studio/model/daredevil_stage.h"

#include "games/studio/model/studio_text.h"
#include "players/member.h"

namespace parlour {
namespace {

using namespace studio;

// A seat's data is how many it has of each treasure; its health is the rest of its score. The table is the
// haul.

StageMove computerMove(const StageTurn &turn, Random & /*random*/)
{
    const bool hasEnough = DaredevilStage::tableOf(turn).haulPoints() >= computerBanksAt;
    return {hasEnough ? DaredevilStage::Bank : DaredevilStage::Roll};
}

StageStep play(storage::Action &action, StageTurn turn, StageMove move, StageGame::Hand /*hand*/)
{
    Table table = DaredevilStage::tableOf(turn);
    if (move.choice == DaredevilStage::Bank && table.haul.empty())
        storage::Transaction::abort({DaredevilStage::tr("There is nothing to bank yet. Roll first.")});
    StageSeat &stored = turn.seats.front();
    Seat seat = DaredevilStage::contestantOf(stored, 0).seat;
    const Step made =
        move.choice == DaredevilStage::Bank ? bank(table, seat) : roll(table, seat, action.random);
    stored.score = seat.score().halves / 2;
    stored.data.clear();
    for (const qint64 count : seat.finds)
        stored.data.push_back(static_cast<int>(count));
    turn.table.clear();
    for (const Treasure treasure : table.haul)
        turn.table.push_back(static_cast<int>(treasure));
    StageStep step{.turn = std::move(turn),
                   .event = {made.roll, static_cast<int>(made.outcome),
                             made.treasure ? static_cast<int>(*made.treasure) : -1, made.haul, made.haulSize},
                   .endsTurn = table.haul.empty()};
    const LoggedStep logged = DaredevilStage::loggedStepOf(step, 0);
    step.words = StudioText::event(logged) + u' ' + StudioText::sequel(logged);
    return step;
}

bool isValid(const StageTurn &turn)
{
    const auto isTreasure = [](int number) { return number >= 0 && number < std::ssize(allTreasures); };
    return std::ranges::all_of(turn.table, isTreasure) &&
           std::ranges::all_of(turn.seats, [](const StageSeat &seat) {
               return seat.data.empty() ||
                      (seat.data.size() == allTreasures.size() && std::ranges::min(seat.data) >= 0);
           });
}

} // namespace

StageGame DaredevilStage::game()
{
    return {.key = "daredevil",
            .title = tr("Daredevil"),
            .blurb = tr("Roll on, or bank in time."),
            .picture = "die",
            .lengths = {daredevilLengths.begin(), daredevilLengths.end()},
            .usualLength = daredevilLengths.front(),
            .secondsPerTurn = 18,
            .startScore = defaultHealth,
            .computerMove = computerMove,
            .play = play,
            .isValid = isValid};
}

Contestant DaredevilStage::contestantOf(const StageSeat &seat, int place)
{
    Contestant contestant{place, seat.player, {.byComputer = seat.isComputer}, defaultHealth};
    for (std::size_t kind = 0; kind < seat.data.size(); ++kind) {
        contestant.seat.finds[allTreasures.at(kind)] = seat.data[kind];
        if (seat.data[kind] > 0)
            contestant.seat.foundOrder.push_back(allTreasures.at(kind));
    }
    contestant.seat.health = seat.score - contestant.seat.points().halves / 2;
    return contestant;
}

Table DaredevilStage::tableOf(const StageTurn &turn)
{
    Table table{Mode::Daredevil, 1};
    for (const int treasure : turn.table)
        table.haul.push_back(allTreasures.at(treasure));
    return table;
}

LoggedStep DaredevilStage::loggedStepOf(const StageStep &step, int place)
{
    const StageData &event = step.event;
    const Contestant after = contestantOf(step.turn.seats.front(), place);
    const Step made{event[0], static_cast<Outcome>(event[1]),
                    event[2] < 0 ? std::nullopt : std::optional(allTreasures.at(event[2])), event[3],
                    event[4]};
    return {place, after.player, 0, made, after.seat};
}

} // namespace parlour
