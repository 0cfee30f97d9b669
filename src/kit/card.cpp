#include "kit/card.h"

#include "kit/painting.h"
#include "kit/theme.h"

#include <QPainter>

namespace parlour {

void Card::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), radius, theme().card, theme().line);
}

} // namespace parlour
