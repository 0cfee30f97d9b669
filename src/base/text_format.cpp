#include "base/text_format.h"

#include "base/languages.h"

namespace parlour {

QString isolated(const QString &text)
{
    const bool hasRightToLeft = std::ranges::any_of(text.toUcs4(), [](char32_t c) {
        return QChar::direction(c) == QChar::DirR || QChar::direction(c) == QChar::DirAL ||
               QChar::direction(c) == QChar::DirAN;
    });
    return hasRightToLeft || languageLocale().textDirection() == Qt::RightToLeft
               ? u'\u2068' + text + u'\u2069'
               : text;
}

QString listOf(const QStringList &items)
{
    return languageLocale().createSeparatedList(items);
}

} // namespace parlour
