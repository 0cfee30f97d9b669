#include "kit/page_title.h"

namespace parlour {

QSize PageTitle::sizeHint() const
{
    return Heading::sizeHint() + QSize(4, 8);
}

} // namespace parlour
