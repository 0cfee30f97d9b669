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
    std::vector<tournament::Stage> stages; ///< Each with its key, format, rounds, level and pace.

    /// Up to this many entrants play in turn, unless the host says otherwise.
    static constexpr int maxUsuallyInTurn = 8;
    static constexpr int minutesInLesson = 45;

    /// The stage as its game offers it at first. Together, the game must offer that.
    static tournament::Stage usual(const StageGame &game, tournament::Pace pace = tournament::Pace::InTurn);
    /// The numbers of rounds that the host can choose from.
    static std::vector<int> lengths(const StageGame &game, tournament::Pace pace);

    int entrantCount() const;
    /// The likely length.
    int minutes(const StageGames &games) const;
    /// Keeps as many of the stages as fit into that time, one at least, and gives them as many rounds as fit,
    /// up to twice the usual.
    void fit(const StageGames &games, int minutesAtHand);
    /// Before the first stage opens; or why it cannot start.
    Result<tournament::State> state() const;
};

} // namespace parlour
