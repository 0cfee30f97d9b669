#include "kit/heading.h"

#include "kit/theme.h"

namespace parlour {

Heading::Heading(QWidget *parent) : ElidedLabel(parent)
{
    setFont(scaledFont(1.7, QFont::Bold));
}

} // namespace parlour
