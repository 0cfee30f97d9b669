#pragma once

#include "kit/elided_label.h"

namespace parlour {

/// The title of a dialog, or of a large part of a page.
class Heading : public ElidedLabel {
public:
    explicit Heading(QWidget *parent = nullptr);
};

} // namespace parlour
