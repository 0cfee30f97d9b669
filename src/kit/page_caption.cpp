#include "kit/page_caption.h"

namespace parlour {

PageCaption::PageCaption(QWidget *parent) : ElidedLabel(parent)
{
    setForegroundRole(QPalette::PlaceholderText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

} // namespace parlour
