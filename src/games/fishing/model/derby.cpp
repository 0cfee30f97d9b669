#include "games/fishing/model/derby.h"

#include "games/fishing/model/fishing_text.h"
#include "games/fishing/rules/chances.h"

#include <numeric>

namespace parlour {

StageGame Derby::game()
{
    constexpr int maxRounds = 20;
    std::vector<int> lengths(maxRounds);
    std::iota(lengths.begin(), lengths.end(), 1);
    const auto boat = [](fishing::Water water, const QString &prompt) {
        return StageGame::Mark{GameValue::of(Move{water}), FishingText::name(water), prompt};
    };
    return {
        .key = "derby",
        .place = 0,
        .title = tr("Derby"),
        .explanation =
            tr("Choose a water and cast, once in each round. The River is steady, and the Sea is a gamble."),
        .picture = "catches/salmon",
        .rulesPicture = "fishing",
        .lengths = lengths,
        .usualLength = 5,
        .secondsPerTurn = 2,
        .hasOdds = true,
        .allAtOnce = tr("Everyone casts"),
        .together = {
            {.explanation = tr(
                 "Everyone picks a boat, and one Cast draws a catch for each. The River is steady, and the Sea is a gamble."),
             .action = tr("Cast"),
             .marks = {boat(fishing::Water::Lake, tr("Tap who goes to the Lake")),
                       boat(fishing::Water::River, tr("Tap who goes to the River")),
                       boat(fishing::Water::Sea, tr("Tap who goes to the Sea"))},
             .usualLength = 5,
             .secondsPerRound = 45,
             .secondsPerEntrant = 0.5}}};
}

Derby::Event Derby::apply(State &state, int seat, const Move &move, Random &draws)
{
    state.water = move.water;
    return Casting::apply(state, seat, move, draws);
}

/// The River for a small gap to the leader, the Lake for a wide one, and the Sea beyond that.
Derby::Move Derby::computerMove(const State &state, const StageTurn &turn, Random & /*random*/)
{
    using enum fishing::Water;
    const qint64 needed = fishing::neededToPass(state.score, turn.bestRival);
    return {needed <= qint64{170} * turn.turnsLeft ? River : needed <= 5000 ? Lake : Sea};
}

QString Derby::words(const State &state, const Event &cast, const StageTurn &turn)
{
    const CastReport report = reportOf(state, cast, turn);
    return FishingText::headline(report.fisher, report.record);
}

CastReport Derby::reportOf(const State &state, const Event &cast, const StageTurn &turn)
{
    const Player &player = turn.seats.front().player;
    // The number only varies the remark.
    return {player, {turn.turnsLeft + static_cast<qint64>(player.id), cast.water, cast.caught, state.score}};
}

} // namespace parlour
