#pragma once

#include "play/board.h"
#include "players/model/player_tasks.h"

namespace parlour {

/// The steps that put the boards right. PlayerTasks carries them out, and each can be undone.
class Corrections {
    Q_DECLARE_TR_FUNCTIONS(Corrections)

public:
    static PlayerTasks::Proposal strikeOut(const Board &board, const PastResult &result);
    static PlayerTasks::Proposal removeSeason(const Season &season);
};

} // namespace parlour
