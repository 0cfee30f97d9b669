#pragma once

#include "play/model/room.h"
#include "tournament/model/tables.h"

namespace parlour {

/// The host of the desks is one too.
EntrantViewModel entrantOf(const Tournament &held, int entrant);
/// The current stage, which is played together.
Room roomOf(const Tournament &held, const StageGame &game, bool isGentle);

/// A ranked list, ready for the screen or for paper. All of it is plain text.
struct RankingViewModel {
    Q_DECLARE_TR_FUNCTIONS(RankingViewModel)

public:
    enum class Mark { None, Up, Next, Away };

    struct Row {
        int rank = 0; ///< 0 while all are level, and where it is not to be shown.
        EntrantViewModel entrant;
        QStringList cells; ///< The last decides the rank.
        Mark mark = Mark::None;
        bool hasScored = true; ///< Nobody gets a medal without a point or a win.
    };

    QStringList titles; ///< Of the cells.
    std::vector<Row> rows;

    /// The current stage, best first. Once it has ended, with the points that it gave.
    static RankingViewModel ofStage(const Tournament &held);
    /// The points of the stages that have ended.
    static RankingViewModel ofPoints(const Tournament &held, const StageGames &games);

    /// The first three ranks, and then everyone else by name, with no rank or figure.
    RankingViewModel gentle() const;
    /// A line for each row, for screen readers.
    QString text() const;
};

/// The `tournament` table of `--export`. Without a tournament it has only its header.
QByteArray tournamentCsv(const std::optional<Tournament> &held, const StageGames &games);

} // namespace parlour
