#pragma once

#include "kit/paragraph.h"

namespace parlour {

/// A Paragraph in the muted colour.
class Caption : public Paragraph {
public:
    explicit Caption(QWidget *parent = nullptr);
};

} // namespace parlour
