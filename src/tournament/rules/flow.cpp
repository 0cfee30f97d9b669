#include "tournament/rules/flow.h"

#include "tournament/rules/desks.h"
#include "tournament/rules/draw.h"

#include <algorithm>
#include <utility>

namespace parlour::tournament {
namespace {

/// With `nobody`, the game is open again.
void award(Stage &stage, int index, int winner)
{
    const int before = std::exchange(stage.pairings[index].winner, winner);
    if (winner != nobody)
        ++stage.scoreOf(winner).score;
    if (before != nobody)
        --stage.scoreOf(before).score;
    const auto following = (std::ssize(stage.pairings) + 1) / 2 + index / 2;
    if (stage.format == Format::Knockout && following < std::ssize(stage.pairings))
        (index % 2 == 0 ? stage.pairings[following].home : stage.pairings[following].away) = winner;
}

void awardTurn(Stage &stage, const Seats &seats, int winner)
{
    const auto game = std::ranges::find(stage.pairings, Pairing{stage.round, seats[0], seats[1]});
    award(stage, static_cast<int>(game - stage.pairings.begin()), winner);
}

void putLeadersFirst(State &state)
{
    std::vector<StageScore> &scores = state.stage().scores;
    const auto ranked = state.isGentle ? std::min<std::ptrdiff_t>(3, std::ssize(scores)) : std::ssize(scores);
    for (auto next = scores.begin(); next != scores.begin() + ranked; ++next) {
        const auto best = std::ranges::max_element(next, scores.end(), {}, &StageScore::score);
        std::rotate(next, best, best + 1);
    }
}

/// Awards the open games of those who are away, and goes from round to round until a turn is open.
void advance(State &state)
{
    Stage &stage = state.stage();
    const auto isAway = [&](int entrant) { return stage.scoreOf(entrant).isAway; };
    if (stage.format == Format::Desks && !stage.isOver())
        pairDesks(stage);
    while (stage.format != Format::Desks && stage.round < stage.rounds) {
        const std::vector<Seats> open = stage.openTurns();
        if (open.empty()) {
            ++stage.round;
            if (stage.format == Format::Rounds)
                putLeadersFirst(state);
        } else if (const Seats &due = open.front(); std::ranges::any_of(due, isAway)) {
            awardTurn(stage, due, isAway(due.back()) ? due.front() : due.back());
        } else {
            break;
        }
    }
    state.phase = stage.isOver() ? Phase::Points : Phase::Playing;
}

void countTurn(State &state, int index)
{
    Entrant &entrant = state.entrants[index];
    entrant.rotation = entrant.personUp() + 1;
    state.stage().scoreOf(index).turns = state.stage().round + 1;
}

Person *findPerson(State &state, std::int64_t player)
{
    for (Entrant &entrant : state.entrants) {
        if (const auto found = std::ranges::find(entrant.people, std::optional(player), &Person::player);
            found != entrant.people.end())
            return &*found;
    }
    return nullptr;
}

} // namespace

void openStage(State &state, std::int64_t startScore, Random &random)
{
    Stage &stage = state.stage();
    std::vector<int> field;
    for (int entrant = 0; entrant < std::ssize(state.entrants); ++entrant) {
        if (state.entrants[entrant].isHere())
            field.push_back(entrant);
    }
    shuffle(field, random);
    if (stage.format == Format::RoundRobin && std::ssize(field) > maxInRoundRobin)
        stage.format = Format::Knockout;
    for (const int entrant : field)
        stage.scores.push_back({entrant, stage.format == Format::Knockout ? 1 : startScore});
    if (stage.format == Format::Knockout || stage.format == Format::RoundRobin) {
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
    for (const int entrant : seats)
        countTurn(state, entrant);
    if (state.stage().format != Format::Rounds)
        awardTurn(state.stage(), seats, winner);
    advance(state);
}

void endDeskRound(State &state)
{
    Stage &stage = state.stage();
    for (const Pairing &game : stage.pairings) {
        for (const int entrant : {game.home, game.away}) {
            if (game.round != stage.round || entrant == host)
                continue;
            countTurn(state, entrant);
            stage.scoreOf(entrant).score += entrant == game.winner ? 1 : 0;
        }
    }
    ++stage.round;
    advance(state);
}

void followAttendance(State &state, std::int64_t startScore)
{
    if (state.phase != Phase::Playing)
        return;
    Stage &stage = state.stage();
    for (int entrant = 0; entrant < std::ssize(state.entrants); ++entrant) {
        const bool isHere = state.entrants[entrant].isHere();
        const auto score = std::ranges::find(stage.scores, entrant, &StageScore::entrant);
        if (score == stage.scores.end()) {
            if (isHere && (stage.format == Format::Rounds || stage.format == Format::Desks))
                stage.scores.push_back({entrant, startScore});
        } else if (std::exchange(score->isAway, !isHere) && isHere) {
            score->ranksLast = false;
            if (stage.format == Format::Rounds) // So as not to cut into a turn that is under way.
                std::rotate(score, score + 1, stage.scores.end());
        }
    }
    advance(state);
}

void join(State &state, std::int64_t player)
{
    const Person newcomer{player};
    if (Person *known = findPerson(state, player)) {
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
    if (Person *person = findPerson(state, player))
        person->isAway = true;
}

bool hasResults(const State &state)
{
    const Stage &stage = state.stage();
    return state.current > 0 || stage.round > 0 || stage.openTurns().empty();
}

void endEarly(State &state)
{
    Stage &stage = state.stage();
    if (!stage.isOver() && stage.round == 0) {
        --state.current;
    } else if (!stage.isOver()) {
        stage.isCut = true;
        if (stage.format == Format::Desks)
            std::erase_if(stage.pairings, [&](const Pairing &game) { return game.round == stage.round; });
        for (int index = 0; index < std::ssize(stage.pairings); ++index) {
            if (stage.pairings[index].round == stage.round)
                award(stage, index, nobody);
        }
    }
    state.stages.resize(state.current + 1);
    state.phase = Phase::Podium;
}

} // namespace parlour::tournament
