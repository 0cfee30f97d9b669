#include "tournament/rules/flow.h"

#include "tournament/rules/draw.h"

#include <algorithm>

namespace parlour::tournament {
namespace {

void award(Stage &stage, int index, int winner)
{
    stage.pairings[index].winner = winner;
    ++stage.scoreOf(winner).score;
    const auto following = (std::ssize(stage.pairings) + 1) / 2 + index / 2;
    if (stage.format == Format::Knockout && following < std::ssize(stage.pairings))
        (index % 2 == 0 ? stage.pairings[following].home : stage.pairings[following].away) = winner;
}

void awardTurn(Stage &stage, const Seats &seats, int winner)
{
    const auto game = std::ranges::find(stage.pairings, Pairing{stage.round, seats[0], seats[1]});
    award(stage, static_cast<int>(game - stage.pairings.begin()), winner);
}

/// Awards the open games of those who have left, and goes from round to round until a turn is open.
void advance(State &state)
{
    Stage &stage = state.stage();
    const auto hasLeft = [&](int entrant) { return stage.scoreOf(entrant).hasLeft; };
    while (stage.round < stage.rounds) {
        const std::vector<Seats> open = stage.openTurns();
        const auto forfeited = std::ranges::find_if(
            open, [&](const Seats &seats) { return std::ranges::any_of(seats, hasLeft); });
        if (forfeited != open.end()) {
            awardTurn(stage, *forfeited, hasLeft(forfeited->back()) ? forfeited->front() : forfeited->back());
        } else if (open.empty()) {
            ++stage.round;
            if (stage.format == Format::Rounds)
                std::ranges::stable_sort(stage.scores, std::greater(), &StageScore::score);
        } else {
            break;
        }
    }
    state.phase = stage.isOver() ? Phase::Points : Phase::Playing;
}

std::pair<int, Person *> findPerson(State &state, std::int64_t player)
{
    for (int index = 0; Entrant & entrant : state.entrants) {
        if (const auto found = std::ranges::find(entrant.people, std::optional(player), &Person::player);
            found != entrant.people.end())
            return {index, &*found};
        ++index;
    }
    return {nobody, nullptr};
}

} // namespace

void openStage(State &state, std::int64_t startScore, Random &random)
{
    Stage &stage = state.stage();
    std::vector<int> field;
    for (int entrant = 0; entrant < std::ssize(state.entrants); ++entrant) {
        if (state.entrants[entrant].playsIn(state.current))
            field.push_back(entrant);
    }
    shuffle(field, random);
    if (stage.format == Format::RoundRobin && std::ssize(field) > maxInRoundRobin)
        stage.format = Format::Knockout;
    for (const int entrant : field)
        stage.scores.push_back({entrant, stage.format == Format::Knockout ? 1 : startScore});
    if (stage.format != Format::Rounds) {
        stage.pairings = stage.format == Format::Knockout ? knockoutOf(field) : roundRobinOf(field);
        stage.rounds = stage.pairings.empty() ? 0 : stage.pairings.back().round + 1;
    }
    for (int index = 0; index < std::ssize(stage.pairings); ++index) {
        if (stage.pairings[index].isBye())
            award(stage, index, stage.pairings[index].home);
    }
    advance(state);
}

void endTurn(State &state, const Seats &seats, int winner)
{
    Stage &stage = state.stage();
    for (const int index : seats) {
        Entrant &entrant = state.entrants[index];
        entrant.rotation = entrant.personUp(state.current) + 1;
        ++stage.scoreOf(index).turns;
    }
    if (stage.format != Format::Rounds)
        awardTurn(stage, seats, winner);
    advance(state);
}

void join(State &state, std::int64_t player)
{
    const Person newcomer{player, state.current + 1};
    if (Person *known = findPerson(state, player).second) {
        if (known->isAway)
            *known = newcomer;
        return;
    }
    const auto smallest = std::ranges::min_element(state.entrants, {}, [](const Entrant &entrant) {
        return std::pair(entrant.kind != Kind::Team,
                         std::ranges::count(entrant.people, false, &Person::isAway));
    });
    if (smallest->kind == Kind::Team)
        smallest->people.push_back(newcomer);
    else
        state.entrants.push_back({Kind::Single, {newcomer}});
}

void leave(State &state, std::int64_t player)
{
    const auto [entrant, person] = findPerson(state, player);
    if (!person)
        return;
    person->isAway = true;
    Stage &stage = state.stage();
    if (state.phase != Phase::Playing || !stage.find(entrant) ||
        state.entrants[entrant].playsIn(state.current))
        return;
    stage.scoreOf(entrant).hasLeft = true;
    advance(state);
}

} // namespace parlour::tournament
