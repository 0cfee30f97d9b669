#include "players/reader/health_text.h"

#include "base/player_name.h"
#include "players/member.h"
#include "players/reader/columns.h"
#include "tabular/cell_text.h"

#include <QRegularExpression>

#include <cmath>

namespace parlour::roster {
namespace {

using Kind = ParsedHealth::Kind;

ParsedHealth judged(double value)
{
    return qAbs(value) > healthLimit    ? ParsedHealth{Kind::OutOfRange}
           : value != std::trunc(value) ? ParsedHealth{Kind::Fraction}
                                        : ParsedHealth{Kind::Valid, static_cast<int>(value)};
}

} // namespace

ParsedHealth parseHealth(const QString &text)
{
    bool isInteger = false;
    if (const int value = text.toInt(&isInteger); isInteger || text.isEmpty())
        return isInteger ? judged(value) : ParsedHealth();
    // Digits of any script become ASCII, and each apostrophe that may group them a space.
    QString plain = withoutFormulaGuard(PlayerName::tidied(text));
    plain.removeIf([](QChar c) { return c.category() == QChar::Other_Format || c == u'\uFE0F'; });
    for (QChar &c : plain)
        c = c.isDigit()               ? QChar(u'0' + c.digitValue())
            : c == u'\'' || c == u'’' ? u' '
            : c == u'−' || c == u'–'  ? u'-'
                                      : c;
    // A sign, whole digits in groups or not, decimals after another mark than that of the groups, an
    // exponent.
    static const QRegularExpression number(
        R"(^ *([-+]?)([1-9]\d{0,2}([,. ])\d{3}(?:\3\d{3})*+(?![\deE])|\d++)(?:(?!\3)[,.](\d*+))?([eE][-+]?\d{1,3})? *$)");
    const QRegularExpressionMatch match = number.match(plain);
    if (!match.hasMatch())
        return {plain.trimmed().isEmpty() ? Kind::Missing : Kind::NotANumber};
    if (match.capturedView(3) == u"." && plain.count(u'.') == 1 && !plain.contains(u','))
        return {Kind::Ambiguous};
    const QString whole = match.captured(2).remove(match.captured(3));
    return judged(
        QString(match.captured(1) + whole + u'.' + match.captured(4) + u'0' + match.captured(5)).toDouble());
}

QString healthProblem(const QString &text)
{
    const Kind kind = parseHealth(text).kind;
    const QString shown = excerpt(text);
    if (kind == Kind::Fraction)
        return Reader::tr("The health “%1” is not a whole number. Round it up or down.").arg(shown);
    if (kind == Kind::OutOfRange)
        return Reader::tr("The health “%1” is out of range. Write a number from %2 to %3.")
            .arg(shown, groupedNumber(-healthLimit), groupedNumber(healthLimit));
    QString sentence = Reader::tr("The health “%1” is not a number. Write a whole number, such as 100.");
    if (kind == Kind::Ambiguous)
        sentence = Reader::tr(
            "The health “%1” is ambiguous: the point may mark thousands or decimals. Write a whole number without a point.");

    else if (text.endsWith(u',') || text.contains(u';') || text.contains(u'\t') || text.contains(u'|'))
        sentence = Reader::tr(
            "The health “%1” is not a number, because it holds a separator. Use the same separator throughout the file.");
    return sentence.arg(shown);
}

} // namespace parlour::roster
