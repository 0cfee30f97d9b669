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

void Referee::answer(const std::vector<StageMove> &moves)
{
    requirePlaying();
    const std::vector<Seats> open =
        isBetweenGames(m_held) ? std::vector<Seats>() : m_state.stage().openTurns();
    for (const StageMove &move : moves) {
        const auto table = std::ranges::find(m_held.tables, move.turn, &StageTable::turn);
        requireOpenTurn(table != m_held.tables.end() && std::ranges::count(open, table->entrants) > 0, true);
        const StageTurn turn = turnAt(m_held, game(), *table);
        requireOpenTurn(move.seat, turn.mover);
        if (turn.seats[turn.mover].isComputer)
            continue;
        if (move.choice || m_state.stage().pace == Pace::InTurn)
            game().rules->requireChoice(turn, move.choice.value_or(GameValue()));
        table->mark = move.choice;
    }
    if (m_state.stage().pace == Pace::InTurn)
        playOpenTurns();
}

void Referee::playOpenTurns()
{
    requirePlaying();
    playOpenTurnsAs(MovedBy::Entrant);
}

void Referee::playRestOfRound()
{
    const int round = m_state.stage().round;
    std::size_t played = 0;
    do {
        played = m_steps.size();
        playOpenTurns();
    } while (m_state.stage().round == round && m_steps.size() > played);
}

void Referee::markWinners(const std::vector<Pairing> &games)
{
    requirePlaying();
    Stage &stage = m_state.stage();
    for (const Pairing &marked : games) {
        const auto game = std::ranges::find_if(stage.pairings, [&](const Pairing &each) {
            return marked == Pairing{stage.round, each.home, each.away, marked.winner} &&
                   each.round == stage.round;
        });
        requireOpenTurn(
            stage.format == Format::Desks && game != stage.pairings.end() &&
                (marked.winner == nobody || marked.winner == game->home || marked.winner == game->away),
            true);
        game->winner = marked.winner;
    }
    followAttendance(m_state, game().startScore); // A game without its winner may have lost a player.
}

void Referee::finishStage()
{
    requirePlaying();
    while (m_state.phase == Phase::Playing) {
        updateTables(m_held, game(), m_action.random);
        if (m_state.stage().format == Format::Desks)
            endDeskRound();
        else
            playOpenTurnsAs(MovedBy::StandIn);
    }
    m_steps.clear(); // These are not animated.
}

void Referee::goOn()
{
    if (isBetweenGames(m_held)) {
        updateTables(m_held, game(), m_action.random);
    } else if (m_state.phase == Phase::Playing) {
        if (m_state.stage().format != Format::Desks)
            Transaction::abort({tr("This stage is not over yet.")});
        if (std::ranges::any_of(m_state.stage().pairings, std::bind_front(needsWinner, std::cref(m_state))))
            Transaction::abort({tr("Tap the winner of each pair first.")});
        endDeskRound();
    } else if (!m_state.isInLastStage()) {
        ++m_state.current;
        openStage();
    } else {
        if (m_state.phase == Phase::Points)
            awardAchievements();
        m_state.phase = m_state.phase == Phase::Podium ? Phase::Closed : Phase::Podium;
    }
}

void Referee::endNow()
{
    if (m_state.isFinished())
        Transaction::abort({tr("This tournament is over.")});
    Stage &stage = m_state.stage();
    if (stage.format == Format::Desks && !stage.isOver() &&
        std::ranges::none_of(stage.pairings, std::bind_front(needsWinner, std::cref(m_state))))
        endDeskRound();
    if (!hasResults(m_state))
        Transaction::abort({tr("No round has been played to its end. To stop, abandon the tournament.")});
    for (StageScore &score : stage.scores) {
        if (stage.format == Format::Rounds && !stage.isOver() &&
            (score.turns > stage.round || m_held.tableOf({score.entrant}).hasMoved))
            score.score -= std::exchange(score.gain, 0);
    }
    endEarly(m_state);
    m_held.tables.clear();
    awardAchievements();
}

void Referee::takeAttendance(const std::vector<Attendee> &attendees)
{
    if (m_state.isFinished())
        Transaction::abort({tr("This tournament is over.")});
    const int round = m_state.stage().round;
    // Leavers first, so that latecomers even the teams out.
    for (const Attendee &attendee : attendees) {
        if (!attendee.isHere)
            leave(m_state, static_cast<qint64>(attendee.player.id));
    }
    for (const Attendee &attendee : attendees) {
        if (const auto id = static_cast<qint64>(attendee.player.id); attendee.isHere) {
            m_held.players.insert(id, storage::playerWith(m_action.tx, attendee.player.id));
            const std::size_t entrants = m_state.entrants.size();
            join(m_state, id);
            if (m_state.entrants.size() > entrants && m_state.isInLastStage() &&
                m_state.stage().format != Format::Rounds && m_state.stage().format != Format::Desks)
                Transaction::abort({tr("%1 cannot join: the games of the last stage are drawn already.")
                                        .arg(isolated(attendee.player.name))});
        }
    }
    if (std::ssize(m_state.entrants) > maxEntrants)
        Transaction::abort({tr("A tournament has room for %1 entrants.").arg(formatNumber(maxEntrants))});
    if (std::ranges::all_of(m_state.entrants, [](const Entrant &each) { return each.personUp() == nobody; }))
        Transaction::abort({tr("Somebody has to stay. To stop playing, choose End now.")});
    followAttendance(m_state, game().startScore);
    for (StageTable &table : m_held.tables) {
        if (table.entrants.size() == 1 && m_state.stage().find(table.entrants.front())->isAway)
            table.hasJoined = false;
    }
    followRound(round);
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
        }
    }
    m_action.record(resultKind, entries);
}

