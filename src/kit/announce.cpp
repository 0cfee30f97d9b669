#include "kit/announce.h"

#include <QAccessible>
#include <QEvent>
#include <QPointer>
#include <QWidget>

namespace parlour {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void announce(QWidget *source, const QString &text)
{
    QAccessibleAnnouncementEvent event(source, text);
    QAccessible::updateAccessibility(&event);
}

#else

namespace {

/// Older Qt has no announcements, but readers speak a change to the focused control's description. This
/// borrows that description until the focus moves on.
class Announcer : public QObject {
public:
    static constexpr auto name = "announcer";

    explicit Announcer(QWidget *window) : QObject(window) { setObjectName(name); }

    /// Joins the announcements of one action, and speaks them through the widget that then has the focus.
    void add(const QString &text)
    {
        if (m_pending.isEmpty())
            QMetaObject::invokeMethod(this, &Announcer::speak, Qt::QueuedConnection);
        m_pending.append(text);
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::FocusOut)
            giveBack();
        return false;
    }

private:
    void speak()
    {
        auto *window = static_cast<QWidget *>(parent());
        QWidget *widget = window->focusWidget() ? window->focusWidget() : window;
        if (widget != m_widget || widget->accessibleDescription() != m_spoken) {
            giveBack();
            m_widget = widget;
            m_originalDescription = widget->accessibleDescription();
            widget->installEventFilter(this);
        }
        m_spoken = std::exchange(m_pending, {}).join('\n');
        widget->setAccessibleDescription(m_spoken);
    }

    void giveBack()
    {
        if (QWidget *widget = std::exchange(m_widget, nullptr)) {
            widget->removeEventFilter(this);
            if (widget->accessibleDescription() == m_spoken)
                widget->setAccessibleDescription(m_originalDescription);
        }
    }

    QStringList m_pending;
    QPointer<QWidget> m_widget;
    QString m_originalDescription;
    QString m_spoken;
};

} // namespace

void announce(QWidget *source, const QString &text)
{
    auto *existing = source->window()->findChild<QObject *>(Announcer::name, Qt::FindDirectChildrenOnly);
    (existing ? static_cast<Announcer *>(existing) : new Announcer(source->window()))->add(text);
}

#endif

} // namespace parlour
