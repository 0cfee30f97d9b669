#include "ui/kit/event_log.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTextBlock>

namespace parlour {
namespace {

constexpr int eventsKept = 100;

} // namespace

EventLog::EventLog(QWidget *parent) : QTextEdit(parent)
{
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    document()->setMaximumBlockCount(eventsKept);
    document()->setDocumentMargin(0);
    // Layout is lazy, so the end is known only once the range has grown.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &EventLog::showNewest);
}

void EventLog::add(const QString &headline, const QString &detail)
{
    QTextBlockFormat spaced;
    spaced.setBottomMargin(7);
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);

    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.movePosition(QTextCursor::End);
    if (!document()->isEmpty())
        cursor.insertBlock();
    cursor.setBlockFormat(spaced);
    cursor.insertText(headline, bold);
    if (!detail.isEmpty())
        cursor.insertText(
            QString('\n' + detail).replace('\n', QChar::LineSeparator).mid(headline.isEmpty() ? 1 : 0), {});
    cursor.endEditBlock();
    showNewest();
}

void EventLog::showNewest()
{
    // The bar stops at the end, so only an event taller than the view comes to rest at the top.
    const QRectF newest = document()->documentLayout()->blockBoundingRect(document()->lastBlock());
    verticalScrollBar()->setValue(qRound(newest.top()));
}

void EventLog::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space)
        event->ignore(); // It belongs to the page's primary button.
    else
        QTextEdit::keyPressEvent(event);
}

void EventLog::resizeEvent(QResizeEvent *event)
{
    QTextEdit::resizeEvent(event);
    showNewest();
}

} // namespace parlour
