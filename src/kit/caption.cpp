#include "kit/caption.h"

namespace parlour {

Caption::Caption(QWidget *parent) : Paragraph(parent)
{
    setForegroundRole(QPalette::PlaceholderText);
}

} // namespace parlour
