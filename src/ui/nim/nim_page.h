#pragma once

#include "rules/game.h"
#include "ui/kit/page.h"

namespace parlour {

class NimPage : public Page {
public:
    explicit NimPage(const Context & /*context*/, QWidget *parent = nullptr) : Page(parent) {}
};

} // namespace parlour
