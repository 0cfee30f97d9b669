#pragma once

#include <QKeySequence>

class QAbstractButton;

namespace parlour {

/// Has the keys click the button at once. Its own shortcut would click after a delay, in which a later key
/// could overtake it.
void bindKeys(QAbstractButton *button, const QKeySequence &keys);

/// Puts those of the widgets that take the focus after `before` in the tab order. Returns the last of them.
QWidget *tabAfter(QWidget *before, const QList<QWidget *> &widgets);

} // namespace parlour
