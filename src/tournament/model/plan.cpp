#include "tournament/model/plan.h"

#include "base/text_format.h"
#include "tournament/model/tournament_text.h"

namespace parlour {

using namespace tournament;

namespace {

int secondsFor(const StageGames &games, const Stage &stage, int entrants)
{
    // For the rules and the table of points. A room takes longer to settle than a family.
    constexpr int aroundStage = 20;
    constexpr int aroundStageTogether = 60;
    const StageGame &game = *gameOf(games, stage);
    if (stage.pace == Pace::Together) {
        return aroundStageTogether + stage.rounds * (game.together->secondsPerRound +
                                                     qRound(game.together->secondsPerEntrant * entrants));
    }
    const int duels = stage.format == Format::Knockout ? entrants - 1 : entrants * (entrants - 1) / 2;
    return aroundStage +
           game.secondsPerTurn * (stage.format == Format::Rounds ? entrants * stage.rounds : duels);
}

} // namespace

Stage TournamentPlan::usual(const StageGame &game, Pace pace)
{
    const bool isTogether = pace == Pace::Together;
    const Format duels = isTogether ? Format::Desks : Format::Knockout;
    return {game.key, game.shape == StageGame::Shape::Rounds ? Format::Rounds : duels,
            isTogether ? game.together->usualLength : game.usualLength, 0, pace};
}

std::vector<int> TournamentPlan::lengths(const StageGame &game, Pace pace)
{
    return pace == Pace::Together && !game.together->lengths.empty() ? game.together->lengths : game.lengths;
}

int TournamentPlan::entrantCount() const
{
    const auto here = static_cast<int>(std::ranges::count(attendees, true, &Attendee::isHere));
    return (teams > 0 ? teams : here) + computers;
}

int TournamentPlan::minutes(const StageGames &games) const
{
    int seconds = 0;
    for (const Stage &stage : stages)
        seconds += secondsFor(games, stage, entrantCount());
    return std::max(1, (seconds + 30) / 60);
}

void TournamentPlan::fit(const StageGames &games, int minutesAtHand)
{
    const auto lengthsOf = [&](const Stage &stage) { return lengths(*gameOf(games, stage), stage.pace); };
    for (Stage &stage : stages) {
        if (const std::vector<int> offered = lengthsOf(stage); !offered.empty())
            stage.rounds = offered.front();
    }
    while (stages.size() > 1 && minutes(games) > minutesAtHand) {
        stages.erase(std::ranges::max_element(
            stages, {}, [&](const Stage &stage) { return secondsFor(games, stage, entrantCount()); }));
    }
    // In steps of a tenth of the usual length, so that all stages grow alike.
    for (int tenths = 1; tenths <= 20; ++tenths) {
        for (Stage &stage : stages) {
            const int usualRounds = usual(*gameOf(games, stage), stage.pace).rounds;
            for (const int rounds : lengthsOf(stage)) {
                const int before = stage.rounds;
                if (rounds > before && rounds * 10 <= usualRounds * tenths)
                    stage.rounds = rounds;
                if (minutes(games) > minutesAtHand)
                    stage.rounds = before;
            }
        }
    }
}

Result<State> TournamentPlan::state() const
{
    const int count = entrantCount();
    if (stages.empty())
        return Error{tr("Choose at least one stage.")};
    if (std::ranges::none_of(attendees, &Attendee::isHere))
        return Error{tr("Nobody is here. Tap someone who is, or add a visitor.")};
    if (count < minEntrants)
        return Error{tr("It takes two. Add someone new, or a robot.")};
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
