#include "tournament/model/plan.h"

#include "base/text_format.h"
#include "tournament/model/tournament_text.h"

namespace parlour {

using namespace tournament;

Stage TournamentPlan::usual(const StageGame &game)
{
    return {game.key, game.shape == StageGame::Shape::Rounds ? Format::Rounds : Format::Knockout,
            game.usualLength};
}

int TournamentPlan::entrantCount() const
{
    const auto here = static_cast<int>(std::ranges::count(attendees, true, &Attendee::isHere));
    return (teams > 0 ? teams : here) + computers;
}

int TournamentPlan::minutes(const StageGames &games) const
{
    constexpr int secondsBetweenStages = 20;
    const int count = entrantCount();
    int seconds = 0;
    for (const Stage &stage : stages) {
        const int duels = stage.format == Format::Knockout ? count - 1 : count * (count - 1) / 2;
        const int turns = stage.format == Format::Rounds ? count * stage.rounds : duels;
        seconds += turns * gameOf(games, stage)->secondsPerTurn + secondsBetweenStages;
    }
    return std::max(1, (seconds + 30) / 60);
}

Result<State> TournamentPlan::state() const
{
    const int count = entrantCount();
    if (stages.empty())
        return Error{tr("Choose at least one stage.")};
    if (std::ranges::none_of(attendees, &Attendee::isHere))
        return Error{tr("Nobody is here. Tap someone who is, or add a visitor.")};
    if (count < minEntrants)
        return Error{tr("It takes two. Add a visitor or a computer.")};
    if (count > maxEntrants)
        return Error{tr("That makes %1 entrants, and there is room for %2. Mark some as away, or form teams.")
                         .arg(formatNumber(count), formatNumber(maxEntrants))};
    if (count > maxInRoundRobin && std::ranges::count(stages, Format::RoundRobin, &Stage::format) > 0)
        return Error{tr("A round robin has room for %1 entrants. Choose a knockout, or form teams.")
                         .arg(formatNumber(maxInRoundRobin))};

    State state{std::vector<Entrant>(teams, {Kind::Team}), stages};
    for (const Attendee &attendee : attendees) {
        const Person person{static_cast<qint64>(attendee.player.id)};
        if (attendee.isHere && teams > 0)
            state.entrants.at(attendee.team).people.push_back(person);
        else if (attendee.isHere)
            state.entrants.push_back({Kind::Single, {person}});
    }
    for (int team = 0; team < teams; ++team) {
        if (state.entrants[team].people.empty())
            return Error{tr("%1: nobody is in this team. Deal again, or choose fewer teams.")
                             .arg(TournamentText::team(team))};
    }
    state.entrants.insert(state.entrants.end(), computers, {Kind::Computer});
    return state;
}

} // namespace parlour
