#include "tournament/model/referee.h"

#include "base/text_format.h"
#include "players/store/player_store.h"
#include "tournament/achievements.h"

#include "tournament/rules/flow.h"

namespace parlour {

using namespace tournament;
using storage::Transaction;

void Referee::openStage()
{
    tournament::openStage(m_state, game().startScore, m_action.random);
    m_held.tables.clear();
    updateTables(m_held, game(), m_action.random);
}

void Referee::move(const StageMove &move)
{
    requirePlaying();
    const std::vector<Seats> open = m_state.stage().openTurns();
    const auto answered =
        std::ranges::find(open, move.turn, [this](const Seats &seats) { return tableOf(seats).turn; });
    const Seats &entrants = answered == open.end() ? open.front() : *answered;
    const StageTurn turn = turnAt(m_held, game(), entrants);
    requireOpenTurn(std::pair(move.turn, move.seat), std::pair(turn.id, turn.mover));
    if (!turn.seats[turn.mover].isComputer) {
        game().rules->requireChoice(turn, move.choice);
        tableOf(entrants).mark = move.choice;
    }
    if (m_state.stage().pace == Pace::InTurn)
        playOpenTurns();
}

void Referee::playOpenTurns()
{
    requirePlaying();
    const StageRules &rules = *game().rules;
    for (const Seats &entrants : m_state.stage().openTurns()) {
        const StageTurn turn = turnAt(m_held, game(), entrants);
        const std::optional<GameValue> mark = tableOf(entrants).mark;
        const auto choice = turn.seats[turn.mover].isComputer ? rules.computerMove(turn, m_action.random)
                            : mark                            ? mark
                                                              : rules.habit(turn);
        if (choice)
            play(entrants, turn, *choice, MovedBy::Entrant);
    }
}

void Referee::playRestOfRound()
{
    requirePlaying();
    const int round = m_state.stage().round;
    std::size_t played = 0;
    do {
        played = m_steps.size();
        playOpenTurns();
    } while (m_state.stage().round == round && m_steps.size() > played);
}

void Referee::finishStage()
{
    requirePlaying();
    while (m_state.phase == Phase::Playing) {
        const Seats entrants = m_state.stage().openTurns().front();
        const StageTurn turn = turnAt(m_held, game(), entrants);
        play(entrants, turn, game().rules->computerMove(turn, m_action.random), MovedBy::StandIn);
    }
    m_steps.clear(); // These are not animated.
}

void Referee::goOn()
{
    if (m_state.phase == Phase::Playing)
        Transaction::abort({tr("This stage is not over yet.")});
    if (m_state.isInLastStage()) {
        m_state.phase = m_state.phase == Phase::Podium ? Phase::Closed : Phase::Podium;
    } else {
        ++m_state.current;
        openStage();
    }
}

void Referee::takeAttendance(const std::vector<Attendee> &attendees)
{
    if (m_state.isFinished())
        Transaction::abort({tr("This tournament is over.")});
    const auto peopleOf = [](const State &state) {
        std::vector<Person> people;
        for (const Entrant &entrant : state.entrants)
            std::ranges::remove_copy_if(entrant.people, std::back_inserter(people), &Person::isAway);
        return people;
    };

    // Leavers first, so that latecomers even the teams out.
    for (const Attendee &attendee : attendees) {
        if (!attendee.isHere)
            leave(m_state, static_cast<qint64>(attendee.player.id));
    }
    const std::vector<Person> present = peopleOf(m_state);
    for (const Attendee &attendee : attendees) {
        const auto id = static_cast<qint64>(attendee.player.id);
        if (!attendee.isHere ||
            std::ranges::count(present, std::optional<std::int64_t>(id), &Person::player) > 0)
            continue;
        if (m_state.isInLastStage())
            Transaction::abort(
                {tr("%1 cannot join: this is the last stage.").arg(isolated(attendee.player.name))});
        m_held.players.insert(id, storage::playerWith(m_action.tx, attendee.player.id));
        join(m_state, id);
    }
    if (std::ssize(m_state.entrants) > maxEntrants)
        Transaction::abort({tr("A tournament has room for %1 entrants.").arg(formatNumber(maxEntrants))});
    if (peopleOf(m_state).empty())
        Transaction::abort({tr("Somebody has to stay. To stop playing, abandon the tournament.")});
    updateTables(m_held, game(), m_action.random);
}

void Referee::recordIfFinished()
{
    if (!m_state.isFinished() || m_held.finishedAt)
        return;
    m_held.finishedAt = QDateTime::fromSecsSinceEpoch(Transaction::now());
    const std::vector<PointsRow> table = pointsTable(m_state);
    std::vector<storage::Entry> entries;
    for (const PointsRow &row : table) {
        storage::Entry &entry = entries.emplace_back(
            storage::Entry{{}, row.halves, std::ssize(table) - 1, 2 * row.overall.beaten + row.overall.tied});
        for (const Person &person : m_state.entrants[row.overall.entrant].people) {
            const auto player = m_held.playerOf(person);
            if (player && entry.player)
                entry.teamMates.push_back(player->id);
            else if (player)
                entry.player = player->id;
            if (player && !person.isAway)
                m_action.measure(*player, achievements(), Finish{m_state, row});
        }
    }
    m_action.record(resultKind, entries);
}

StageTable &Referee::tableOf(const Seats &entrants)
{
    return *std::ranges::find(m_held.tables, entrants, &StageTable::entrants);
}

void Referee::requirePlaying() const
{
    if (m_state.phase != Phase::Playing)
        Transaction::abort({tr("This stage is over.")});
}

void Referee::play(const Seats &entrants, const StageTurn &turn, const GameValue &choice, MovedBy movedBy)
{
    // A game between two counts elsewhere only if both are people, and they play it themselves.
    const bool counts = std::ranges::none_of(turn.seats, &StageSeat::isComputer) &&
                        (entrants.size() == 1 || movedBy == MovedBy::Entrant);
    Seating seating{{}, movedBy == MovedBy::StandIn || turn.seats[turn.mover].isComputer};
    for (const StageSeat &seat : turn.seats)
        seating.players.push_back(counts ? std::optional(seat.player) : std::nullopt);
    const StageStep &step = m_steps.emplace_back(game().rules->play(m_action, seating, turn, choice));

    StageTable &table = tableOf(entrants);
    if (m_state.stage().format == Format::Rounds) {
        StageScore &score = m_state.stage().scoreOf(entrants.front());
        score.gain = (table.hasMoved ? score.gain : 0) + step.outcome.score - score.score;
        score.score = step.outcome.score;
    }
    table = {entrants, step.turn.state, ++m_held.lastTurn, !step.outcome.endsTurn};
    if (step.outcome.endsTurn) {
        endTurn(m_state, entrants, entrants[step.outcome.winner]);
        updateTables(m_held, game(), m_action.random);
    }
}

} // namespace parlour
