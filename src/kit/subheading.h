#pragma once

#include "kit/elided_label.h"

namespace parlour {

/// The title of a card.
class Subheading : public ElidedLabel {
public:
    explicit Subheading(QWidget *parent = nullptr);
};

} // namespace parlour
