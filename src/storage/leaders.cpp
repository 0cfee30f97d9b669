#include "storage/leaders.h"

#include "rules/ranker.h"
#include "storage/player_store.h"

namespace parlour::storage {
namespace {

/// Selects the score, rounds, strongest opponent, wins and losses, best first.
std::string sourceOf(Ranking ranking)
{
    const auto query = [](const std::string &figures, const std::string &table, const std::string &where,
                          const std::string &order) {
        return "SELECT p.id, p.name, " + figures + " FROM " + table +
               " CROSS JOIN players p ON p.id = player_id WHERE " + where + " ORDER BY " + order +
               ", p.search_key, p.name_key LIMIT ?";
    };
    switch (ranking) {
    case Ranking::Fishing: return query("score, 0, 0, 0, 0", "fishers", "score > 0", "score DESC");
    case Ranking::Trips:
        return query("best_trip, 0, 0, 0, 0", "fishers", "best_trip IS NOT NULL", "best_trip DESC");
    case Ranking::Studio:
    case Ranking::Daredevil:
        return query("best_half_score / 2.0, best_rounds, 0, 0, 0", "studio_totals",
                     ranking == Ranking::Studio ? "mode = 0" : "mode = 1", "best_half_score DESC");
    case Ranking::Nim: break;
    }
    return query("0, 0, strongest, wins, losses", "nim_totals", "wins + losses > 0",
                 "strongest DESC, wins DESC, losses");
}

} // namespace

std::vector<Leader> leaders(Transaction &tx, Ranking ranking, int count)
{
    std::vector<Leader> top;
    Ranker<std::tuple<double, nim::Opponent, qint64, qint64>> ranker;
    for (Rows rows = tx.select(sourceOf(ranking), count); rows.next();) {
        Leader leader{playerAt(rows, 0),
                      0,
                      rows.figure(2).value_or(0),
                      rows.count(3),
                      rows.choice(4, nim::Opponent::Classic),
                      rows.count(5),
                      rows.count(6)};
        leader.rank = ranker.next({leader.score, leader.strongestBeaten, leader.wins, leader.losses});
        top.push_back(std::move(leader));
    }
    return top;
}

} // namespace parlour::storage
