#pragma once

#include <QLocale>

#include <algorithm>

namespace parlour {

/// Keeps a sign in front of its figure in a language that runs right to left.
QString leftToRight(const QString &figure);

/// A count or score for display, in the user's locale: 5,230 or 207.5, with one decimal at most.
template <typename Number>
QString formatNumber(Number value)
{
    const auto tenths = qRound64(static_cast<double>(value) * 10);
    const QString figure =
        QLocale().toString(static_cast<double>(tenths) / 10, 'f', tenths % 10 == 0 ? 0 : 1);
    return tenths < 0 ? leftToRight(figure) : figure;
}

/// With its sign: +15, −10.
QString formatGain(double amount);
/// In the short form, and isolated().
QString formatDate(QDate date);

/// A name, or other text of a user's, for use within a sentence. Where either runs right to left it is fenced
/// off, so that it neither turns the sentence round nor draws the figures beside it into its own order.
QString isolated(const QString &text);
/// “A, B and C”.
QString listOf(const QStringList &items);
/// The same for people, where there is little room: long names are cut, and all past the fifth only counted.
QString shortListOf(QStringList names);

} // namespace parlour
