#pragma once

#include "players/reader/draft.h"

#include <QStringEncoder>

namespace parlour::roster {

/// The text in a Unicode encoding or in Latin-1, which Windows-1252 shares its letters with.
inline QByteArray encoded(const QString &text, const char *encoding)
{
    return QByteArrayView(encoding) == "Windows-1252" ? text.toLatin1()
                                                      : QByteArray(QStringEncoder(encoding).encode(text));
}

inline QString listed(const Draft &draft)
{
    QStringList players;
    for (const Member &member : draft.members())
        players += member.name + u'=' + QString::number(member.health);
    return players.join(" / ");
}

inline QString noticesOf(const Draft &draft)
{
    return (draft.notices() + draft.leftOutLines()).join(u'\n');
}

inline QStringList problemsOf(const Draft &draft)
{
    return draft.problemLines(draft.rowCount());
}

} // namespace parlour::roster
