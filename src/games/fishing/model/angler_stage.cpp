#include "games/fishing/model/angler_stage.h"

#include "base/text_format.h"
#include "games/fishing/model/angler_text.h"
#include "games/fishing/model/angling.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/store/angler_store.h"

namespace parlour {

StageGame AnglerStage::game()
{
    QStringList waters;
    for (const fishing::Water water : fishing::allWaters)
        waters += FishingText::name(water);
    return {
        .key = "angler",
        .place = 3,
        .isUsual = false,
        .title = tr("Angler"),
        .explanation = tr(
            "Aim at a shadow, strike when the bobber dives, and reel in. Everyone has three casts, and the most points win."),
        .picture = "bobber",
        .rulesPicture = "angler",
        .lengths = {casts},
        .usualLength = casts,
        .levels = waters,
        .secondsPerTurn = 25};
}

std::vector<AnglerStage::Move> AnglerStage::choices(const State &state, int seat)
{
    if (seat != 0)
        return {};
    if (!state.isLineOut)
        return {{Move::Kind::Throw}};
    std::vector<Move> endings{{Move::Kind::Lose}};
    for (int shadow = 0; shadow < static_cast<int>(std::tuple_size_v<fishing::Shoal>); ++shadow)
        endings.push_back({Move::Kind::Land, shadow});
    return endings;
}

QString AnglerStage::refusal(const State &state, const Move & /*move*/)
{
    return state.isLineOut ? Angling::tr("Finish this cast first.") : tr("Throw the line first.");
}

AnglerStage::Event AnglerStage::apply(State &state, int /*seat*/, const Move &move, Random &draws)
{
    fishing::Outing &outing = state.outing;
    state.isLineOut = move.kind == Move::Kind::Throw;
    if (state.isLineOut) {
        const std::uint64_t shoal = outing.shoalSeed;
        const Event thrown{spendCast(outing, draws)};
        outing.shoalSeed = shoal;
        return thrown;
    }
    Event ended;
    if (move.kind == Move::Kind::Land) {
        ended.landed = outing.shoal().at(move.shadow).fish;
        outing.haul.back() = ended.landed->species;
    }
    // The next shoal is drawn only now, so that no ending can be taken back.
    outing.shoalSeed = beginOuting(outing.water, draws).shoalSeed;
    return ended;
}

void AnglerStage::settle(storage::Action &action, const Seating &seating, const State &state,
                         const Event &event)
{
    if (const std::optional<Player> &player = seating.players.front();
        player && event.landed && !seating.isComputersMove) {
        AnglerReport report = reportOf(state, event, *player);
        storage::recordEnding(action, report);
    }
}

AnglerStage::State AnglerStage::deal(int level, Random &random)
{
    State state{beginOuting(fishing::allWaters.at(level), random)};
    state.outing.length = casts;
    return state;
}

bool AnglerStage::isValid(const State &state)
{
    const fishing::Outing &outing = state.outing;
    return outing.casts() >= (state.isLineOut ? 1 : 0) &&
           std::ranges::all_of(outing.haul,
                               [&](fishing::Species species) { return findCatch(outing.water, species); });
}

/// It aims at any shadow, and lands two in three.
AnglerStage::Move AnglerStage::computerMove(const State &state, const StageTurn & /*turn*/, Random &random)
{
    const std::vector<Move> open = choices(state, 0);
    return open.size() == 1 || random.below(3) == 0
               ? open.front()
               : open[1 + random.below(static_cast<int>(open.size()) - 1)];
}

QString AnglerStage::words(const State &state, const Event &event, const StageTurn &turn)
{
    const Player &fisher = turn.seats.front().player;
    if (state.isLineOut)
        return {};
    return event.landed ? AnglerText::headline(reportOf(state, event, fisher))
                        : tr("%1 landed nothing.").arg(isolated(fisher.name));
}

AnglerReport AnglerStage::reportOf(const State &state, const Event &event, const Player &fisher)
{
    return {fisher, state.outing, event.landed ? fishing::Ending::Landed : fishing::Ending::NoBite,
            event.landed};
}

} // namespace parlour
