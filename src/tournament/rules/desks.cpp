#include "tournament/rules/desks.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <unordered_map>

namespace parlour::tournament {
namespace {

/// Finds the cheapest way to pair a line of entrants that is sorted by wins. A set of them is a bit each.
class Matching {
public:
    Matching(const Stage &stage, const Seats &line) : m_stage(stage), m_line(line)
    {
        for (const int entrant : line)
            m_wins.push_back(entrant == host ? m_wins.back() : stage.find(entrant)->score);
    }

    std::vector<Seats> pairs()
    {
        std::vector<Seats> found;
        for (std::uint64_t left = ~std::uint64_t{0} >> (64 - m_line.size()); left != 0;) {
            const int first = std::countr_zero(left);
            const int partner = cheapest(left).partner;
            found.push_back({m_line[first], m_line[partner]});
            left = without(left, first, partner);
        }
        return found;
    }

private:
    /// How far down the line a partner is looked for: more than twice as many as anyone has met.
    static constexpr int reach = 12;

    struct Choice {
        std::int64_t cost = std::numeric_limits<std::int64_t>::max(); ///< Of pairing all who are left.
        int partner = 0;                                              ///< Of the first of them.
    };

    static std::uint64_t without(std::uint64_t set, int one, int other)
    {
        return set & ~(std::uint64_t{1} << one | std::uint64_t{1} << other);
    }

    std::int64_t gapCost(int one, int other) const
    {
        return (m_wins[one] - m_wins[other]) * (m_wins[one] - m_wins[other]);
    }

    std::int64_t repeatCost(int one, int other) const
    {
        const auto met = std::ranges::count_if(m_stage.pairings, [&](const Pairing &game) {
            return std::minmax(game.home, game.away) == std::minmax(m_line[one], m_line[other]);
        });
        return met * (m_line[other] == host ? 1'000'000 : 10'000);
    }

    /// What neighbours would cost if nobody had met. No pairing is cheaper, so the search can stop there.
    std::int64_t leastCost(std::uint64_t left) const
    {
        std::int64_t cost = 0;
        while (left != 0) {
            const int one = std::countr_zero(left);
            const int other = std::countr_zero(left & (left - 1));
            cost += gapCost(one, other);
            left = without(left, one, other);
        }
        return cost;
    }

    Choice cheapest(std::uint64_t left)
    {
        if (const auto known = m_known.find(left); known != m_known.end())
            return known->second;
        const int first = std::countr_zero(left);
        const int last = std::min(first + reach, static_cast<int>(m_line.size()) - 1);
        const std::int64_t least = leastCost(left);
        Choice best;
        for (int partner = first + 1; partner <= last && best.cost > least; ++partner) {
            if ((left >> partner & 1) == 0)
                continue;
            const std::uint64_t rest = without(left, first, partner);
            const std::int64_t own = gapCost(first, partner) + repeatCost(first, partner);
            if (own + leastCost(rest) >= best.cost)
                continue;
            if (const std::int64_t cost = own + cheapest(rest).cost; cost < best.cost)
                best = {cost, partner};
        }
        return m_known[left] = best;
    }

    const Stage &m_stage;
    const Seats &m_line;
    std::vector<std::int64_t> m_wins;
    std::unordered_map<std::uint64_t, Choice> m_known{{0, {0, 0}}};
};

} // namespace

void pairDesks(Stage &stage)
{
    std::erase_if(stage.pairings, [&](const Pairing &game) {
        return game.winner == nobody &&
               (game.away == host || stage.find(game.home)->isAway || stage.find(game.away)->isAway);
    });
    Seats line;
    for (const StageScore &score : stage.scores) {
        const auto seats = [&](const Pairing &game) {
            return game.round == stage.round && (game.home == score.entrant || game.away == score.entrant);
        };
        if (!score.isAway && std::ranges::none_of(stage.pairings, seats))
            line.push_back(score.entrant);
    }
    if (line.empty())
        return;
    std::ranges::stable_sort(line, std::greater(), [&](int entrant) { return stage.find(entrant)->score; });
    if (line.size() % 2 == 1)
        line.push_back(host);
    const auto timesChosen = [&](int entrant) {
        return std::ranges::count(stage.pairings, entrant, &Pairing::home);
    };
    for (Seats &pair : Matching(stage, line).pairs()) {
        if (pair[1] != host && timesChosen(pair[1]) <= timesChosen(pair[0]))
            std::swap(pair[0], pair[1]);
        stage.pairings.push_back({stage.round, pair[0], pair[1]});
    }
}

} // namespace parlour::tournament
