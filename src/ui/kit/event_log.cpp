#include "ui/kit/event_log.h"

#include <QKeyEvent>
#include <QScrollBar>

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
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int end) { verticalScrollBar()->setValue(end); });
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
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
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
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace parlour
