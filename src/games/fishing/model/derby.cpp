#include "games/fishing/model/derby.h"

#include "games/fishing/achievements.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/rules/chances.h"
#include "games/fishing/store/fishing_store.h"

namespace parlour {
namespace {

using namespace fishing;

constexpr int maxRounds = 20;

bool isWater(int number)
{
    return number >= 0 && number < std::ssize(allWaters);
}

/// The River is steady, the Lake can make up a wide gap, and only the Sea a hopeless one.
StageMove computerMove(const StageTurn &turn, Random & /*random*/)
{
    const qint64 needed = neededToPass(turn.seats.front().score, turn.bestRival);
    const Water water = needed <= 170 * turn.turnsLeft ? Water::River
                        : needed <= 5000               ? Water::Lake
                                                       : Water::Sea;
    return {static_cast<int>(water)};
}

StageStep play(storage::Action &action, StageTurn turn, StageMove move, StageGame::Hand /*hand*/)
{
    const Water water = allWaters.at(move.choice);
    const Catch caught = drawCatch(water, action.random);
    StageSeat &seat = turn.seats.front();
    seat.score += caught.points;
    seat.data = {move.choice};
    if (!seat.isComputer) {
        Fisher fisher = storage::loadFisher(action.tx, seat.player.id);
        fisher.trip.reset(); // One that is under way waits on the Fishing page.
        storage::recordCast(action.tx, seat.player.id, land(fisher, water, caught));
        storage::measureJournal(action, seat.player);
        action.measure(seat.player, achievements(), fisher);
    }
    StageStep step{.turn = std::move(turn), .event = {static_cast<int>(caught.species)}, .endsTurn = true};
    const CastReport report = Derby::reportOf(step);
    step.words = FishingText::headline(report.fisher, report.record);
    return step;
}

bool isValid(const StageTurn &turn)
{
    return std::ranges::all_of(turn.seats, [](const StageSeat &seat) {
        return seat.score >= 0 && std::ranges::all_of(seat.data, isWater);
    });
}

} // namespace

StageGame Derby::game()
{
    std::vector<int> lengths(maxRounds);
    std::iota(lengths.begin(), lengths.end(), 1);
    return {
        .key = "derby",
        .title = tr("Derby"),
        .blurb = tr("One cast each, round by round."),
        .picture = "catches/salmon",
        .lengths = lengths,
        .usualLength = 5,
        .secondsPerTurn = 2,
        .kind = castKind,
        .allAtOnce = tr("Everyone casts"),
        .habit =
            [](const StageTurn &turn) { return StageMove{static_cast<int>(lastWater(turn.seats.front()))}; },
        .computerMove = computerMove,
        .play = play,
        .isValid = isValid};
}

Water Derby::lastWater(const StageSeat &seat)
{
    return seat.data.empty() ? Water::Lake : allWaters.at(seat.data.front());
}

CastReport Derby::reportOf(const StageStep &step)
{
    const StageSeat &seat = step.turn.seats.front();
    const Water water = lastWater(seat);
    // The number only varies the remark.
    const qint64 number = step.turn.turnsLeft + static_cast<qint64>(seat.player.id);
    return {seat.player,
            {number, water, *findCatch(water, static_cast<Species>(step.event.front())), seat.score}};
}

} // namespace parlour
