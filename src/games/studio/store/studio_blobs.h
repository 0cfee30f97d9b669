#pragma once

#include "db/transaction.h"
#include "games/studio/rules/seat.h"

#include <QtEndian>

#include <functional>

/// The short lists that the studio's tables keep in one column each: a Word for each item, with its least
/// significant byte first.
namespace parlour::storage {

template <typename Word, typename Projection = std::identity>
QByteArray packed(const auto &items, Projection numberOf = {})
{
    QByteArray bytes;
    for (const auto &item : items) {
        bytes.resize(bytes.size() + qsizetype{sizeof(Word)});
        qToLittleEndian(static_cast<Word>(std::invoke(numberOf, item)), bytes.end() - sizeof(Word));
    }
    return bytes;
}

/// Aborts, naming the place, unless each number is within the bounds.
template <typename Word, typename Item>
std::vector<Item> unpacked(Transaction &tx, const QByteArray &bytes, qint64 least, qint64 most,
                           const QString &place)
{
    tx.require(bytes.size() % sizeof(Word) == 0, place);
    std::vector<Item> items;
    for (const char *word = bytes.begin(); word != bytes.end(); word += sizeof(Word)) {
        const auto number = qFromLittleEndian<Word>(word);
        tx.require(number >= least && number <= most, place);
        items.push_back(Item{number});
    }
    return items;
}

inline std::vector<studio::Treasure> treasuresIn(Transaction &tx, const QByteArray &bytes)
{
    return unpacked<quint8, studio::Treasure>(tx, bytes, 0, std::ssize(studio::allTreasures) - 1,
                                              QStringLiteral("treasure"));
}

} // namespace parlour::storage
