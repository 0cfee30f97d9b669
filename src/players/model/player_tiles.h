#pragma once

#include "base/paged_rows.h"
#include "players/model/player_role.h"
#include "players/model/player_session.h"
#include "players/store/member_store.h"

#include <QAbstractListModel>

namespace parlour {

/// Who might be playing: the current roster and its visitors, or everyone whose name holds the search text.
/// "Someone new" is the last row.
class PlayerTiles : public QAbstractListModel {
    Q_OBJECT

public:
    explicit PlayerTiles(PlayerSession &session, QObject *parent = nullptr);

    void setSearch(const QString &text);
    int playerCount() const { return static_cast<int>(m_players.size()); }
    std::optional<Player> playerAt(int row) const;
    /// That of the player whose whole name is the search text, or −1.
    int exactRow() const;

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : playerCount() + 1;
    }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    void reload();

    PlayerSession &m_session;
    QString m_search;
    std::vector<PlayerId> m_players;
    PagedRows<storage::ListedPlayer> m_rows;
};

} // namespace parlour
