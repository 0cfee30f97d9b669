#pragma once

#include <QString>

namespace parlour {

/// A tooltip that shows the text as typed, whatever markup it holds.
QString plainToolTip(const QString &text);
/// The text of a button, menu item or tab that shows `&` as typed.
QString withoutMnemonic(QString text);

} // namespace parlour
