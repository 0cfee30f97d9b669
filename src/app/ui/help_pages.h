#pragma once

#include "play/ui/context.h"

namespace parlour {

/// The manual inside the app: a topic for each game, one on tournaments, one on players and scores, and the
/// shortcuts.
class HelpPages {
    Q_DECLARE_TR_FUNCTIONS(HelpPages)

public:
    /// Opens on the topic that goes with the page or, without one, on the shortcuts.
    static void open(const Context &context, const std::optional<PageId> &page, QWidget *parent);

private:
    // Rich text.
    static QString players();
    static QString shortcuts(const std::vector<Game> &games, bool isGentle);
};

} // namespace parlour
