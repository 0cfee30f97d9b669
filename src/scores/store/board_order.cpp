#include "scores/store/board_order.h"

#include "base/player_name.h"
#include "base/rules/ranker.h"
#include "play/store/standings.h"
#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

/// Ranks by the lowest sum of the ranks on other boards. No rank counts as one past the number ranked.
void rankByParts(Transaction &tx, const Board &board, std::optional<RosterId> roster,
                 std::vector<Standing> &rows, const Progress &progress)
{
    for (Ranking part : board.parts) {
        stopIfCancelled(progress, 0, 1);
        part.period = board.ranking.period;
        // The special players are on no such board, and yet take ranks on its parts.
        std::vector<Standing> there = rows;
        for (const PlayerId special : specialPlayers) {
            if (!roster && !part.ranksEveryone)
                there.push_back({{special}});
        }
        rankBy(there, part, totalsByPlayer(tx, part));
        const auto ranked = std::ssize(there) - std::ranges::count(there, 0, &Standing::rank);
        for (std::size_t index = 0; Standing & row : rows) {
            const Standing &standing = there[index++];
            row.partRanks.push_back(standing.rank);
            row.rankSum += standing.rank > 0 ? standing.rank : static_cast<int>(ranked) + 1;
            row.hasScored |= standing.hasScored;
        }
    }
    for (std::size_t index = 0;
         const int rank : ranksOf(rows, [](const Standing &row) { return -row.rankSum; }))
        rows[index++].rank = rank;
}

/// After the ranked come those who are only in the game in progress. All others are dropped.
void sortByRank(std::vector<Standing> &rows, const std::vector<LiveSeat> &live)
{
    QHash<PlayerId, int> places;
    for (const LiveSeat &seat : live)
        places.insert(seat.player, static_cast<int>(places.size()));
    for (Standing &row : rows) {
        if (const auto place = places.constFind(row.player.id); place != places.cend())
            row.live = live[*place];
    }
    std::erase_if(rows, [](const Standing &row) { return row.rank == 0 && !row.live; });
    std::ranges::stable_sort(rows, {}, [&](const Standing &row) {
        return std::pair(row.rank == 0, row.rank > 0 ? row.rank : places.value(row.player.id));
    });
}

void keepWanted(Transaction &tx, std::vector<Standing> &rows, const BoardQuery &query)
{
    QSet<PlayerId> found;
    if (!query.search.isEmpty()) {
        for (const PlayerId id : playerIds(tx.select("SELECT id FROM players WHERE instr(search_key, ?)",
                                                     PlayerName::searchKey(query.search))))
            found.insert(id);
    }
    std::erase_if(rows, [&](const Standing &row) {
        return (!query.search.isEmpty() && !found.contains(row.player.id)) ||
               std::ranges::count(query.hidden, row.player.id) > 0 ||
               (query.lastRank && (!row.hasScored || row.rank > query.lastRank));
    });
}

void sortByColumn(std::vector<Standing> &rows, const BoardColumn &column, Qt::SortOrder direction,
                  const QHash<PlayerId, int> &nameOrder)
{
    const double sign = direction == Qt::AscendingOrder ? 1 : -1;
    std::vector<std::pair<double, std::size_t>> order;
    for (const Standing &row : rows) {
        const BoardColumn::Value value =
            column.role == BoardColumn::Role::Player ? nameOrder.value(row.player.id) : column.value(row);
        order.emplace_back(value ? sign * *value : std::numeric_limits<double>::infinity(), order.size());
    }
    std::ranges::sort(order);
    std::vector<Standing> sorted;
    sorted.reserve(rows.size());
    for (const auto &[value, index] : order)
        sorted.push_back(std::move(rows[index]));
    rows = std::move(sorted);
}

std::vector<LiveSeat> liveSeatsOf(Transaction &tx, const Ranking &ranking)
{
    return ranking.liveSeats && ranking.period.isAllTime() ? ranking.liveSeats(tx) : std::vector<LiveSeat>();
}

} // namespace

BoardTable wholeBoard(Transaction &tx, const Board &board, const BoardQuery &query, const Progress &progress)
{
    const Ranking &ranking = board.ranking;
    BoardTable table{board.columns,
                     standingsByName(tx, ranking, query.roster,
                                     query.isForScripts ? NameSorting::ForScripts : NameSorting::ByLanguage)};
    std::vector<Standing> &rows = table.rows;
    stopIfCancelled(progress, 1, 3);
    if (!board.parts.empty())
        rankByParts(tx, board, query.roster, rows, progress);
    const auto companions = totalsByPlayer(tx, {.kind = ranking.companion, .period = ranking.period});
    QHash<PlayerId, int> nameOrder;
    for (Standing &row : rows) {
        row.companion = companions.value(row.player.id);
        nameOrder.insert(row.player.id, static_cast<int>(nameOrder.size()));
    }
    stopIfCancelled(progress, 2, 3);

    const std::vector<LiveSeat> live = liveSeatsOf(tx, ranking);
    sortByRank(rows, live);
    keepWanted(tx, rows, query);
    constexpr std::size_t podiumSteps = 3;
    for (const Standing &row : rows) {
        if (query.search.isEmpty() && row.medal() > 0 && table.podium.size() < podiumSteps)
            table.podium.push_back(row);
    }
    const auto chosen = std::ranges::find(board.columns, query.sortBy, &BoardColumn::title);
    if (const bool isByRank = chosen == board.columns.end();
        !isByRank || query.direction != Qt::AscendingOrder)
        sortByColumn(rows, isByRank ? board.columns.front() : *chosen, query.direction, nameOrder);
    std::erase_if(table.columns, [&](const BoardColumn &column) { return column.isLive && live.empty(); });
    return table;
}

std::vector<BoardColumn> columnsWithValues(Transaction &tx, const Board &board)
{
    std::vector<BoardColumn> columns = board.columns;
    const bool isLive = !liveSeatsOf(tx, board.ranking).empty();
    std::erase_if(columns, [&](const BoardColumn &column) {
        if (column.isLive)
            return !isLive;
        return !column.needs.name.empty() &&
               !hasScoreOf(tx, column.needs, board.ranking.period, column.needsScore);
    });
    return columns;
}

} // namespace parlour::storage
