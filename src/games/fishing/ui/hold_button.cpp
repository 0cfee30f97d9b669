#include "games/fishing/ui/hold_button.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace parlour {

HoldButton::HoldButton(QWidget *parent) : PrimaryButton(parent)
{
    m_releaseDelay.setSingleShot(true);
    m_releaseDelay.setTimerType(Qt::PreciseTimer);
    m_releaseDelay.setInterval(20);
    connect(&m_releaseDelay, &QTimer::timeout, this, &HoldButton::finishRelease);
}

void HoldButton::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Space || event->nativeScanCode() == 0 || !isDown())
        return PrimaryButton::keyReleaseEvent(event);
    // On a busy computer, X11's repeat can come as an unmarked release and a press of the same millisecond.
    // That press never gets here (kit/held_keys.h), so an event filter watches for it.
    m_releasedAt = event->timestamp();
    m_releaseDelay.start();
    qApp->installEventFilter(this);
}

bool HoldButton::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    if (key.key() == Qt::Key_Space && key.timestamp() == m_releasedAt)
        cancelPendingRelease();
    else
        finishRelease();
    return false;
}

void HoldButton::focusOutEvent(QFocusEvent *event)
{
    emit left();
    cancelPendingRelease();
    setDown(false);
    PrimaryButton::focusOutEvent(event);
}

void HoldButton::cancelPendingRelease()
{
    m_releaseDelay.stop();
    qApp->removeEventFilter(this);
}

void HoldButton::finishRelease()
{
    cancelPendingRelease();
    QKeyEvent release(QEvent::KeyRelease, Qt::Key_Space, Qt::NoModifier);
    PrimaryButton::keyReleaseEvent(&release);
}

} // namespace parlour
