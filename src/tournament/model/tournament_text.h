#pragma once

#include "play/model/game.h"
#include "tournament/tournament.h"

namespace parlour {

/// A tournament in words. All of it is plain text.
class TournamentText {
    Q_DECLARE_TR_FUNCTIONS(TournamentText)

public:
    static QString title() { return tr("Tournament"); }
    static QString team(int number);
    static QString name(const Tournament &held, int entrant);
    /// As a list within a sentence. A long one ends with how many more there are.
    static QString names(const Tournament &held, const std::vector<int> &entrants);

    /// The round under way.
    static QString round(const tournament::Stage &stage);
    /// Who is first in the stage under way. Empty while all are level, and in games of two.
    static QString leader(const Tournament &held);
    static QString next(const Tournament &held);
    /// Who won the game of those two, in the current stage.
    static QString gameWinner(const Tournament &held, const tournament::Seats &entrants);
    /// Who won the current stage, which has ended.
    static QString stageWinner(const Tournament &held, const QString &stageTitle);
    static QString champion(const Tournament &held);

    static GameHelp help();
};

} // namespace parlour
