#include "kit/finger_scrolling.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QScroller>

namespace parlour {

namespace {

/// QScroller's own gesture takes a bar's values for pixels, where they may be rows or lines, and lets the
/// end of a drag click what is under the finger. So this feeds it the mouse events that Qt makes of touches.
class FingerScrolling : public QObject {
public:
    FingerScrolling(QWidget &surface, QScrollBar &bar) : QObject(&surface), m_surface(surface), m_bar(bar)
    {
        surface.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        switch (event->type()) {
        case QEvent::MouseButtonDblClick:
        case QEvent::MouseButtonPress: return follow(*event, QScroller::InputPress);
        case QEvent::MouseMove: return follow(*event, QScroller::InputMove);
        case QEvent::MouseButtonRelease: return follow(*event, QScroller::InputRelease);
        case QEvent::ScrollPrepare: {
            auto &start = static_cast<QScrollPrepareEvent &>(*event);
            start.setViewportSize(m_surface.size());
            start.setContentPosRange({0, 0, 0, m_bar.maximum() * pixelsPerStep()});
            start.setContentPos({0, m_bar.value() * pixelsPerStep()});
            start.accept();
            return true;
        }
        case QEvent::Scroll:
            m_bar.setValue(qRound(static_cast<QScrollEvent &>(*event).contentPos().y() / pixelsPerStep()));
            return true;
        default: return false;
        }
    }

private:
    qreal pixelsPerStep() const { return m_surface.height() / std::max<qreal>(1, m_bar.pageStep()); }

    /// Returns whether the event belongs to a drag.
    bool follow(QEvent &event, QScroller::Input input)
    {
        const auto &touch = static_cast<QMouseEvent &>(event);
        if (touch.deviceType() != QInputDevice::DeviceType::TouchScreen || m_bar.maximum() == 0)
            return false;
        QScroller &scroller = *QScroller::scroller(&m_surface);
        const bool wasMoving = scroller.state() > QScroller::Pressed;
        scroller.handleInput(input, touch.position(), static_cast<qint64>(touch.timestamp()));
        return wasMoving || scroller.state() > QScroller::Pressed;
    }

    QWidget &m_surface;
    QScrollBar &m_bar;
};

} // namespace

void scrollByFinger(QWidget &surface, QScrollBar &bar)
{
    new FingerScrolling(surface, bar);
}

} // namespace parlour
