#include "players/model/member_selection.h"

namespace parlour {

MemberSelection::MemberSelection(MemberTableModel &members, QObject *parent)
    : QItemSelectionModel(&members, parent), m_members(members)
{
    connect(this, &QItemSelectionModel::selectionChanged, this,
            [this] { m_players = m_members.playersIn(selection()); });
    connect(&members, &QAbstractItemModel::modelReset, this, [this] { m_players.clear(); });
    connect(&members, &QAbstractItemModel::dataChanged, this, &MemberSelection::follow);
}

void MemberSelection::follow()
{
    if (m_players.empty())
        return clearSelection();
    if (m_members.playersIn(selection()) == m_players)
        return;
    const auto listed =
        m_members.playersIn({m_members.index(0, 0), m_members.index(m_members.rowCount() - 1, 0)});
    std::ranges::sort(m_players);
    const auto wasSelected = [this](PlayerId player) {
        return std::ranges::binary_search(m_players, player);
    };
    const auto cellOf = [&](auto place) {
        return m_members.index(static_cast<int>(place - listed.begin()), 0);
    };
    QItemSelection rows;
    for (auto first = std::ranges::find_if(listed, wasSelected); first != listed.end();) {
        const auto end = std::find_if_not(first, listed.end(), wasSelected);
        rows.select(cellOf(first), cellOf(end - 1));
        first = std::find_if(end, listed.end(), wasSelected);
    }
    select(rows, ClearAndSelect | Rows);
    m_players = m_members.playersIn(selection()); // The same rows may now hold them in another order.
    setCurrentIndex(rows.isEmpty() ? QModelIndex() : QModelIndex(rows.first().topLeft()), NoUpdate);
}

} // namespace parlour
