#include "kit/labels.h"

#include "kit/painting.h"
#include "kit/plain_text.h"
#include "kit/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace parlour {

Paragraph::Paragraph(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    // From right to left, Qt lets a full line reach past its edge by the space at which it was broken.
    if (isRightToLeft())
        setContentsMargins(zoomed(5), 0, 0, 0);
}

bool Paragraph::breaksWords(int width) const
{
    return wordWrap() && fontMetrics().boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text()).width() >
                             width + fontMetrics().averageCharWidth();
}

int Paragraph::heightForWidth(int width) const
{
    return breaksWords(width)
               ? fontMetrics().boundingRect({0, 0, width, 0}, Qt::TextWrapAnywhere, text()).height()
               : QLabel::heightForWidth(width);
}

void Paragraph::paintEvent(QPaintEvent *event)
{
    if (breaksWords(width()))
        QPainter(this).drawText(rect(), Qt::TextWrapAnywhere, text());
    else
        QLabel::paintEvent(event);
}

Caption::Caption(QWidget *parent) : Paragraph(parent)
{
    setForegroundRole(QPalette::PlaceholderText);
}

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

Heading::Heading(QWidget *parent) : ElidedLabel(parent)
{
    setFont(scaledFont(1.7, QFont::Bold));
}

Subheading::Subheading(QWidget *parent) : ElidedLabel(parent)
{
    setFont(scaledFont(1.1, QFont::Bold));
}

QSize PageTitle::sizeHint() const
{
    return Heading::sizeHint() + QSize(4, 8);
}

PageCaption::PageCaption(QWidget *parent) : ElidedLabel(parent)
{
    setForegroundRole(QPalette::PlaceholderText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

} // namespace parlour
