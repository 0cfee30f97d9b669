#include "players/model/member_selection.h"

#include "players/model/player_list_model.h"

namespace parlour {

MemberSelection::MemberSelection(MemberTableModel &members, QObject *parent)
    : QItemSelectionModel(&members, parent), m_members(members)
{
    connect(this, &QItemSelectionModel::selectionChanged, this, [this] { m_players = selectedPlayers(); });
    connect(&members, &QAbstractItemModel::modelReset, this, [this] { m_players.clear(); });
    connect(&members, &QAbstractItemModel::dataChanged, this, &MemberSelection::follow);
}

std::vector<PlayerId> MemberSelection::selectedPlayers() const
{
    constexpr int maxFollowed = 200;
    std::vector<PlayerId> players;
    for (const QItemSelectionRange &range : selection()) {
        if (std::ssize(players) + range.height() > maxFollowed)
            return {};
        for (int row = range.top(); row <= range.bottom(); ++row)
            players.push_back(
                m_members.index(row, MemberTableModel::NameColumn).data(playerRole).value<Player>().id);
    }
    return players;
}

void MemberSelection::follow()
{
    if (m_players.empty())
        return clearSelection();
    if (selectedPlayers() == m_players)
        return;
    // Only ids, and only now that a row has moved.
    const auto listed =
        m_members.playersIn({m_members.index(0, 0), m_members.index(m_members.rowCount() - 1, 0)});
    QItemSelection rows;
    for (const PlayerId player : m_players) {
        if (const auto found = std::ranges::find(listed, player); found != listed.end()) {
            const QModelIndex cell = m_members.index(static_cast<int>(found - listed.begin()), 0);
            rows.select(cell, cell);
        }
    }
    select(rows, ClearAndSelect | Rows);
    m_players = selectedPlayers(); // The same rows may now hold them in another order.
    setCurrentIndex(rows.isEmpty() ? QModelIndex() : QModelIndex(rows.first().topLeft()), NoUpdate);
}

} // namespace parlour
