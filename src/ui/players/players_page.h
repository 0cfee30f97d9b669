#pragma once

#include "rules/game.h"
#include "ui/kit/page.h"

namespace parlour {

class PlayersPage : public Page {
public:
    explicit PlayersPage(const Context & /*context*/, QWidget *parent = nullptr) : Page(parent) {}
};

} // namespace parlour
