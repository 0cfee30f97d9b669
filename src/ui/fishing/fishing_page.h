#pragma once

#include "rules/game.h"
#include "ui/kit/page.h"

namespace parlour {

class FishingPage : public Page {
public:
    explicit FishingPage(const Context & /*context*/, QWidget *parent = nullptr) : Page(parent) {}
};

} // namespace parlour
