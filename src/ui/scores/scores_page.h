#pragma once

#include "rules/game.h"
#include "ui/kit/page.h"

namespace parlour {

class ScoresPage : public Page {
public:
    explicit ScoresPage(const Context & /*context*/, QWidget *parent = nullptr) : Page(parent) {}
    void showGame(Game /*game*/) {}
};

} // namespace parlour
