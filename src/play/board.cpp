#include "play/board.h"

namespace parlour {

QString BoardColumn::text(const Standing &standing) const
{
    if (role == Role::Player)
        return standing.player.name;
    const Value number = value(standing);
    const QString spelling = !number                                 ? QString()
                             : word                                  ? word(static_cast<int>(*number))
                             : role == Role::Average || keepsDecimal ? QLocale().toString(*number, 'f', 1)
                                                                     : formatNumber(*number);
    return spelling.isEmpty() ? QStringLiteral("–") : spelling;
}

Qt::Alignment BoardColumn::alignment() const
{
    if (role == Role::Rank)
        return Qt::AlignCenter;
    return Qt::AlignVCenter | (role == Role::Player ? Qt::AlignLeft : Qt::AlignRight);
}

BoardColumn::Value quotient(qint64 number, qint64 divisor)
{
    return divisor == 0 ? BoardColumn::Value() : static_cast<double>(number) / static_cast<double>(divisor);
}

std::function<BoardColumn::Value(const Standing &)> valueOf(qint64 Totals::*member, qint64 divisor)
{
    return [=](const Standing &standing) {
        return quotient(standing.totals.*member, standing.live && standing.totals.results == 0 ? 0 : divisor);
    };
}

int pluralCount(qint64 count)
{
    constexpr qint64 billion = 1'000'000'000;
    return static_cast<int>(count < billion ? count : billion + count % billion);
}

} // namespace parlour
