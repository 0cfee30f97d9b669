#include "tournament/rules/state.h"

#include <algorithm>
#include <set>

namespace parlour::tournament {
namespace {

bool hasValidPairings(const Stage &stage)
{
    const auto isValid = [&](const Pairing &game) {
        const auto isKnown = [&](int entrant) { return entrant == nobody || stage.find(entrant); };
        return isKnown(game.home) && isKnown(game.away) && game.round < stage.rounds &&
               (game.winner == nobody || game.winner == game.home || game.winner == game.away);
    };
    const bool isWhole = stage.format != Format::Knockout || stage.scores.empty() ||
                         (stage.rounds < 7 && std::ssize(stage.pairings) == (1 << stage.rounds) - 1);
    return isWhole && std::ranges::all_of(stage.pairings, isValid);
}

bool hasSomeoneUp(const State &state)
{
    const Stage &stage = state.stage();
    const auto count = stage.format == Format::Rounds ? std::ssize(stage.scores) : std::ssize(stage.pairings);
    return stage.next < count && std::ranges::all_of(stage.entrantsUp(), [&](int entrant) {
               return entrant != nobody && state.entrants[entrant].playsIn(state.current);
           });
}

} // namespace

bool Entrant::playsIn(int stage) const
{
    return kind == Kind::Computer || personUp(stage) != nobody;
}

int Entrant::personUp(int stage) const
{
    const int count = static_cast<int>(people.size());
    for (int step = 0; step < count; ++step) {
        if (const int index = (rotation + step) % count; people[index].playsIn(stage))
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

std::vector<int> Stage::entrantsUp() const
{
    if (format == Format::Rounds)
        return {scores[next].entrant};
    return {pairings[next].home, pairings[next].away};
}

std::vector<int> Stage::entrantsAfter() const
{
    if (format == Format::Rounds) {
        const auto line =
            std::ranges::find(scores.begin() + next + 1, scores.end(), false, &StageScore::hasLeft);
        return line == scores.end() ? std::vector<int>() : std::vector{line->entrant};
    }
    const auto game =
        std::ranges::find(pairings.begin() + next + 1, pairings.end(), nobody, &Pairing::winner);
    std::vector<int> sides =
        game == pairings.end() ? std::vector<int>() : std::vector{game->home, game->away};
    std::erase(sides, nobody);
    return sides;
}

bool State::isValid() const
{
    if (current >= std::ssize(stages) || std::ssize(entrants) > maxEntrants)
        return false;
    for (int index = 0; const Entrant &entrant : entrants) {
        if (entrant.people.empty() != (entrant.kind == Kind::Computer) ||
            (entrant.kind == Kind::Team && index >= maxTeams))
            return false;
        ++index;
    }
    for (int index = 0; const Stage &each : stages) {
        std::set<int> seen;
        for (const StageScore &line : each.scores) {
            if (line.entrant >= std::ssize(entrants) || !seen.insert(line.entrant).second)
                return false;
        }
        const bool hasEnded = index < current || (index == current && phase != Phase::Playing);
        if (each.scores.empty() != (index > current) || each.isOver() != hasEnded || !hasValidPairings(each))
            return false;
        ++index;
    }
    return phase == Phase::Playing ? hasSomeoneUp(*this) : phase == Phase::Points || isInLastStage();
}

} // namespace parlour::tournament
