#pragma once

#include "base/languages.h"

#include <QCollator>

#include <algorithm>

namespace parlour {

/// Whether one name comes before another, as a language sorts them.
class NameOrder {
public:
    explicit NameOrder(const QLocale &language) : m_collator(language) {}

    bool operator()(const QString &one, const QString &other) const;

private:
    QCollator m_collator;
};

/// Puts items that are in the order of PlayerName::searchKey() into that of the present language.
template <typename T>
void sortByName(std::vector<T> &items, const auto &nameOf)
{
    const QLocale language = languageLocale();
    const NameOrder order(language);
    if (language != QLocale::c() && !std::ranges::is_sorted(items, std::cref(order), nameOf))
        std::ranges::stable_sort(items, std::cref(order), nameOf);
}

} // namespace parlour
