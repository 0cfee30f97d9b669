#pragma once

#include "play/model/session.h"
#include "scores/board_query.h"

#include <QPointF>

namespace parlour {

/// Every game's boards, each with the columns of rank and player in front, then Overall, and then the
/// features'.
std::vector<Board> allBoards(const GameList &games);

/// Long work on a board's rows. It runs on another thread, and must own its inputs.
using BoardUse = std::function<Result<>(const BoardTable &, const Progress &)>;

/// Has the job read the rows of a query, and pass them to `use` if there is one.
void readBoard(PlayerSession &session, Job &job, const Board &board, const BoardQuery &query,
               const BoardUse &use, const std::function<void(Result<BoardTable>)> &done);

/// What one player has done on one board.
struct PlayerRecord {
    Standing standing;
    std::vector<PastResult> recent; ///< The latest first.
    QList<QPointF> progress;
};

PlayerRecord playerRecord(PlayerSession &session, const Board &board, PlayerId player);

} // namespace parlour
