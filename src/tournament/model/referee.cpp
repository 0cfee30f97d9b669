#include "tournament/model/referee.h"

#include "base/text_format.h"
#include "players/store/player_store.h"
#include "tournament/achievements.h"
#include "tournament/model/tournament_text.h"
#include "tournament/rules/flow.h"
#include "tournament/store/tournament_store.h"

namespace parlour {

using namespace tournament;
using storage::Transaction;

const StageGame *gameOf(const StageGames &games, const Stage &stage)
{
    const auto found =
        std::ranges::find_if(games, [&](const StageGame &game) { return stage.key == game.key; });
    return found == games.end() ? nullptr : &*found;
}

std::optional<Tournament> loadTournament(Transaction &tx, const StageGames &games)
{
    auto loaded = storage::latestTournament(tx);
    if (!loaded)
        return loaded;
    for (const Stage &stage : loaded->state.stages) {
        const StageGame *game = gameOf(games, stage);
        tx.require(game && (game->shape == StageGame::Shape::Rounds) == (stage.format == Format::Rounds),
                   "tournament_stages");
    }
    if (loaded->state.phase == Phase::Playing) {
        StageTurn turn = turnOf(*loaded);
        for (const StageScore &line : loaded->state.stage().scores)
            turn.seats.push_back({.score = line.score, .data = line.data});
        tx.require(gameOf(games, loaded->state.stage())->isValid(turn), "tournament_lines");
    }
    return loaded;
}

StageSeat seatOf(const Tournament &held, const StageScore &line)
{
    const Entrant &entrant = held.state.entrants[line.entrant];
    const int person = entrant.personUp(held.state.current);
    return {person == nobody ? Player{computerEntrant, TournamentText::name(held, line.entrant)}
                             : *held.playerOf(entrant.people[person]),
            entrant.kind == Kind::Computer, line.score, line.data};
}

StageTurn turnOf(const Tournament &held)
{
    const Stage &stage = held.state.stage();
    const std::vector<int> up = stage.entrantsUp();
    StageTurn turn{.table = stage.table, .level = stage.level, .turnsLeft = stage.rounds - stage.round};
    for (const int entrant : up)
        turn.seats.push_back(seatOf(held, *stage.find(entrant)));
    std::optional<qint64> best;
    for (const StageScore &line : stage.scores) {
        if (line.entrant != up.front() && !line.hasLeft && (!best || line.score > *best))
            best = line.score;
    }
    turn.bestRival = best.value_or(0);
    return turn;
}

int moverOf(const StageGame &game, const StageTurn &turn)
{
    return game.mover ? game.mover(turn) : 0;
}

void Referee::openStage()
{
    tournament::openStage(m_state, game().startScore, m_action.random);
    deal();
}

void Referee::move(StageMove move)
{
    requirePlaying();
    const StageTurn turn = turnOf(m_held);
    const bool isComputer = turn.seats[moverOf(game(), turn)].isComputer;
    apply(turn, isComputer ? game().computerMove(turn, m_action.random) : move, StageGame::Hand::Own);
}

void Referee::playRestOfRound()
{
    requirePlaying();
    for (const int round = m_state.stage().round; game().habit && m_state.stage().round == round;)
        move(game().habit(turnOf(m_held)));
}

void Referee::finishStage()
{
    requirePlaying();
    while (m_state.phase == Phase::Playing) {
        const StageTurn turn = turnOf(m_held);
        apply(turn, game().computerMove(turn, m_action.random), StageGame::Hand::StandIn);
    }
    m_steps.clear(); // Nobody watches these.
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
    bool hasTurnEnded = false;
    // Leavers first, so that latecomers even the teams out.
    for (const Attendee &attendee : attendees) {
        if (!attendee.isHere)
            hasTurnEnded |= leave(m_state, static_cast<qint64>(attendee.player.id));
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
    if (hasTurnEnded)
        deal();
}

void Referee::handOutAchievements()
{
    for (const PointsRow &total : pointsTable(m_state)) {
        for (const Person &person : m_state.entrants[total.place.entrant].people) {
            if (const auto player = m_held.playerOf(person); player && !person.isAway)
                m_action.measure(*player, achievements(), Finish{m_state, total});
        }
    }
}

void Referee::requirePlaying() const
{
    if (m_state.phase != Phase::Playing)
        Transaction::abort({tr("This stage is over.")});
}

void Referee::apply(StageTurn turn, StageMove move, StageGame::Hand hand)
{
    Stage &stage = m_state.stage();
    const std::vector<int> up = stage.entrantsUp();
    const bool isFirstMove = stage.table.empty();
    const StageStep &step = m_steps.emplace_back(game().play(m_action, std::move(turn), move, hand));
    stage.table = step.turn.table;
    if (stage.format == Format::Rounds) {
        StageScore &line = stage.scoreOf(up.front());
        const StageSeat &seat = step.turn.seats.front();
        line.gain = (isFirstMove ? 0 : line.gain) + seat.score - line.score;
        line.score = seat.score;
        line.data = seat.data;
    }
    if (step.endsTurn) {
        endTurn(m_state, up[step.winner]);
        deal();
    }
}

void Referee::deal()
{
    if (m_state.phase != Phase::Playing || !game().deal)
        return;
    StageTurn turn = turnOf(m_held);
    game().deal(turn, m_action.random);
    m_state.stage().table = turn.table;
}

} // namespace parlour
