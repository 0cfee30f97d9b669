#include "players/reader/vocabulary.h"

#include "base/player_name.h"

#include <QFile>
#include <QHash>
#include <QMetaEnum>
#include <QRegularExpression>

#include <algorithm>

namespace parlour::roster {
namespace {

using enum Term::Meaning;

constexpr qsizetype longestHeading = 64;

QString keyOf(const QString &text)
{
    return PlayerName::searchKey(text).removeIf([](QChar c) { return !c.isLetterOrNumber(); });
}

Meanings lookUp(const QString &key)
{
    static const QHash<QString, Meanings> terms = [] {
        QFile file(":/player-words.ini");
        if (!file.open(QFile::ReadOnly | QFile::Text))
            qFatal("The words of player files are not linked in");
        QHash<QString, Meanings> all;
        for (const QString &line : QString::fromUtf8(file.readAll()).split(u'\n').filter(" = ")) {
            const int meanings =
                QMetaEnum::fromType<Term::Meaning>().keysToValue(qPrintable(line.section(u' ', 0, 0)));
            for (const QString &term : line.section(" = ", 1).split(", "))
                all[meanings == GivenName ? term : keyOf(term)] |= Meanings::fromInt(meanings);
        }
        return all;
    }();
    return terms.value(key);
}

QStringList wordsOf(const QString &cell)
{
    // Chinese and Japanese leave no spaces between words.
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+|(?=\p{Han})|(?<=\p{Han}))");
    return PlayerName::searchKey(cell.left(200)).split(gap, Qt::SkipEmptyParts);
}

/// The meanings of the terms that spell the key from end to end, as `start` and `energie` spell
/// "Startenergie".
Meanings termsSpelling(const QString &key)
{
    QList<Meanings> upTo(key.size() + 1);
    for (qsizetype start = 0; start < key.size(); ++start) {
        for (qsizetype end = start + 1; end <= key.size() && (start == 0 || upTo[start]); ++end) {
            const Meanings term = lookUp(QString::fromRawData(key.data() + start, end - start));
            const Meanings parts =
                Meanings(Heading) | Qualifier | (start > 0 && end < key.size() ? Link : Heading);
            if (!upTo[end] && term & parts && !(term & Alone))
                upTo[end] = upTo[start] | (term & parts);
        }
    }
    return upTo.last();
}

/// What a heading means in which several terms for names meet.
Meanings narrowest(Meanings terms)
{
    for (const Term::Meaning meaning :
         {FullName, FirstName, SecondLastName, LastName, Infix, Doubtful, Name, Alias, Person}) {
        if (terms & meaning)
            return Meanings(meaning).setFlag(OfPlayer, terms.testFlag(Person));
    }
    return {};
}

} // namespace

Meanings termOf(const QString &cell)
{
    // This runs for every row, so plain letters are folded here, and only others need Unicode's tables.
    QVarLengthArray<QChar, longestHeading> letters;
    bool isAscii = true;
    for (const QChar c : QStringView(cell).left(longestHeading)) {
        if (c == u':' || c == u'(' || c.isDigit())
            break;
        isAscii &= c.unicode() < 0x80;
        if (c.unicode() >= 0x80 || c.isLetter())
            letters += c.unicode() < 0x80 ? QChar(c.unicode() | 0x20) : c;
    }
    const QString key = QString::fromRawData(letters.data(), letters.size());
    const Meanings term = lookUp(isAscii ? key : keyOf(key));
    return term && lookUp(cell) & GivenName ? Meanings() : term;
}

Meanings headingOf(const QString &cell)
{
    if (cell.size() > longestHeading || lookUp(cell) & GivenName)
        return {};
    static const QRegularExpression ending(R"((?<=\pL)[/*:_(]-?(a|as|e|s|in|innen)\b\)?)", // As in "Aluno/a".
                                           QRegularExpression::CaseInsensitiveOption);
    const QString key = keyOf(QString(cell).remove(ending));
    if (lookUp(key) & Heading)
        return lookUp(key) & Health ? Health : narrowest(lookUp(key));
    const Meanings terms = lookUp(cell.section(u' ', 0, 0)) & GivenName ? Meanings() : termsSpelling(key);
    if (!terms && (cell.endsWith(u')') || cell.endsWith(")*")) && cell.contains(u'('))
        return headingOf(cell.section(u'(', 0, 0));
    if (terms & Health && terms & AnyName & ~Meanings(Person))
        return {};
    if (terms.testFlag(Name) + terms.testFlag(FirstName) + terms.testAnyFlags({LastName, Doubtful}) > 1)
        return FullName;
    // `Nom, Prénom` is a heading, and `Child, Vida` is somebody.
    return cell.contains(", ") ? Meanings() : terms & Health ? Health : narrowest(terms);
}

Meanings headingWithin(const QString &cell)
{
    const QStringList words = wordsOf(cell);
    Meanings terms;
    for (qsizetype start = 0; start < words.size(); ++start) {
        for (qsizetype length = 1; length <= 4; ++length) {
            // A word as short as Turkish "ad" is more likely part of somebody's name.
            const QString key = words.mid(start, length).join(QString());
            if (!(lookUp(key) & Alone) && (key.toUtf8().size() > 3 || cell.contains(u'?')))
                terms |= lookUp(key);
        }
    }
    return narrowest(terms & AnyName);
}

bool isLabel(const QString &cell)
{
    const auto isTopic = [](const QString &word) { return lookUp(word).testFlag(Topic); };
    return cell.endsWith(u':') || termOf(cell) & Topic || std::ranges::any_of(wordsOf(cell), isTopic);
}

qsizetype markerLength(const QString &cell)
{
    static const QRegularExpression marker(
        R"(^(\(?\p{Nd}{1,6}(\.(?!\p{Nd})[-)º°]?|[)）．、]|\h[-–](?=\h))|[-–—*+](?=[\h\p{L}]|$)|[•◦‣▪●○■·・\x{F0B7}])\h*)");
    return cell.isEmpty() || cell.front().isLetter() ? 0 : marker.match(cell).capturedLength();
}

QString withoutAddress(const QString &cell)
{
    static const QRegularExpression recipient(R"(^(["']?)(.+?)\1\s*<[^<>\s]+@[^<>\s]+>[,;]?$)");
    return cell.contains(u'@') ? QString(cell).replace(recipient, "\\2") : cell;
}

bool isDate(const QString &cell)
{
    static const QRegularExpression date(
        R"(^(\d{1,4}([-/.]) ?\d\d?\2 ?\d{2,4}|\d{4}([-/.]) ?\d\d?\3 ?\d\d?|\d{4} ?[年년] ?\d\d? ?[月월] ?\d\d? ?[日일]|\d\d?/\d\d?|\d\d?:\d\d.*)"
        R"(|\d\d?(st|nd|rd|th|er|\.)?[-/ ](de )?\p{L}{3,}\.?([-/ ](de )?\d{2,4})?|\p{L}{3,}\.? \d\d?(st|nd|rd|th)?,? \d{4})\.?(,?[ T]\d\d?:\d\d.*)?$)");
    return hasDigit(cell) && date.match(cell).hasMatch();
}

bool hasDigit(QStringView cell)
{
    return std::ranges::any_of(cell, [](QChar c) { return c.isDigit(); });
}

bool hasLostLetters(const QString &name)
{
    static const QRegularExpression lost(R"((^|[ ,.-])\?( ?\?)+($|[ ,.-]))");
    return name.contains(u'?') && name.contains(lost);
}

} // namespace parlour::roster
