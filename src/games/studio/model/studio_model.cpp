#include "games/studio/model/studio_model.h"

#include "games/studio/model/studio_play.h"
#include "games/studio/store/studio_seats.h"

namespace parlour {

using storage::Transaction;

Ranking StudioModel::ranking(studio::Mode mode)
{
    return {.kind = kindOf(mode), .keys = {Ranking::byBest}, .liveSeats = storage::liveStudioSeats(mode)};
}

StudioModel::StudioModel(MatchHost &host)
    : m_host(host), m_session(host.session()), m_lineUp([this](int first, int count) {
          // A job, or another program, may have moved the game on since it was loaded.
          return m_session.readOrReport([&](Transaction &tx) {
              return storage::studioLineUp(tx, storage::currentStudioGame(tx, table().mode), first, count);
          });
      })
{
    load();
    connect(&m_session, &PlayerSession::playersChanged, this, &StudioModel::reload);
}

std::vector<Contestant> StudioModel::lineUp(int first, int count) const
{
    std::vector<Contestant> stretch;
    for (int place = first; place < first + count && contestant(place); ++place)
        stretch.push_back(*contestant(place));
    return stretch;
}

bool StudioModel::isRollDue() const
{
    if (!rollsUnprompted() || !game().id || m_job.isRunning())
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
    return m_session.readOrReport(
        [&](Transaction &tx) { return storage::studioRanking(tx, *game.id, 0, count); });
}

std::optional<StudioGame> StudioModel::gameToSumUp() const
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
    return change([=](Transaction &tx) { storage::setStudioMode(tx, mode); });
}

Result<> StudioModel::chooseLength(int rounds)
{
    return change([=](Transaction &tx) { storage::setDaredevilLength(tx, rounds); });
}

Result<> StudioModel::setRollsUnprompted(bool unprompted)
{
    return change([=](Transaction &tx) { storage::setRollsUnprompted(tx, unprompted); });
}

Result<> StudioModel::setPlayedByComputer(std::optional<PlayerId> player, bool byComputer)
{
    return change([=](Transaction &tx) { storage::setPlayedByComputer(tx, player, byComputer); });
}

Result<> StudioModel::discard()
{
    const studio::Mode mode = table().mode;
    Result<> discarded = change([mode](Transaction &tx) { storage::discardStudioGame(tx, mode); });
    if (discarded)
        m_host.announce(kindOf(mode), {});
    return discarded;
}

void StudioModel::cancel()
{
    m_waiting.clear();
    m_job.cancel();
}

Result<> StudioModel::carryOut(StudioRequest request)
{
    if (m_job.isRunning()) {
        m_waiting.push_back(request);
        return {};
    }
    const ResultSource source{storage::studioGenerator, kindOf(table().mode)};
    const auto play = std::make_shared<StudioPlay>(table().mode, request);
    if (play->isQuick(game())) {
        return m_host.play(
            source, [&](storage::Action &action) { play->playAtOnce(action); },
            [&] { adopt(play->report()); });
    }
    m_session.inBackground(
        m_job,
        [play](storage::Database &database, const Progress &progress) {
            return play->playInSlices(database, progress);
        },
        [this, play, source](const Result<> &outcome) {
            if (const auto &awards = play->awards()) {
                adopt(play->report());
                m_host.announce(source.kind, *awards);
            }
            conclude(outcome);
        });
    return {};
}

void StudioModel::conclude(Result<> outcome)
{
    while (outcome && !m_waiting.empty() && !m_job.isRunning()) {
        const StudioRequest next = m_waiting.front();
        m_waiting.pop_front();
        outcome = carryOut(next);
    }
    if (!outcome) {
        m_waiting.clear();
        emit failed(outcome.error());
    }
}

void StudioModel::adopt(const StudioReport &report)
{
    load();
    m_lastPlayed = table().mode;
    emit played(report);
}

Result<> StudioModel::change(const std::function<void(Transaction &)> &work)
{
    if (m_job.isRunning())
        return Error{tr("Rounds are still being played. Wait for them, or cancel them.")};
    auto saved = m_session.write(work);
    if (saved)
        reload();
    return saved;
}

void StudioModel::load()
{
    m_lineUp.forget();
    // The mode comes by itself, so that a damaged game does not make the page show the other one.
    const studio::Mode mode = m_session.readOrReport(storage::studioMode);
    m_state = m_session.readOrReport([mode](Transaction &tx) {
        State state{storage::currentStudioGame(tx, mode), {}, storage::lastFinishedStudioGame(tx, mode)};
        if (state.game.id)
            state.leaders = storage::studioLeaders(tx, *state.game.id, leadersKept);
        if (mode == studio::Mode::Daredevil) {
            state.rival = storage::studioRival(tx, state.game);
            state.rollsUnprompted = storage::rollsUnprompted(tx);
        }
        return state;
    });
    m_state.game.table.mode = mode;
}

void StudioModel::reload()
{
    load();
    emit reloaded();
}

} // namespace parlour
