#pragma once

#include "rules/game.h"
#include "ui/kit/page.h"

namespace parlour {

class StudioPage : public Page {
public:
    explicit StudioPage(const Context & /*context*/, QWidget *parent = nullptr) : Page(parent) {}
};

} // namespace parlour
