#pragma once

#include <QLocale>

#include <algorithm>

namespace parlour {

/// A count or score for display, in the user's locale: 5,230 or 207.5, with one decimal at most.
template <typename Number>
QString formatNumber(Number value)
{
    const auto tenths = qRound64(static_cast<double>(value) * 10);
    return QLocale().toString(static_cast<double>(tenths) / 10, 'f', tenths % 10 == 0 ? 0 : 1);
}

/// A name, or other text of a user's, for use within a sentence. Where either runs right to left it is fenced
/// off, so that it neither turns the sentence round nor draws the figures beside it into its own order.
QString isolated(const QString &text);
/// “A, B and C”.
QString listOf(const QStringList &items);

} // namespace parlour
