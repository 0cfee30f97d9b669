#include "kit/elided_label.h"

#include "kit/painting.h"
#include "kit/plain_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace parlour {

ElidedLabel::ElidedLabel(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || fontMetrics().horizontalAdvance(text()) <= contentsRect().width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void ElidedLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    mirrorWithLanguage(painter, rect());
    paintText(painter, contentsRect(), text(), font(), palette().color(foregroundRole()),
              alignment() & Qt::AlignHorizontal_Mask);
}

} // namespace parlour
