#include "games/nim/model/ladder_model.h"

#include "games/nim/model/ladder_text.h"
#include "games/nim/store/ladder_store.h"

namespace parlour {
namespace {

constexpr ResultSource source{storage::ladderGenerator, nim::ladderKind};

} // namespace

Ranking LadderModel::ranking()
{
    return {.kind = nim::ladderKind, .by = Ranking::By::SumOfBests};
}

LadderModel::LadderModel(MatchHost &host) : m_host(host)
{
    reload();
    for (const auto signal : {&PlayerSession::playersChanged, &PlayerSession::currentPlayerChanged})
        connect(&host.session(), signal, this, &LadderModel::reload);
}

Result<> LadderModel::open(int level, Coach coach, Reach reach)
{
    Climber climber;
    const auto step = [&](storage::Action &action) {
        climber = storage::loadClimber(action.tx);
        if (!climber.player)
            storage::Transaction::abort({tr("Choose a player first, so that the stars are theirs.")});
        const bool isClosed = level > climber.stars.highestOpen();
        if (level < 1 || level > nim::ladderLevels || (isClosed && reach == Reach::OpenLevels))
            storage::Transaction::abort({LadderText::closed(climber.stars)});
        nim::Rung rung = storage::loadRung(action.tx, climber.player->id, level).value_or(nim::Rung{level});
        if (!climber.isWaiting(level))
            rung.deal(action.random);
        if (coach == Coach::With || isClosed) // Or it would count towards the third star later.
            rung.match.helped[nim::Side::Home] = true;
        storage::saveRung(action.tx, climber.player->id, rung);
        climber = storage::loadClimber(action.tx);
    };
    return m_host.play(source, step, [&] {
        setCoached({{coach == Coach::With, false}});
        adoptClimber(std::move(climber), 0);
    });
}

Result<> LadderModel::leave()
{
    if (!m_climber.open)
        return {};
    const Result<> closed = m_host.session().write(
        [player = m_climber.player->id](storage::Transaction &tx) { storage::closeRung(tx, player); });
    reload();
    return closed;
}

Result<> LadderModel::play(const Step &step)
{
    Climber climber;
    int freshMoves = 0;
    const auto act = [&, shown = game()](storage::Action &action) {
        climber = storage::loadClimber(action.tx);
        requireShown(shown, climber.open ? &climber.open->match : nullptr);
        nim::Rung rung = *climber.open;
        const auto playAs = [&](nim::Side side, const Taking::Move &move) {
            playMove<Climbing>(action, {{climber.player}}, rung, static_cast<int>(side), move);
        };
        if (const auto move = step(rung.match))
            playAs(nim::Side::Home, *move);
        if (!rung.match.isOver() && rung.match.toMove() == nim::Side::Away)
            playAs(nim::Side::Away, Taking::Move::of(nim::ladderMove(rung.match.position(), action.random)));
        freshMoves = std::max(0, rung.match.moveCount() - climber.open->match.moveCount());
        storage::saveRung(action.tx, climber.player->id, rung);
        climber = storage::loadClimber(action.tx);
    };
    return m_host.play(source, act, [&] { adoptClimber(std::move(climber), freshMoves); });
}

void LadderModel::adoptClimber(Climber climber, int freshMoves)
{
    m_climber = std::move(climber);
    const auto &[player, stars, waiting, rung] = m_climber;
    adopt(rung ? std::optional(NimGame{0, rung->match, player, {}, rung->level, m_climber.starsEarned()})
               : std::nullopt,
          freshMoves);
}

void LadderModel::reload()
{
    if (Climber stored = m_host.session().readOrReport(storage::loadClimber); stored != m_climber) {
        setCoached({}); // The table may be another, which has had no help.
        adoptClimber(std::move(stored), 0);
    }
}

} // namespace parlour
