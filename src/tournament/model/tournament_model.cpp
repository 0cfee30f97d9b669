#include "tournament/model/tournament_model.h"

#include "base/paged_rows.h"
#include "base/player_name.h"
#include "play/model/session.h"
#include "players/store/member_store.h"
#include "players/store/player_store.h"
#include "tournament/rules/draw.h"
#include "tournament/store/tournament_store.h"

namespace parlour {

using namespace tournament;
using storage::Action;
using storage::Transaction;

TournamentModel::TournamentModel(MatchHost &host) : m_host(host)
{
    describeGames();
    connect(&session(), &PlayerSession::playersChanged, this, &TournamentModel::reload);
    reload();
}

void TournamentModel::describeGames()
{
    m_games = qobject_cast<Session *>(&session())->games().stages();
}

std::vector<StageTurn> TournamentModel::openTurns() const
{
    return phase() == Phase::Playing ? parlour::openTurns(*m_held, game()) : std::vector<StageTurn>();
}

bool TournamentModel::isComputerUp() const
{
    // Together, the host calls each round, also one that only robots are left in.
    if (phase() != Phase::Playing || m_held->state.stage().pace == Pace::Together)
        return false;
    const std::vector<StageTurn> open = openTurns();
    return !open.empty() &&
           std::ranges::all_of(open, [](const StageTurn &turn) { return turn.seats[turn.mover].isComputer; });
}

Roster TournamentModel::roster() const
{
    return session().readOrReport(storage::currentRoster);
}

std::vector<Attendee> TournamentModel::attendees(const std::vector<Attendee> &before) const
{
    std::vector<Attendee> all;
    const bool isUnderWay = m_held && !m_held->finishedAt;
    for (int index = 0; isUnderWay && index < std::ssize(m_held->state.entrants); ++index) {
        const Entrant &entrant = m_held->state.entrants[index];
        for (const Person &person : entrant.people) {
            if (const auto player = m_held->playerOf(person))
                all.push_back({*player, !person.isAway, entrant.kind == Kind::Team ? index : nobody});
        }
    }
    const auto members = session().readOrReport([](Transaction &tx) {
        return storage::listedPlayers(
            tx, pageOf(storage::memberIds(tx, storage::currentRoster(tx).id), 0, maxAttendees));
    });
    for (const storage::ListedPlayer &member : members) {
        if (!isUnderWay || !m_held->players.contains(static_cast<qint64>(member.player.id)))
            all.push_back({member.player, !isUnderWay});
    }
    for (const Attendee &earlier : before) {
        const PlayerId id = earlier.player.id;
        const auto listed = std::ranges::find(all, id, [](const Attendee &each) { return each.player.id; });
        if (listed != all.end()) {
            *listed = {listed->player, earlier.isHere, earlier.team};
        } else if (earlier.isVisitor) {
            if (const auto player =
                    session().read([id](Transaction &tx) { return storage::playerWith(tx, id); }))
                all.push_back({*player, earlier.isHere, earlier.team, true});
        }
    }
    return all;
}

Result<Player> TournamentModel::visitor(const QString &name)
{
    const auto checked = PlayerName::checked(name);
    if (!checked)
        return checked.error();
    return session().changePlayers([&](Transaction &tx) {
        const auto known = storage::findPlayer(tx, *checked);
        return known && !known->isSpecial() ? *known : storage::addPlayer(tx, *checked);
    });
}

Result<> TournamentModel::dealTeams(std::vector<Attendee> &attendees, int teams)
{
    const auto here = static_cast<int>(std::ranges::count(attendees, true, &Attendee::isHere));
    std::vector<int> dealt(here, nobody);
    Result<> drawn;
    if (teams > 0) {
        drawn = session().write([&](Transaction &tx) {
            Action::run(tx, storage::tournamentGenerator,
                        [&](Action &action) { dealt = tournament::dealTeams(here, teams, action.random); });
        });
    }
    for (auto team = dealt.begin(); Attendee & attendee : attendees)
        attendee.team = attendee.isHere ? *team++ : nobody;
    return drawn;
}

Result<> TournamentModel::start(const TournamentPlan &plan)
{
    const Result<State> state = plan.state();
    if (!state)
        return state.error();
    return commit([&](Action &action, std::optional<Tournament> &held) {
        if (held && !held->finishedAt)
            Transaction::abort({tr("This group has an unfinished tournament. Finish or abandon it first.")});
        if (held) {
            held->state.phase = Phase::Closed;
            storage::saveTournament(action.tx, *held);
        }
        held = Tournament{.roster = storage::currentRoster(action.tx), .state = *state};
        for (const Attendee &attendee : plan.attendees) {
            if (const PlayerId id = attendee.player.id; attendee.isHere)
                held->players.insert(static_cast<qint64>(id), storage::playerWith(action.tx, id));
        }
        Referee(action, m_games, *held).openStage();
    });
}

Result<> TournamentModel::takeBack()
{
    const auto restore = [&](Action &, std::optional<Tournament> &held) {
        if (!held || !canTakeBack())
            Transaction::abort({tr("There is nothing to take back.")});
        requireOpenTurn(m_held->lastTurn, held->lastTurn);
        held = m_undoStates.back();
        held->lastTurn = m_held->lastTurn;
        for (StageTable &table : held->tables)
            table.turn = ++held->lastTurn;
    };
    return commit(restore, Direction::Back);
}

Result<> TournamentModel::abandon()
{
    return commit([&](Action &action, std::optional<Tournament> &held) {
        if (!held || held->finishedAt)
            Transaction::abort({tr("No tournament is under way.")});
        storage::deleteTournament(action.tx, held->id);
        held = latestTournament(action.tx, m_games);
    });
}

Result<> TournamentModel::act(const std::function<void(Referee &)> &step)
{
    std::vector<StageStep> steps;
    const auto play = [&](Action &action, std::optional<Tournament> &held) {
        if (!held)
            Transaction::abort({tr("No tournament is under way.")});
        held->state.isGentle = m_isGentle;
        Referee referee(action, m_games, *held);
        step(referee);
        referee.recordIfFinished();
        steps = referee.takeSteps();
    };
    return commit(play, Direction::Forward, steps);
}

Result<> TournamentModel::commit(const Change &change, Direction direction,
                                 const std::vector<StageStep> &steps)
{
    std::optional<Tournament> held;
    std::optional<Tournament> before;
    return m_host.play(
        {storage::tournamentGenerator, resultKind},
        [&](Action &action) {
            const Random generatorBefore = action.random;
            before = held = latestTournament(action.tx, m_games);
            change(action, held);
            if (held)
                storage::saveTournament(action.tx, *held);
            if (!before || !held || held->id != before->id || held->finishedAt ||
                action.random != generatorBefore || !action.recorded.kinds.empty() ||
                !action.recorded.awards.empty())
                before.reset();
        },
        [&] {
            if (direction == Direction::Back)
                m_undoStates.pop_back();
            else if (before)
                m_undoStates.push_back(*before);
            else
                m_undoStates.clear();
            m_held = std::move(held);
            emit changed(steps);
        });
}

void TournamentModel::reload()
{
    m_undoStates.clear();
    m_held = session().readOrReport([&](Transaction &tx) { return latestTournament(tx, m_games); });
    emit changed({});
}

} // namespace parlour
