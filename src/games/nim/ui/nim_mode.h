#pragma once

#include "games/nim/model/nim_match_model.h"
#include "kit/card.h"
#include "play/ui/standings_view.h"

namespace parlour {

/// A mode of the NIM page: its card in the side panel, which also leads from one game to the next.
class NimMode : public Card {
public:
    using Card::Card;

    virtual NimMatchModel &model() const = 0;
    /// Updates the card and the table's message, once the table's animation has ended.
    virtual void present() = 0;
    virtual QString caption() const = 0;
    virtual void showLeaders(StandingsView &view, int places) const = 0;
};

} // namespace parlour
