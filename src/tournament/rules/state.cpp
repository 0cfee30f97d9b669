#include "tournament/rules/state.h"

#include <algorithm>
#include <set>

namespace parlour::tournament {
namespace {

/// Whether a knockout's game is between the winners of the two that lead to it, or else in the first round.
bool fitsBracket(const std::vector<Pairing> &games, std::ptrdiff_t index)
{
    const Pairing &game = games[index];
    const std::ptrdiff_t from = 2 * index - std::ssize(games) - 1;
    return from < 0 ? game.round == 0 && game.home != nobody
                    : game == Pairing{games[from].round + 1, games[from].winner, games[from + 1].winner,
                                      game.winner};
}

bool hasValidPairings(const Stage &stage)
{
    const bool isKnockout = stage.format == Format::Knockout;
    const bool isAtDesks = stage.format == Format::Desks;
    if (isKnockout && !stage.scores.empty() &&
        (stage.rounds >= 7 || std::ssize(stage.pairings) != (1 << stage.rounds) - 1))
        return false;
    std::set<std::pair<int, int>> seated;
    std::set<std::pair<int, int>> met;
    for (std::ptrdiff_t index = 0; const Pairing &game : stage.pairings) {
        const auto canSit = [&](int entrant) {
            return entrant == nobody ? isKnockout
                                     : stage.find(entrant) && seated.emplace(game.round, entrant).second;
        };
        const bool hasValidWinner = game.winner == nobody
                                        ? game.round >= stage.round && !game.isBye()
                                        : game.winner == game.home || game.winner == game.away;
        const bool fitsFormat = isKnockout  ? fitsBracket(stage.pairings, index++)
                                : isAtDesks ? game.round <= stage.round
                                            : met.insert(std::minmax(game.home, game.away)).second;
        const bool hasOpponent = (isAtDesks && game.away == host) || canSit(game.away);
        if (game.round < 0 || game.round >= stage.rounds || !canSit(game.home) || !hasOpponent ||
            !hasValidWinner || !fitsFormat)
            return false;
    }
    return true;
}

bool hasPlayableTurn(const State &state)
{
    const Stage &stage = state.stage();
    const std::vector<Seats> open = stage.openTurns();
    const auto isPresent = [&](int entrant) {
        return entrant == host || (entrant != nobody && !stage.find(entrant)->isAway);
    };
    const bool hasGame = stage.format == Format::Desks
                             ? std::ranges::count(stage.pairings, stage.round, &Pairing::round) > 0
                             : !open.empty();
    return hasGame &&
           std::ranges::all_of(open,
                               [&](const Seats &seats) { return std::ranges::all_of(seats, isPresent); }) &&
           std::ranges::all_of(stage.scores, [&](const StageScore &score) {
               return score.isAway || state.entrants[score.entrant].isHere();
           });
}

/// In the order of play: those of this round, and then any later games of two.
std::vector<std::pair<int, Seats>> pendingTurns(const Stage &stage)
{
    std::vector<std::pair<int, Seats>> turns;
    for (const Pairing &game : stage.pairings) {
        if (game.winner == nobody && !stage.isOver())
            turns.push_back({game.round, {game.home, game.away}});
    }
    for (const StageScore &score : stage.scores) {
        if (stage.format == Format::Rounds && !stage.isOver() && !score.isAway && score.turns <= stage.round)
            turns.push_back({stage.round, {score.entrant}});
    }
    return turns;
}

} // namespace

int Entrant::personUp() const
{
    const int count = static_cast<int>(people.size());
    for (int step = 0; step < count; ++step) {
        if (const int index = (rotation + step) % count; !people[index].isAway)
            return index;
    }
    return nobody;
}

const StageScore *Stage::find(int entrant) const
{
    const auto found = std::ranges::find(scores, entrant, &StageScore::entrant);
    return found == scores.end() ? nullptr : &*found;
}

StageScore &Stage::scoreOf(int entrant)
{
    return *std::ranges::find(scores, entrant, &StageScore::entrant);
}

std::vector<Seats> Stage::openTurns() const
{
    std::vector<Seats> open;
    for (const auto &[itsRound, seats] : pendingTurns(*this)) {
        if (itsRound == round && (pace == Pace::Together || open.empty()))
            open.push_back(seats);
    }
    return open;
}

Seats Stage::entrantsAfter() const
{
    const auto turns = pendingTurns(*this);
    const std::size_t next = openTurns().size();
    Seats seats = next < turns.size() ? turns[next].second : Seats();
    std::erase(seats, nobody);
    return seats;
}

bool State::isValid() const
{
    constexpr int maxRounds = 1000;
    if (current < 0 || current >= std::ssize(stages) || std::ssize(entrants) > maxEntrants)
        return false;
    for (int index = 0; const Entrant &entrant : entrants) {
        if (entrant.rotation < 0 || entrant.people.empty() != (entrant.kind == Kind::Computer) ||
            (entrant.kind == Kind::Team && index >= maxTeams))
            return false;
        ++index;
    }
    for (int index = 0; const Stage &each : stages) {
        std::set<int> seen;
        for (const StageScore &score : each.scores) {
            if (score.entrant < 0 || score.entrant >= std::ssize(entrants) || score.turns < 0 ||
                !seen.insert(score.entrant).second)
                return false;
        }
        if (each.level < 0 || each.round < 0 || each.round > each.rounds || each.rounds > maxRounds ||
            (each.format == Format::Rounds && !each.pairings.empty()) ||
            (each.format != Format::Rounds &&
             (each.format == Format::Desks) != (each.pace == Pace::Together)) ||
            (index > current && (each.round > 0 || each.isCut || !each.pairings.empty())))
            return false;
        const bool hasEnded = index < current || (index == current && phase != Phase::Playing);
        if (each.scores.empty() != (index > current) || each.isOver() != hasEnded || !hasValidPairings(each))
            return false;
        ++index;
    }
    return phase == Phase::Playing ? hasPlayableTurn(*this) : phase == Phase::Points || isInLastStage();
}

} // namespace parlour::tournament
