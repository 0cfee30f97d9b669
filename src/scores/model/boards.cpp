#include "scores/model/boards.h"

#include "play/store/standings.h"
#include "scores/store/board_order.h"

namespace parlour {
namespace {

using Role = BoardColumn::Role;

class Boards {
    Q_DECLARE_TR_FUNCTIONS(Boards)

public:
    /// A column of ranks, where 0 is none.
    static BoardColumn ranks(const QString &title, BoardColumn::Role role,
                             const std::function<int(const Standing &)> &rankOf, const QString &note = {})
    {
        const auto value = [rankOf](const Standing &s) {
            return rankOf(s) > 0 ? quotient(rankOf(s)) : std::nullopt;
        };
        return {.title = title, .value = value, .role = role, .note = note, .isLowestBest = true};
    }

    static Board overall(const std::vector<Board> &boards)
    {
        Board overall{
            .ranking = {.ranksEveryone = true},
            .name = tr("Overall"),
            .heading = tr("Overall standings"),
            .rule = tr("Ranked by the lowest sum of the ranks; a missing rank counts as last."),
            .icon = "scores",
            .emblem = "trophy",
            .invitation = tr("Nobody has a result yet. Any game counts."),
            .callToPlay = tr("Choose a game"),
            .feat =
                [](const Standing &s) { return Board::Feat{formatNumber(s.rankSum), tr("sum of ranks")}; },
            .page = homePage,
            .tab = tr("Overall")};
        for (const Board &board : boards) {
            if (board.overallTitle.isEmpty())
                continue;
            overall.columns.push_back(ranks(board.overallTitle, Role::Figure,
                                            [part = std::ssize(overall.parts)](const Standing &standing) {
                                                return part < standing.partRanks.size()
                                                           ? standing.partRanks[part]
                                                           : 0;
                                            }));
            overall.parts.push_back(board.ranking);
        }
        overall.columns.push_back(
            ranks(tr("Sum of ranks"), Role::Decisive, &Standing::rankSum,
                  tr("No rank in a game counts as one past the number of players ranked in it.")));
        return overall;
    }

    static std::vector<BoardColumn> rankAndPlayer()
    {
        BoardColumn rank = ranks(tr("Rank"), Role::Rank, &Standing::rank, tr("Equals share a rank."));
        rank.exportName = "rank";
        return {rank,
                {.title = tr("Player"),
                 .value = [](const Standing &) { return std::nullopt; },
                 .role = BoardColumn::Role::Player,
                 .exportName = "player",
                 .isLowestBest = true}};
    }
};

} // namespace

std::vector<Board> allBoards(const GameList &games)
{
    std::vector<Board> boards;
    for (const Game &game : games.all()) {
        for (const Board &board : game.boards()) {
            boards.emplace_back(board).page = game.id;
            boards.back().tab = game.title;
        }
    }
    boards.push_back(Boards::overall(boards));
    for (const Feature &feature : games.features()) {
        Board &board = boards.emplace_back(feature.board());
        board.page = feature.id;
        board.tab = board.name;
    }
    for (const std::vector<BoardColumn> front = Boards::rankAndPlayer(); Board & board : boards)
        board.columns.insert(board.columns.begin(), front.begin(), front.end());
    return boards;
}

void readBoard(PlayerSession &session, Job &job, const Board &board, const BoardQuery &query,
               const BoardUse &use, const std::function<void(Result<BoardTable>)> &done)
{
    const auto work = [board, query, use](storage::Database &database,
                                          const Progress &progress) -> Result<BoardTable> {
        auto table = database.read([&](storage::Transaction &tx) {
            return storage::wholeBoard(tx, board, query, partOf(progress, 0, 25));
        });
        if (const Result<> used = table && use ? use(*table, partOf(progress, 25, 100)) : Result<>(); !used)
            return used.error();
        return table;
    };
    session.readInBackground(job, work, done);
}

PlayerRecord playerRecord(PlayerSession &session, const Board &board, PlayerId player)
{
    constexpr int resultsListed = 100;
    return session.readOrReport([&](storage::Transaction &tx) {
        return PlayerRecord{storage::standingOf(tx, board.ranking, player),
                            storage::latestResults(tx, board.ranking, player, resultsListed),
                            storage::progressOf(tx, board, player)};
    });
}

} // namespace parlour
