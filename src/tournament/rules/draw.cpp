#include "tournament/rules/draw.h"

#include <algorithm>
#include <bit>

namespace parlour::tournament {

std::vector<int> dealTeams(int people, int teams, Random &random)
{
    std::vector<int> dealt(people);
    for (int index = 0; index < people; ++index)
        dealt[index] = index % teams;
    shuffle(dealt, random);
    return dealt;
}

std::vector<Pairing> knockoutOf(const std::vector<int> &entrants)
{
    const int games = static_cast<int>(std::bit_ceil(entrants.size())) / 2;
    const int byes = 2 * games - static_cast<int>(entrants.size());
    std::vector<Pairing> pairings;
    auto drawn = entrants.begin();
    for (int index = 0; index < games; ++index) {
        const bool isBye = (index + 1) * byes / games > index * byes / games;
        const int home = *drawn++;
        pairings.push_back({0, home, isBye ? nobody : *drawn++});
    }
    for (int round = 1; games >> round > 0; ++round)
        pairings.insert(pairings.end(), games >> round, {round});
    return pairings;
}

std::vector<Pairing> roundRobinOf(std::vector<int> entrants)
{
    if (entrants.size() % 2 == 1)
        entrants.push_back(nobody);
    const int count = static_cast<int>(entrants.size());
    std::vector<Pairing> pairings;
    for (int round = 0; round < count - 1; ++round) {
        for (int index = 0; index < count / 2; ++index) {
            const Pairing game{round, entrants[index], entrants[count - 1 - index]};
            if (game.home != nobody && game.away != nobody)
                pairings.push_back(game);
        }
        std::rotate(entrants.begin() + 1, entrants.end() - 1, entrants.end());
    }
    return pairings;
}

} // namespace parlour::tournament
