#include "games/fishing/model/casting.h"

#include "games/fishing/achievements.h"
#include "games/fishing/store/fishing_store.h"

namespace parlour {

std::vector<Casting::Move> Casting::choices(const State & /*fisher*/, int seat)
{
    using enum fishing::Water;
    return seat == 0 ? std::vector<Move>{{Lake}, {River}, {Sea}} : std::vector<Move>();
}

QString Casting::refusal(const State & /*fisher*/, const Move & /*move*/)
{
    return tr("Choose the Lake, the River or the Sea.");
}

Casting::Event Casting::apply(State &fisher, int /*seat*/, const Move &move, Random &draws)
{
    return land(fisher, move.water, drawCatch(move.water, draws));
}

void Casting::settle(storage::Action &action, const Seating &seating, const State & /*fisher*/,
                     const Event &cast)
{
    const std::optional<Player> &player = seating.players.front();
    if (!player)
        return;
    action.record(fishing::castKind,
                  {{player->id, cast.caught.points, variantOf(cast.water, cast.caught.species)}});
    if (cast.trip && cast.trip->isOver())
        action.record(fishing::tripKind, {{player->id, cast.trip->score}});
    action.measure(*player, fishing::journalAchievements(), storage::loadJournal(action.tx, player->id));
    // On the whole record, of which a Derby's state is only a part.
    action.measure(*player, fishing::achievements(), storage::loadFisher(action.tx, player->id));
}

} // namespace parlour
