#include "games/studio/model/daredevil_stage.h"

#include "games/studio/model/studio_text.h"

namespace parlour {

StageGame DaredevilStage::game()
{
    return {
        .key = "daredevil",
        .place = 1,
        .title = tr("Daredevil"),
        .explanation = tr(
            "Each roll finds a treasure, and Bank keeps what you have found. Roll again and get a 1 or 2, and it is all lost."),
        .reminder = tr("A 1 or 2 loses what is not banked."),
        .picture = "die",
        .rulesPicture = "daredevil",
        .lengths = {studio::daredevilLengths.begin(), studio::daredevilLengths.end()},
        .usualLength = studio::daredevilLengths.front(),
        .secondsPerTurn = 18,
        .startScore = defaultHealth,
        .hasOdds = true,
        .together = {
            {.explanation = tr(
                 "Everyone stands, and each roll adds a treasure for all who still do. Sit down to bank them, because a 1 or 2 loses the lot."),
             .action = tr("Roll"),
             .marks = {{GameValue::of(Move{Move::Kind::Bank}), tr("Bank"), tr("Tap who sits down")}},
             .usualLength = 5,
             .secondsPerRound = 55,
             .secondsPerEntrant = 1}}};
}

void DaredevilStage::join(State &state, const std::optional<State> &other, Random &random)
{
    state.table.haul = other
                           ? other->table.haul
                           : std::vector{studio::allTreasures.at(random.below(studio::allTreasures.size()))};
}

QString DaredevilStage::words(const State &state, const Event &step, const StageTurn &turn)
{
    const LoggedStep logged{0, turn.seats.front().player, 0, step, state.seat};
    return StudioText::event(logged) + u' ' + StudioText::sequel(logged);
}

} // namespace parlour
