#pragma once

#include <QCache>

#include <functional>
#include <span>
#include <vector>

namespace parlour {

/// How many rows all PagedRows have asked their loaders for, so that tests can bound the cost of an input.
inline qint64 pagedRowsLoaded = 0;

/// The rows of a long list, loaded a page at a time as they are asked for. Only a few pages are kept.
template <typename Row>
class PagedRows {
public:
    using Loader = std::function<std::vector<Row>(int first, int count)>;

    explicit PagedRows(Loader loader) : m_loader(std::move(loader)) {}

    /// Null if the row could not be loaded. Valid until the next call.
    const Row *at(int index) const
    {
        const int number = index / pageSize;
        if (!m_pages.contains(number)) {
            m_pages.insert(number, new std::vector<Row>(m_loader(number * pageSize, pageSize)));
            pagedRowsLoaded += pageSize;
        }
        const std::vector<Row> &page = *m_pages.object(number);
        return index >= 0 && index % pageSize < std::ssize(page) ? &page[index % pageSize] : nullptr;
    }

    /// To be called whenever the data may have changed.
    void forget() { m_pages.clear(); }

private:
    static constexpr int pageSize = 32;
    static constexpr int pagesKept = 32;

    Loader m_loader;
    mutable QCache<int, std::vector<Row>> m_pages{pagesKept};
};

/// The items that a loader is asked for, as far as there are any.
template <typename T>
std::span<const T> pageOf(const std::vector<T> &items, int first, int count)
{
    const std::span rest = std::span(items).subspan(std::min<std::size_t>(first, items.size()));
    return rest.first(std::min<std::size_t>(count, rest.size()));
}

} // namespace parlour
