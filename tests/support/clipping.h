#pragma once

#include "play/ui/standings_view.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLayout>

namespace parlour::test {

/// The least room in which the widget shows all of its text. An ElidedLabel may be of any width.
inline QSize roomNeededBy(const QWidget &widget)
{
    const auto *label = qobject_cast<const QLabel *>(&widget);
    if (label && label->wordWrap()) {
        const int height = label->text().isEmpty() ? 0 : label->heightForWidth(label->width());
        return {0, height};
    }
    if (dynamic_cast<const StandingsView *>(&widget))
        return {0, widget.heightForWidth(widget.width())};
    const auto *button = qobject_cast<const QPushButton *>(&widget);
    if (button && widget.sizePolicy().horizontalPolicy() != QSizePolicy::Ignored) {
        // Its padding may give way.
        const int icon = button->icon().isNull() ? 0 : button->iconSize().width() + 4;
        return widget.fontMetrics().size(Qt::TextShowMnemonic, button->text()) + QSize(icon + 8, 6);
    }
    if (label || (!button && qobject_cast<const QAbstractButton *>(&widget)))
        return widget.minimumSizeHint();
    const bool isField = qobject_cast<const QAbstractSpinBox *>(&widget) ||
                         qobject_cast<const QComboBox *>(&widget) || widget.inherits("QLineEdit");
    return {0, isField || widget.inherits("QAbstractScrollArea") ? widget.fontMetrics().height() : 0};
}

/// A line for each widget in view that is cut off, overlaps its neighbour, or is too small for its text.
inline QStringList clippedIn(const QWidget &parent)
{
    QStringList faults;
    QList<const QWidget *> laidOut;
    for (const QWidget *widget : parent.findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (!widget->isVisible() || widget->isWindow())
            continue;
        const QString name = parent.objectName() + '/' + widget->objectName();
        const QSize needed = roomNeededBy(*widget);
        if (widget->width() < needed.width() || widget->height() < needed.height())
            faults += QString("%1 has %2x%3 and needs %4x%5")
                          .arg(name)
                          .arg(widget->width())
                          .arg(widget->height())
                          .arg(needed.width())
                          .arg(needed.height());
        if (parent.layout() && !widget->inherits("parlour::Toast") && !widget->size().isEmpty()) {
            if (!parent.rect().contains(widget->geometry()))
                faults += name + " is cut off";
            for (const QWidget *other : std::as_const(laidOut)) {
                if (other->geometry().intersects(widget->geometry()))
                    faults += name + " overlaps " + other->objectName();
            }
            laidOut += widget;
        }
        if (!widget->inherits("QLineEdit")) // It gives its own buttons their size.
            faults += clippedIn(*widget);
    }
    return faults;
}

} // namespace parlour::test
