#include "ui/kit/announce.h"

#include <QAccessible>

namespace parlour {

void announce(QWidget *source, const QString &text)
{
    if (!QAccessible::isActive())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(source, text);
    QAccessible::updateAccessibility(&event);
#else
    // Older Qt has no announcements, but readers speak a change to the focused control's description.
    QWidget *focused = source->window()->focusWidget();
    (focused ? focused : source)->setAccessibleDescription(text);
#endif
}

} // namespace parlour
