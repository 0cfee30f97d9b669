#pragma once

#include "tournament/model/tables.h"

namespace parlour {

/// The choices that a tournament starts from.
struct TournamentPlan {
    Q_DECLARE_TR_FUNCTIONS(TournamentPlan)

public:
    std::vector<Attendee> attendees;
    int teams = 0;
    int computers = 0;
    std::vector<tournament::Stage> stages; ///< Each with its key, format, rounds and level.

    /// The stage as its game offers it at first.
    static tournament::Stage usual(const StageGame &game);

    int entrantCount() const;
    /// The likely length.
    int minutes(const StageGames &games) const;
    /// Before the first stage opens; or why it cannot start.
    Result<tournament::State> state() const;
};

} // namespace parlour
