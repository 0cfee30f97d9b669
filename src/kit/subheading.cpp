#include "kit/subheading.h"

#include "kit/theme.h"

namespace parlour {

Subheading::Subheading(QWidget *parent) : ElidedLabel(parent)
{
    setFont(scaledFont(1.1, QFont::Bold));
}

} // namespace parlour
