#include "games/studio/model/studio_play.h"

#include "base/rules/ranker.h"
#include "base/text_format.h"
#include "games/studio/achievements.h"
#include "games/studio/model/rolling.h"
#include "games/studio/store/studio_seats.h"

namespace parlour {

using storage::Transaction;

bool StudioPlay::isLong() const
{
    const bool mayEndMatch =
        m_game.table.mode == studio::Mode::Daredevil && m_game.table.turnsToFinish() == 1;
    return !m_report.request.isForOneSeat() || mayEndMatch;
}

void StudioPlay::run(storage::Action &action, const Progress &progress)
{
    Transaction &tx = action.tx;
    const auto turnOf = [](const StudioGame &game) {
        return std::tuple(game.id, game.table.turnsDone(), game.table.haul);
    };
    const StudioGame shown =
        std::exchange(m_game, storage::currentStudioGame(tx, m_game.table.mode, m_game.away));
    requireOpenTurn(turnOf(shown), turnOf(m_game));
    storage::orAbort(check());
    if (!m_game.id)
        m_game.id = storage::beginStudioGame(tx, m_game);

    const studio::Table &table = m_game.table;
    const int first = isLong() ? 0 : table.nextSeat;
    std::vector<Contestant> lineUp = storage::studioLineUp(tx, m_game, first, isLong() ? table.seatCount : 1);
    if (m_report.request.isForOneSeat())
        playOneSeat(action, lineUp.at(table.nextSeat - first));
    else
        playTurns(lineUp, action.random, partOf(progress, 0, 70));
    if (m_report.request.kind == StudioRequest::Kind::Finish || table.isOver())
        finish(action, lineUp, partOf(progress, 70, 85));

    for (const Contestant &contestant : lineUp) {
        storage::stopIfCancelled(partOf(progress, 85, 100), contestant.place, table.seatCount);
        storage::saveStudioSeat(tx, *m_game.id, contestant);
    }
    storage::saveStudioTable(tx, m_game);
    storage::logStudioSteps(tx, *m_game.id, m_report.steps);
}

Result<> StudioPlay::check() const
{
    const StudioRequest &request = m_report.request;
    const studio::Table &table = m_game.table;
    if (request.kind == StudioRequest::Kind::Finish && !m_game.id)
        return Error{tr("No turn has been played yet, so there is no game to finish.")};
    if (request.kind == StudioRequest::Kind::PlayRounds &&
        (request.rounds < 1 || request.rounds > studio::maxRoundsPerRequest))
        return Error{tr("Choose from 1 to %1 rounds.").arg(formatNumber(studio::maxRoundsPerRequest))};
    if (request.turnsAt(table) > studio::maxTurnsPerRequest) {
        const qint64 limit = (studio::maxTurnsPerRequest + table.nextSeat) / table.seatCount;
        return Error{tr("One request plays at most %1 turns. With this line-up, choose from 1 to %2 rounds.")
                         .arg(formatNumber(studio::maxTurnsPerRequest), formatNumber(limit))};
    }
    return {};
}

/// One move for a person, and the whole turn for the computer.
void StudioPlay::playOneSeat(storage::Action &action, Contestant &contestant)
{
    const bool banks = m_report.request.kind == StudioRequest::Kind::Bank;
    const Rolling::Move asked{banks ? Rolling::Move::Kind::Bank : Rolling::Move::Kind::Roll};
    const Seating seating{{contestant.player}, contestant.seat.byComputer && !banks};
    const qint64 round = m_game.table.roundsDone + 1;
    Rolling::State state{m_game.table, contestant.seat};
    do {
        const Rolling::Move move = seating.isComputersMove ? Rolling::computerMove(state) : asked;
        const studio::Step step = playMove<Rolling>(action, seating, state, 0, move);
        m_report.steps.push_back({contestant.place, contestant.player, round, step, state.seat});
    } while (seating.isComputersMove && !state.table.haul.empty());
    m_game.table = state.table;
    contestant.seat = state.seat;
}

/// These are the computer's own moves, which need no check and earn nothing, so they go straight to the
/// rules.
void StudioPlay::playTurns(std::vector<Contestant> &lineUp, Random &random, const Progress &progress)
{
    constexpr qint64 turnsBetweenReports = 1 << 20;
    studio::Table &table = m_game.table;
    std::vector<studio::Seat> seats(lineUp.size());
    std::ranges::transform(lineUp, seats.begin(), [](Contestant &each) { return std::move(each.seat); });
    const qint64 turns = m_report.request.turnsAt(table);
    const qint64 end = table.turnsDone() + turns;
    const qint64 unlogged = turns - studioStepsKept;
    for (qint64 done = 0; done < unlogged; done += turnsBetweenReports) {
        storage::stopIfCancelled(progress, done, turns);
        studio::playTurns(table, seats, std::min(turnsBetweenReports, unlogged - done), random);
    }
    while (table.turnsDone() < end) {
        const int place = table.nextSeat;
        const qint64 round = table.roundsDone + 1;
        const studio::Step step = studio::computerStep(table, seats[place], random);
        m_report.steps.push_back({place, lineUp[place].player, round, step, seats[place]});
    }
    for (Contestant &contestant : lineUp)
        contestant.seat = std::move(seats[contestant.place]);
}

void StudioPlay::finish(storage::Action &action, std::vector<Contestant> &lineUp, const Progress &progress)
{
    const studio::Mode mode = m_game.table.mode;
    const std::vector<int> ranks = ranksOf(lineUp, [](const Contestant &each) { return each.seat.score(); });
    std::vector<storage::Entry> entries;
    for (auto &[place, player, seat, startHealth, rank] : lineUp) {
        storage::stopIfCancelled(progress, place, std::ssize(lineUp));
        rank = ranks[place];
        entries.push_back({player.id, seat.score().halves, m_game.table.roundsDone, startHealth});
        action.measure(player, studio::achievements(), studio::Event{mode, seat, {}, rank});
    }
    action.record(kindOf(mode), entries);
    m_game.finishedAt = QDateTime::fromSecsSinceEpoch(Transaction::now());
    m_report.finishedGame = true;
}

} // namespace parlour
