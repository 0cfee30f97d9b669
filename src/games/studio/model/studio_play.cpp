#include "games/studio/model/studio_play.h"

#include "base/rules/ranker.h"
#include "base/text_format.h"
#include "games/studio/achievements.h"
#include "games/studio/store/studio_seats.h"

namespace parlour {
namespace {

using storage::Transaction;

constexpr int quickSeats = 120;
constexpr qint64 quickTurns = 500'000;
constexpr qint64 turnsBetweenReports = 1 << 20;
constexpr int seatsPerSlice = 2000;

} // namespace

bool StudioPlay::isQuick(const StudioGame &game) const
{
    const StudioRequest &request = m_report.request;
    return touchesOneSeat(game) ||
           (game.table.seatCount <= quickSeats && request.turnsAt(game.table) <= quickTurns);
}

bool StudioPlay::touchesOneSeat(const StudioGame &game) const
{
    const bool mayEndMatch = m_mode == studio::Mode::Daredevil && game.table.turnsToFinish() == 1;
    return m_report.request.isForOneSeat() && game.id && !mayEndMatch;
}

void StudioPlay::playAtOnce(storage::Action &action)
{
    load(action.tx);
    play(action.random, ignoreProgress);
    while (m_seats.size() > 1 && draftSeats(action.tx)) {
    }
    save(action);
    if (!m_draft)
        return;
    while (storage::recordStudioSeats(action.tx, action.awards)) {
    }
    storage::removeStudioDrafts(action.tx); // One slice is enough, unless a crash has left more.
}

Result<> StudioPlay::playInSlices(storage::Database &database, const Progress &progress)
{
    const auto drawn = database.read([this](Transaction &tx) {
        load(tx);
        return storage::loadGenerator(tx, storage::studioGenerator);
    });
    if (!drawn)
        return drawn.error();
    const StudioGame before = m_game;
    const int seats = m_game.table.seatCount;
    constexpr qint64 turnsAsSlowAsSavingASeat = 5000;
    const qint64 turns = std::max<qint64>(m_report.request.turnsAt(m_game.table), 0);
    const qint64 share = 100 * turns / (turns + turnsAsSlowAsSavingASeat * seats);
    Random random = *drawn;
    if (!play(random, partOf(progress, 0, share)))
        return Error::cancelled();

    const Progress saving = partOf(progress, share, 100);
    const int slices = (m_report.finishedGame ? 3 : 1) * (seats / seatsPerSlice + 1) + seats / 5000;
    int slice = 0;
    std::vector<Award> awards;
    const Result<> saved = database.writeInSlices([&](Transaction &tx) {
        storage::stopIfCancelled(saving, slice++, slices);
        if (draftSeats(tx))
            return true;
        awards = storage::Action::run(tx, storage::studioGenerator, [&](storage::Action &action) {
            const StudioGame now = storage::currentStudioGame(tx, m_mode);
            if (now.id != before.id || now.table != before.table ||
                now.rosterRevision != before.rosterRevision || action.random != *drawn ||
                storage::countContestants(tx, *m_draft) != seats)
                Transaction::abort({tr("The line-up changed meanwhile, so nothing was played. Try again.")});
            action.random = random;
            save(action);
        });
        return false;
    });
    // From here on there is no going back, so Cancel is not heeded.
    const Result<> tidied = database.writeInSlices([&](Transaction &tx) {
        saving(std::min(slice++, slices), slices);
        return storage::recordStudioSeats(tx, awards) || storage::removeStudioDrafts(tx);
    });
    if (saved)
        m_awards = std::move(awards);
    return saved ? tidied : saved;
}

void StudioPlay::load(Transaction &tx)
{
    const StudioRequest &request = m_report.request;
    m_game = storage::currentStudioGame(tx, m_mode);
    const studio::Table &table = m_game.table;
    if (request.kind == StudioRequest::Kind::Bank && table.haul.empty())
        Transaction::abort({tr("There is nothing to bank yet. Roll first.")});
    if (request.kind == StudioRequest::Kind::Finish && !m_game.id)
        Transaction::abort({tr("No turn has been played yet, so there is no game to finish.")});
    if (request.kind == StudioRequest::Kind::PlayRounds &&
        (request.rounds < 1 || request.rounds > studio::maxRoundsPerRequest))
        Transaction::abort(
            {tr("Choose from 1 to %1 rounds.").arg(formatNumber(studio::maxRoundsPerRequest))});
    if (request.turnsAt(table) > studio::maxTurnsPerRequest) {
        const qint64 most = (studio::maxTurnsPerRequest + table.nextSeat) / table.seatCount;
        Transaction::abort(
            {tr("One request plays at most %1 turns. With this line-up, choose from 1 to %2 rounds.")
                 .arg(formatNumber(studio::maxTurnsPerRequest), formatNumber(most))});
    }
    m_seats = touchesOneSeat(m_game) ? storage::studioLineUp(tx, m_game, table.nextSeat, 1)
                                     : storage::studioLineUp(tx, m_game, 0, table.seatCount);
}

bool StudioPlay::play(Random &random, const Progress &progress)
{
    if (m_report.request.isForOneSeat())
        playOneSeat(m_seats[m_game.table.nextSeat - m_seats.front().place], random);
    else if (!playTurns(random, progress))
        return false;
    m_report.finishedGame = m_report.request.kind == StudioRequest::Kind::Finish || m_game.table.isOver();
    if (m_report.finishedGame) {
        std::vector<studio::Points> scores(m_seats.size());
        std::ranges::transform(m_seats, scores.begin(),
                               [](const Contestant &each) { return each.seat.score(); });
        for (int place = 0; const int rank : ranksOf(scores))
            m_seats[place++].rank = rank;
    }
    return true;
}

void StudioPlay::playOneSeat(Contestant &contestant, Random &random)
{
    studio::Table &table = m_game.table;
    studio::Seat &seat = contestant.seat;
    const qint64 round = table.roundsDone + 1;
    if (m_report.request.kind == StudioRequest::Kind::Bank)
        return log(contestant, round, studio::bank(table, seat), seat);
    do {
        log(contestant, round,
            seat.byComputer ? studio::computerStep(table, seat, random) : studio::roll(table, seat, random),
            seat);
    } while (seat.byComputer && table.nextSeat == contestant.place);
}

bool StudioPlay::playTurns(Random &random, const Progress &progress)
{
    studio::Table &table = m_game.table;
    std::vector<studio::Seat> seats(m_seats.size());
    std::ranges::transform(m_seats, seats.begin(), [](Contestant &each) { return std::move(each.seat); });

    const qint64 turns = m_report.request.turnsAt(table);
    const qint64 end = table.turnsDone() + turns;
    const qint64 unlogged = turns - studioStepsKept;
    for (qint64 done = 0; done < unlogged; done += turnsBetweenReports) {
        if (!progress(done, turns))
            return false;
        studio::playTurns(table, seats, std::min(turnsBetweenReports, unlogged - done), random);
    }
    while (table.turnsDone() < end) {
        const int place = table.nextSeat;
        const qint64 round = table.roundsDone + 1;
        log(m_seats[place], round, studio::computerStep(table, seats[place], random), seats[place]);
    }
    for (Contestant &contestant : m_seats)
        contestant.seat = std::move(seats[contestant.place]);
    return true;
}

void StudioPlay::log(const Contestant &contestant, qint64 round, const studio::Step &step,
                     const studio::Seat &seat)
{
    m_report.steps.push_back({contestant.place,
                              contestant.player,
                              round,
                              step,
                              {.role = seat.role, .health = seat.health, .finds = seat.finds}});
}

bool StudioPlay::draftSeats(Transaction &tx)
{
    if (!m_draft)
        m_draft = storage::addStudioDraft(tx, m_game);
    const int end = std::min(m_seatsDrafted + seatsPerSlice, m_game.table.seatCount);
    while (m_seatsDrafted < end)
        storage::saveStudioSeat(tx, *m_draft, m_seats[m_seatsDrafted++]);
    return end < m_game.table.seatCount;
}

void StudioPlay::save(storage::Action &action)
{
    if (m_draft) {
        storage::adoptStudioDraft(action.tx, *m_draft, m_game,
                                  m_report.finishedGame ? storage::StudioStage::Finished
                                                        : storage::StudioStage::UnderWay);
    } else {
        storage::saveStudioSeat(action.tx, *m_game.id, m_seats.front());
        storage::saveStudioTable(action.tx, m_game);
    }
    storage::logStudioSteps(action.tx, m_draft ? *m_draft : *m_game.id, m_report.steps);
    if (!m_report.request.isForOneSeat())
        return;
    // What the computer decides earns nobody anything.
    const LoggedStep &last = m_report.steps.back();
    const studio::Seat &seat = m_seats[last.place - m_seats.front().place].seat;
    if (m_report.request.kind == StudioRequest::Kind::Bank || !seat.byComputer)
        action.measure(last.player, studio::achievements(), studio::Event{m_mode, seat, last.step});
}

} // namespace parlour
