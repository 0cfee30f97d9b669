#include "kit/plain_text.h"

namespace parlour {

QString plainToolTip(const QString &text)
{
    return "<qt>" + text.toHtmlEscaped() + "</qt>";
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

} // namespace parlour
