#pragma once

#include "base/paged_rows.h"
#include "players/model/player_session.h"
#include "players/store/member_store.h"

#include <QAbstractListModel>

namespace parlour {

/// The role under which item models give a row's Player, for the avatar.
inline constexpr int playerRole = Qt::UserRole;

/// Who might be playing: the current roster and its visitors, or everyone whose name holds the search text.
class PlayerListModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit PlayerListModel(PlayerSession &session, QObject *parent = nullptr);

    void setSearch(const QString &text);
    std::optional<Player> playerAt(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_players.size());
    }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    void reload();
    void list();

    PlayerSession &m_session;
    QString m_search;
    std::vector<PlayerId> m_hidden;
    std::vector<PlayerId> m_players;
    PagedRows<storage::ListedPlayer> m_rows;
};

} // namespace parlour
