#include "games/studio/rules/banking.h"

#include <map>

namespace parlour::studio {
namespace {

/// Tries each face and treasure through the game's own rules. What is known goes by the size and worth of the
/// haul.
Expectation expectationFrom(const Table &table, BankingRule rule,
                            std::map<std::pair<std::size_t, int>, Expectation> &known)
{
    if (rule.banks(table))
        return {static_cast<double>(table.haulPoints()), 1};
    const std::pair key(rule.counts == BankingRule::Counts::Points ? 0 : table.haul.size(),
                        table.haulPoints());
    if (const auto found = known.find(key); found != known.end())
        return found->second;
    Expectation sum;
    for (int face = 1; face <= 6; ++face) {
        for (const Treasure treasure : allTreasures) {
            Table after = table;
            Seat seat;
            const bool busts = wouldBust(table, face);
            applyRoll(after, seat, face, busts ? std::nullopt : std::optional(treasure));
            const Expectation rest = busts ? Expectation() : expectationFrom(after, rule, known);
            sum = {sum.gain + (seat.score().value() + rest.gain) / 36, sum.banks + rest.banks / 36};
        }
    }
    return known[key] = sum;
}

Table openedWith(Treasure treasure)
{
    return {.mode = Mode::Daredevil, .seatCount = 1, .haul = {treasure}};
}

} // namespace

Expectation expectationOf(BankingRule rule)
{
    std::map<std::pair<std::size_t, int>, Expectation> known;
    Expectation sum;
    for (const Treasure first : allTreasures) {
        const Expectation rest = expectationFrom(openedWith(first), rule, known);
        sum = {sum.gain + rest.gain / 6, sum.banks + rest.banks / 6};
    }
    return sum;
}

int playRound(BankingRule rule, Random random)
{
    Table table = openedWith(allTreasures.at(random.below(allTreasures.size())));
    Seat seat;
    while (!table.haul.empty()) {
        if (rule.banks(table))
            bank(table, seat);
        else
            roll(table, seat, random);
    }
    return static_cast<int>(seat.score().halves / 2);
}

} // namespace parlour::studio
