#pragma once

#include <QKeySequence>

class QAbstractButton;

namespace parlour {

/// Has the keys click the button at once. Its own shortcut would click after a delay, in which a later key
/// could overtake it.
void bindKeys(QAbstractButton *button, const QKeySequence &keys);

} // namespace parlour
