#include "kit/bind_keys.h"

#include <QAbstractButton>
#include <QShortcut>

namespace parlour {

void bindKeys(QAbstractButton *button, const QKeySequence &keys)
{
    QObject::connect(new QShortcut(keys, button), &QShortcut::activated, button, &QAbstractButton::click);
}

QWidget *tabAfter(QWidget *before, const QList<QWidget *> &widgets)
{
    for (QWidget *widget : widgets) {
        // A combo box's list is in a window of its own.
        if (widget->focusPolicy() != Qt::NoFocus && !widget->focusProxy() &&
            widget->window() == before->window())
            QWidget::setTabOrder(std::exchange(before, widget), widget);
    }
    return before;
}

} // namespace parlour
