#pragma once

#include "kit/elided_label.h"

namespace parlour {

/// A page's status line, in the room that its header has left.
class PageCaption : public ElidedLabel {
public:
    explicit PageCaption(QWidget *parent = nullptr);
};

} // namespace parlour