/// For those who are still here. Their notices would name the champion, so they wait for the podium.
void Referee::awardAchievements()
{
    for (const PointsRow &row : pointsTable(m_state)) {
        for (const Person &person : m_state.entrants[row.overall.entrant].people) {
            if (const auto player = m_held.playerOf(person); player && !person.isAway)
                m_action.measure(*player, achievements(), Finish{m_state, row});
        }
    }
}

void Referee::requirePlaying() const
{
    if (m_state.phase != Phase::Playing)
        Transaction::abort({tr("This stage is over.")});
}

void Referee::playOpenTurnsAs(MovedBy movedBy)
{
    const StageRules &rules = *game().rules;
    const int round = m_state.stage().round;
    const Random first = m_action.random;
    Random last = first;
    for (const StageTurn &turn : openTurns(m_held, game())) {
        auto choice = std::ranges::find(m_held.tables, turn.id, &StageTable::turn)->mark;
        if (!choice && (movedBy == MovedBy::StandIn || turn.seats[turn.mover].isComputer))
            choice = rules.computerMove(turn, m_action.random);
        if (choice = choice ? choice : rules.habit(turn); choice)
            play(turn, *choice, movedBy);
        if (m_action.random != first)
            last = m_action.random;
        if (rules.sharesDraws())
            m_action.random = first;
    }
    m_action.random = last;
    followRound(round);
}

void Referee::play(const StageTurn &turn, const GameValue &choice, MovedBy movedBy)
{
    StageTable &table = *std::ranges::find(m_held.tables, turn.id, &StageTable::turn);
    // A game between two counts elsewhere only if both are people, and they play it themselves.
    const bool counts = std::ranges::none_of(turn.seats, &StageSeat::isComputer) &&
                        (turn.seats.size() == 1 || movedBy == MovedBy::Entrant);
    Seating seating{{}, movedBy == MovedBy::StandIn || turn.seats[turn.mover].isComputer};
    for (const StageSeat &seat : turn.seats)
        seating.players.push_back(counts ? std::optional(seat.player) : std::nullopt);
    const StageStep &step = m_steps.emplace_back(game().rules->play(m_action, seating, turn, choice));

    if (step.note)
        m_held.notes.push_back({m_state.current, *step.note});
    if (m_state.stage().format == Format::Rounds) {
        StageScore &score = m_state.stage().scoreOf(table.entrants.front());
        score.gain = (table.hasMoved ? score.gain : 0) + step.outcome.score - score.score;
        score.score = step.outcome.score;
    }
    table = {table.entrants, step.turn.state, ++m_held.lastTurn, !step.outcome.endsTurn, table.hasJoined};
    if (step.outcome.endsTurn)
        endTurn(m_state, table.entrants, table.entrants[step.outcome.winner]);
}

/// Readies the tables of a stage in rounds. A game of two stays on show until goOn().
void Referee::followRound(int roundBefore)
{
    if (m_state.stage().format != Format::Rounds)
        return;
    for (StageTable &table : m_held.tables) {
        if (m_state.stage().round != roundBefore)
            table = {table.entrants, table.state, table.turn};
    }
    updateTables(m_held, game(), m_action.random);
}

/// The computer plays both sides of each game that has no winner. Games at desks count nowhere else.
void Referee::endDeskRound()
{
    const StageRules &rules = *game().rules;
    for (Pairing &pair : m_state.stage().pairings) {
        StageTurn turn{.seats = {{}, {}}, .state = m_held.tableOf({}).state};
        const int chooser = *rules.mover(turn.state);
        while (pair.winner == nobody) {
            turn.mover = *rules.mover(turn.state);
            const StageStep step = rules.play(m_action, {{std::nullopt, std::nullopt}}, turn,
                                              rules.computerMove(turn, m_action.random));
            turn = step.turn;
            if (step.outcome.endsTurn)
                pair.winner = step.outcome.winner == chooser ? pair.home : pair.away;
        }
    }
    m_held.notes.push_back({m_state.current, m_held.tableOf({}).state});
    tournament::endDeskRound(m_state);
    m_held.tables.clear();
    updateTables(m_held, game(), m_action.random);
}

} // namespace parlour
