#pragma once

#include <QString>

namespace parlour {

class Session;

/// The results so far of the unfinished studio game, or else of the last finished one, as rich text with
/// every name escaped: strong and wimpy players, ranking and treasure totals. Empty if there is no game.
QString studioSummary(Session &session);

} // namespace parlour
