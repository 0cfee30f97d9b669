#include "tabular/cell_text.h"

#include "base/player_name.h"
#include "base/text_format.h"

#include <QLocale>

namespace parlour::tabular {
namespace {

bool needsGuard(QStringView text)
{
    return !text.isEmpty() && QStringView(u"=+-@'").contains(text.front());
}

} // namespace

QString withFormulaGuard(const QString &text)
{
    return needsGuard(text) ? u'\'' + text : text;
}

QString withoutFormulaGuard(const QString &text)
{
    const QStringView trimmed = QStringView(text).trimmed();
    return trimmed.startsWith(u'\'') && needsGuard(trimmed.sliced(1)) ? trimmed.sliced(1).toString() : text;
}

QString excerpt(const QString &text)
{
    constexpr qsizetype longest = PlayerName::lengthLimit;
    constexpr char16_t controlPictures = 0x2400;

    QString shown = text.trimmed();
    if (shown.size() > longest)
        shown = shown.first(shown.at(longest).isLowSurrogate() ? longest - 1 : longest) + u'…';
    shown = PlayerName::tidied(shown);
    for (QChar &c : shown) {
        if (c < u' ')
            c = QChar(controlPictures + c.unicode());
        else if (!c.isPrint() && !c.isSurrogate() && c.joiningType() != QChar::Joining_Causing &&
                 c != u'\u200C')
            c = QChar::ReplacementCharacter;
    }
    return isolated(shown);
}

QString groupedNumber(int number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(number);
}

} // namespace parlour::tabular
