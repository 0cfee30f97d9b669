#include "games/studio/model/studio_model.h"

#include "base/rules/ranker.h"
#include "games/studio/model/studio_play.h"
#include "games/studio/store/studio_seats.h"
#include "players/store/roster_store.h"

namespace parlour {

using storage::Transaction;

StudioModel::StudioModel(MatchHost &host)
    : m_host(host), m_session(host.session()), m_lineUp([this](int first, int count) {
          // A job, or another program, may have moved the game on since it was loaded.
          return m_session.readOrReport([&](Transaction &tx) {
              return storage::studioLineUp(tx, storage::currentStudioGame(tx, table().mode, game().away),
                                           first, count);
          });
      })
{
    load();
    connect(&m_session, &PlayerSession::playersChanged, this, &StudioModel::reload);
    connect(&m_computerTurns, &ComputerTurns::failed, this, &StudioModel::failed);
}

std::vector<Contestant> StudioModel::lineUp(int first, int count) const
{
    std::vector<Contestant> contestants;
    for (int place = first; place < first + count && contestant(place); ++place)
        contestants.push_back(*contestant(place));
    return contestants;
}

bool StudioModel::isRollDue() const
{
    if (!rollsUnprompted() || !game().id)
        return false;
    const Contestant *up = contestant(table().nextSeat);
    return up && (up->seat.byComputer || up->player.isSpecial());
}

std::vector<LoggedStep> StudioModel::log() const
{
    if (!game().id)
        return {};
    return m_session.readOrReport([this](Transaction &tx) { return storage::studioLog(tx, *game().id); });
}

std::vector<Contestant> StudioModel::bestOf(const StudioGame &game, int count) const
{
    std::vector<Contestant> best = m_session.readOrReport([&](Transaction &tx) {
        return storage::studioContestants(tx, *game.id,
                                          pageOf(storage::placesByRank(tx, *game.id), 0, count));
    });
    // Recorded ranks stand, since they outlast deleted players.
    const std::vector<int> ranks = ranksOf(best, [](const Contestant &each) { return each.seat.score(); });
    for (std::size_t index = 0; !game.finishedAt && index < best.size(); ++index)
        best[index].rank = ranks[index];
    return best;
}

std::optional<StudioGame> StudioModel::gameForSummary() const
{
    using enum studio::Mode;
    const studio::Mode first = m_lastPlayed.value_or(table().mode);
    return m_session.readOrReport([&](Transaction &tx) -> std::optional<StudioGame> {
        for (const studio::Mode mode : {first, first == Classic ? Daredevil : Classic}) {
            if (const StudioGame game = storage::currentStudioGame(tx, mode); game.id)
                return game;
            if (const auto game = storage::lastFinishedStudioGame(tx, mode))
                return game;
        }
        return std::nullopt;
    });
}

Result<> StudioModel::chooseMode(studio::Mode mode)
{
    return change([=](Transaction &tx) { storage::studioMode.set(tx, mode); });
}

Result<> StudioModel::chooseLength(int rounds)
{
    return change([=](Transaction &tx) { storage::setDaredevilLength(tx, rounds); });
}

Result<> StudioModel::setRollsUnprompted(bool unprompted)
{
    return change([=](Transaction &tx) { storage::rollsUnprompted.set(tx, unprompted); });
}

void StudioModel::setHere(std::optional<PlayerId> player, bool isHere)
{
    std::vector<PlayerId> &away = m_state.game.away;
    std::erase_if(away, [&](PlayerId each) { return !player || each == player; });
    if (!isHere && player)
        away.push_back(*player);
    else if (!isHere)
        away = m_session.readOrReport(
            [](Transaction &tx) { return storage::memberIds(tx, storage::currentRoster(tx).id); });
    reload();
}

Result<> StudioModel::setPlayedByComputer(std::optional<PlayerId> player, bool byComputer)
{
    return change([=](Transaction &tx) { storage::setPlayedByComputer(tx, player, byComputer); });
}

Result<> StudioModel::discard()
{
    const studio::Mode mode = table().mode;
    return m_host.play(
        {storage::studioGenerator, kindOf(mode)},
        [mode](storage::Action &action) { storage::discardStudioGame(action.tx, mode); },
        [this] { reload(); });
}

Result<> StudioModel::submit(StudioRequest request)
{
    // The request before may still be running, and this one is for the game as that leaves it.
    if (auto free = m_session.awaitWriter(); !free)
        return free;
    if (!m_state.isLoaded) {
        if (auto state = m_session.read([this](Transaction &tx) { return stateOf(tx, table().mode); });
            !state)
            return state.error();
        reload();
    }
    const ResultSource source{storage::studioGenerator, kindOf(table().mode)};
    const auto play = std::make_shared<StudioPlay>(game(), request);
    if (auto allowed = play->check(); !allowed)
        return allowed;
    const auto adopt = [this, play] {
        load();
        m_lastPlayed = table().mode;
        emit played(play->report());
    };
    if (!play->isLong())
        return m_host.play(
            source, [&](storage::Action &action) { play->run(action, ignoreProgress); }, adopt);
    m_host.playInBackground(m_job, source, std::bind_front(&StudioPlay::run, play), adopt,
                            [this](const Error &error) { emit failed(error); });
    return {};
}

Result<> StudioModel::change(const std::function<void(Transaction &)> &work)
{
    auto saved = m_session.write(work);
    if (saved)
        reload();
    return saved;
}

StudioModel::State StudioModel::stateOf(Transaction &tx, studio::Mode mode) const
{
    const StudioGame current = storage::currentStudioGame(tx, mode, game().away);
    return {current, storage::lastFinishedStudioGame(tx, mode), storage::studioRival(tx, current),
            mode == studio::Mode::Daredevil && storage::rollsUnprompted.get(tx), true};
}

void StudioModel::load()
{
    m_lineUp.forget();
    // The mode is read separately, so that a damaged game does not make the page show the other one.
    const studio::Mode mode =
        m_session.readOrReport([](Transaction &tx) { return storage::studioMode.get(tx); });
    m_state = m_session.readOrReport([&](Transaction &tx) { return stateOf(tx, mode); });
    m_state.game.table.mode = mode;
}

void StudioModel::reload()
{
    load();
    emit reloaded();
}

} // namespace parlour
