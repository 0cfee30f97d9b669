#pragma once

#include "kit/elided_label.h"

namespace parlour {

/// Says where things stand, in whatever room the header has left.
class PageCaption : public ElidedLabel {
public:
    explicit PageCaption(QWidget *parent = nullptr);
};

} // namespace parlour
