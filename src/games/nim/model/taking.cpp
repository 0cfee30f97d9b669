#include "games/nim/model/taking.h"

#include "games/nim/achievements.h"
#include "games/nim/model/nim_text.h"
#include "games/nim/store/ladder_store.h"
#include "players/player.h"

namespace parlour {

using nim::Side;

std::vector<Taking::Move> Taking::choices(const State &match, int seat)
{
    if (match.isOver() || seat != static_cast<int>(match.toMove()))
        return {};
    std::vector<Move> open{{Move::Kind::GiveUp}};
    if (match.isTossOpen)
        open.push_back({Move::Kind::LetOtherStart});
    std::ranges::transform(match.position().moves(), std::back_inserter(open), Move::of);
    return open;
}

QString Taking::refusal(const State &match, const Move &move)
{
    return move.kind == Move::Kind::LetOtherStart ? tr("It is already settled who starts.")
                                                  : NimText::takeRefusal(match.position(), move.take);
}

Taking::Event Taking::apply(State &match, int /*seat*/, const Move &move, Random & /*draws*/)
{
    switch (move.kind) {
    case Move::Kind::Take: match.take(move.take); break;
    case Move::Kind::LetOtherStart: match.first = other(match.first); break;
    case Move::Kind::GiveUp: match.gaveUp = match.toMove(); break;
    }
    match.isTossOpen = false;
    return move;
}

void Taking::settle(storage::Action &action, const Seating &seating, const State &match,
                    const Event & /*move*/)
{
    if (!match.isOver())
        return;
    const auto opponent = static_cast<qint64>(match.opponent);
    std::vector<storage::Entry> entries;
    for (const Side side : {Side::Home, Side::Away}) {
        const std::optional<Player> &player = seating.players.at(static_cast<int>(side));
        entries.push_back({idOf(player), match.winner() == side ? 1 + opponent : 0, opponent});
        if (player && !match.isPractice())
            action.measure(*player, nim::achievements(), nim::Finish{match, side});
    }
    action.record(match.isPractice() ? nim::practiceKind : nim::rankedKind, entries);
}

Climbing::Event Climbing::apply(State &rung, int seat, const Move &move, Random &draws)
{
    const Event event{rung.losses};
    Taking::apply(rung.match, seat, move, draws);
    if (rung.match.isOver())
        rung.countEnd();
    return event;
}

void Climbing::settle(storage::Action &action, const Seating &seating, const State &rung, const Event &event)
{
    const std::optional<Player> &player = seating.players.front();
    if (!player || rung.stars() == 0 || rung.level > storage::starsOf(action.tx, player->id).highestOpen())
        return;
    action.record(nim::ladderKind, {{player->id, rung.stars(), rung.level}});
    action.measure(*player, nim::ladderAchievements(),
                   nim::Climb{rung.match, storage::starsOf(action.tx, player->id), event.lossesBefore});
}

} // namespace parlour
