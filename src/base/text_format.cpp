#include "base/text_format.h"

#include "base/languages.h"

#include <QCoreApplication>
#include <QDate>
#include <QTextBoundaryFinder>

namespace parlour {

QString leftToRight(const QString &figure)
{
    return languageLocale().textDirection() == Qt::RightToLeft ? u'\u2066' + figure + u'\u2069' : figure;
}

QString formatGain(double amount)
{
    return leftToRight((amount < 0 ? u'−' : u'+') + formatNumber(std::abs(amount)));
}

QString formatDate(QDate date)
{
    return isolated(QLocale().toString(date, QLocale::ShortFormat));
}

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
    QStringList fenced(items.size());
    std::ranges::transform(items, fenced.begin(), isolated);
    return languageLocale().createSeparatedList(fenced);
}

QString shortListOf(QStringList names)
{
    constexpr int longestName = 26;
    constexpr int maxNames = 5;
    const auto others = static_cast<int>(names.size()) - maxNames;
    names = names.mid(0, maxNames);
    for (QString &name : names) {
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
        letters.setPosition(longestName - 1);
        if (name.size() > longestName)
            name = name.left(letters.toPreviousBoundary()) + u'…';
    }
    if (others > 0)
        names += QCoreApplication::translate("TextFormat", "%Ln more", "after a list of names", others);
    return listOf(names);
}

} // namespace parlour
