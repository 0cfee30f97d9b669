#include "kit/event_log.h"

#include "kit/art.h"
#include "kit/painting.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyle>
#include <QTextBlock>

namespace parlour {
namespace {

constexpr int eventsKept = 100;
constexpr int pictureProperty = QTextFormat::UserProperty;

} // namespace

EventLog::EventLog(QWidget *parent) : QPlainTextEdit(parent)
{
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    document()->setMaximumBlockCount(eventsKept);
    document()->setDocumentMargin(0);
    QTextOption option = document()->defaultTextOption();
    option.setAlignment(QStyle::visualAlignment(layoutDirection(), Qt::AlignLeft));
    document()->setDefaultTextOption(option);
    // Layout is lazy, so the end is known only once the range has grown.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &EventLog::showNewest);
    connect(this, &QPlainTextEdit::updateRequest, this,
            [this] { update(QRegion(rect()) - viewport()->geometry()); });
}

void EventLog::add(const QString &headline, const QString &detail, const QString &picture)
{
    if (!picture.isEmpty())
        makeRoomForPictures();
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);

    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.movePosition(QTextCursor::End);
    if (!document()->isEmpty())
        cursor.insertBlock();
    QTextBlockFormat format;
    format.setProperty(pictureProperty, picture);
    cursor.setBlockFormat(format);
    cursor.insertText(headline, bold);
    if (!detail.isEmpty())
        cursor.insertText(
            QString('\n' + detail).replace('\n', QChar::LineSeparator).mid(headline.isEmpty() ? 1 : 0), {});
    // A plain text view lays out only what is in view, but knows no margins: a low line is the gap.
    QTextCharFormat low;
    low.setProperty(QTextFormat::FontPixelSize, 8);
    cursor.insertText(QStringLiteral("\u2028 "), low);
    cursor.endEditBlock();
    showNewest();
}

void EventLog::makeRoomForPictures()
{
    const int margin = pictureSize() + 8;
    setViewportMargins(isRightToLeft() ? 0 : margin, 0, isRightToLeft() ? margin : 0, 0);
}

void EventLog::showNewest()
{
    // The bar stops at the end, so only an event taller than the view comes to rest at the top.
    verticalScrollBar()->setValue(document()->lastBlock().firstLineNumber());
}

void EventLog::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space)
        event->ignore(); // It belongs to the page's primary button.
    else
        QPlainTextEdit::keyPressEvent(event);
}

bool EventLog::event(QEvent *event)
{
    if (event->type() == QEvent::FontChange && !viewportMargins().isNull())
        makeRoomForPictures();
    // Not paintEvent(), which is the viewport's.
    if (event->type() != QEvent::Paint)
        return QPlainTextEdit::event(event);
    QPainter painter(this);
    mirrorWithLanguage(painter, rect());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > height())
            break;
        if (const QString picture = block.blockFormat().stringProperty(pictureProperty); !picture.isEmpty())
            art::paint(painter, picture, QRect(0, top, pictureSize(), pictureSize()));
    }
    return true;
}

void EventLog::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    showNewest();
}

} // namespace parlour
