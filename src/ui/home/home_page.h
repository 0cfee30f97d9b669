#pragma once

#include "rules/game.h"
#include "ui/kit/page.h"

namespace parlour {

class HomePage : public Page {
public:
    explicit HomePage(const Context & /*context*/, QWidget *parent = nullptr) : Page(parent) {}
};

} // namespace parlour
