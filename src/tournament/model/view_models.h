#pragma once

#include "tournament/model/tables.h"

namespace parlour {

/// An entrant, as it is shown.
struct EntrantViewModel {
    QString name;
    std::vector<Player> players; ///< One, unless it is a team or its player has been deleted.
    int team = tournament::nobody;

    static EntrantViewModel of(const Tournament &held, int entrant);
};

/// A ranked list, ready for the screen or for paper. All of it is plain text.
struct RankingViewModel {
    Q_DECLARE_TR_FUNCTIONS(RankingViewModel)

public:
    enum class Mark { None, Up, Next, Gone };

    struct Row {
        int rank = 0; ///< 0 while all are level.
        EntrantViewModel entrant;
        QStringList cells; ///< The last decides the rank.
        Mark mark = Mark::None;
        bool hasScored = true; ///< Nobody gets a medal without a point or a win.
    };

    QStringList titles; ///< Of the cells.
    std::vector<Row> rows;

    /// The stage under way, best first.
    static RankingViewModel ofStage(const Tournament &held);
    /// The points of the stages that have ended. It can begin with what the current one was ranked by.
    enum class Detail { PointsOnly, WithScore };
    static RankingViewModel ofPoints(const Tournament &held, const StageGames &games, Detail detail);

    /// A line for each row, for screen readers.
    QString text() const;
};

/// The `tournament` table of `--export`. Without a tournament it has only its header.
QByteArray tournamentCsv(const std::optional<Tournament> &held, const StageGames &games);

} // namespace parlour
