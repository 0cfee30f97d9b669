#include "kit/paragraph.h"

namespace parlour {

Paragraph::Paragraph(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

} // namespace parlour
