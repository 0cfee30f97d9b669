#pragma once

#include <QObject>

namespace parlour::roster {

/// What a term means. resources/player-words.ini lists the terms, and explains each of these.
struct Term {
    Q_GADGET

public:
    enum Meaning {
        FullName = 1 << 0,
        Name = 1 << 1,
        Person = 1 << 2,
        Alias = 1 << 3,
        FirstName = 1 << 4,
        Infix = 1 << 5,
        LastName = 1 << 6,
        SecondLastName = 1 << 7,
        Doubtful = 1 << 8,
        Health = 1 << 9,
        Alone = 1 << 10,
        Qualifier = 1 << 11,
        Link = 1 << 12,
        Topic = 1 << 13,
        Preamble = 1 << 14,
        Filler = 1 << 15,
        Total = 1 << 16,
        Sum = 1 << 17,
        Summary = 1 << 18,
        Caption = 1 << 19,
        GivenName = 1 << 20,
        NoNumber = 1 << 21,
        OfPlayer = 1 << 22, ///< Beside a heading of names that says whose they are: `Child's name`.

        AnyName = FullName | Name | Person | Alias | FirstName | LastName | Doubtful,
        Heading = AnyName | Infix | SecondLastName | Health,
        NoPlayer = Filler | Total | Sum | Summary,
    };
    Q_ENUM(Meaning)
};
using Meanings = QFlags<Term::Meaning>;

/// The meanings of a cell that is one term, up to a colon, a bracket or a digit. Quick enough for every row.
Meanings termOf(const QString &cell);
/// One of Term::Heading if the whole cell is a heading, and otherwise nothing.
Meanings headingOf(const QString &cell);
/// The same for a cell that holds a heading of names among other words, as a form's question does.
Meanings headingWithin(const QString &cell);
/// Whether it reads like a title or another column's heading: `Class 4B`, `Teacher:`.
bool isLabel(const QString &cell);

/// The length of the `1.`, `1)` or bullet that starts an item of a list, with the spaces after it.
qsizetype markerLength(const QString &cell);
/// `Ada` of `Ada <ada@example.org>`.
QString withoutAddress(const QString &cell);
bool isDate(const QString &cell);
bool hasDigit(QStringView cell);
/// Whether question marks stand where a program could not save the letters.
bool hasLostLetters(const QString &name);

} // namespace parlour::roster
