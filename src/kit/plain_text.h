#pragma once

#include <QString>

namespace parlour {

/// A tooltip that shows the text as typed, whatever markup it holds.
inline QString plainToolTip(const QString &text)
{
    return "<qt>" + text.toHtmlEscaped() + "</qt>";
}

/// The text of a button, menu item or tab that shows `&` as typed.
inline QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

} // namespace parlour
