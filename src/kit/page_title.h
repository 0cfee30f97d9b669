#pragma once

#include "kit/heading.h"

namespace parlour {

/// Opens each page's header: one row, of this, a PageCaption, the page's tools, and last its modes.
class PageTitle : public Heading {
public:
    using Heading::Heading;
    /// Taller than any control, so that every header is as high.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }
};

} // namespace parlour
