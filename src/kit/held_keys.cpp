#include "kit/held_keys.h"

#include "kit/digit_keys.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QKeyEvent>
#include <QPointer>
#include <QWidget>

namespace parlour {
namespace {

bool actsOnce(const QKeyEvent &event, const QWidget &receiver)
{
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || event.key() == Qt::Key_Escape)
        return true;
    return !receiver.testAttribute(Qt::WA_InputMethodEnabled) &&
           (event.key() == Qt::Key_Space || digitOf(event));
}

/// X11 sends a repeat as a release and a press of the same millisecond, and Qt's flag for it errs both ways:
/// it misses repeats on a busy computer, and is set on a tool's quick presses. So this goes by the times.
class HeldKeys : public QObject {
public:
    using QObject::QObject;

    void protect(QWidget &result)
    {
        m_result = &result;
        m_protection.setRemainingTime(900);
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const QEvent::Type type = event->type();
        if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
            return false;
        const auto &key = *static_cast<QKeyEvent *>(event);
        const bool repeats = note(key);
        if (type == QEvent::ShortcutOverride) {
            if (key.key() != Qt::Key_Space) // The player has moved on.
                m_result.clear();
            if (repeats)
                event->accept();
            return repeats;
        }
        auto *receiver = qobject_cast<QWidget *>(watched);
        return receiver && ((actsOnce(key, *receiver) && holdBack(key, repeats, *receiver)) ||
                            (type == QEvent::KeyPress && pressAsDigit(key, *receiver)));
    }

private:
    static constexpr quint64 shortestRepeatDelay = 100;

    /// Whether the event is to go no further. One that is wrongly flagged as a repeat is sent anew.
    bool holdBack(const QKeyEvent &key, bool repeats, QWidget &receiver) const
    {
        if (key.key() == Qt::Key_Space && m_result && m_result->isVisible() && !m_protection.hasExpired() &&
            m_result->window() == receiver.window())
            return key.type() == QEvent::KeyPress;
        if (!repeats && key.isAutoRepeat()) {
            QKeyEvent single(key.type(), key.key(), key.modifiers(), key.nativeScanCode(),
                             key.nativeVirtualKey(), key.nativeModifiers(), key.text());
            single.setTimestamp(key.timestamp());
            QCoreApplication::sendEvent(&receiver, &single);
        }
        return repeats || key.isAutoRepeat();
    }

    /// Whether the event is an auto-repeat. An event passes here several times, and gets the same answer.
    bool note(const QKeyEvent &event)
    {
        if (event.nativeScanCode() == 0)
            return event.isAutoRepeat();
        const bool isSameKey = event.nativeScanCode() == m_key;
        const bool mayRepeat = !isSameKey || event.timestamp() - m_pressedAt >= shortestRepeatDelay;
        if (event.type() == QEvent::KeyRelease) {
            if (isSameKey)
                m_releasedAt = event.timestamp();
            return mayRepeat && event.isAutoRepeat();
        }
        if (mayRepeat && (event.isAutoRepeat() || (isSameKey && event.timestamp() == m_releasedAt)))
            return true;
        m_key = event.nativeScanCode();
        m_pressedAt = event.timestamp();
        return false;
    }

    quint32 m_key = 0;
    quint64 m_pressedAt = 0;
    quint64 m_releasedAt = 0;
    QPointer<QWidget> m_result;
    QDeadlineTimer m_protection;
};

HeldKeys &filter()
{
    static QPointer<HeldKeys> installed;
    if (!installed)
        qApp->installEventFilter(installed = new HeldKeys(qApp));
    return *installed;
}

} // namespace

void ignoreHeldKeys()
{
    filter();
}

void ignoreStraySpace(QWidget &result)
{
    filter().protect(result);
}

} // namespace parlour
