#pragma once

#include "base/paged_rows.h"
#include "players/model/player_session.h"
#include "players/store/member_store.h"

#include <QAbstractTableModel>
#include <QItemSelection>

namespace parlour {

/// The members of a roster, or all players. Names and health can be edited in place. While the list keeps
/// its length, a selection stays with its players.
class MemberTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, RostersColumn, HealthColumn, ColumnCount };

    MemberTableModel(PlayerSession &session, const MemberFilter &filter, QObject *parent = nullptr);

    const MemberFilter &filter() const { return m_filter; }
    void setFilter(const MemberFilter &filter);
    /// In the order of the rows.
    std::vector<PlayerId> playersIn(QItemSelection selection) const;

    /// Adds a new player; to a roster, also one who is known by that name. Says which it was.
    Result<QString> add(const QString &text, int health);

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_players.size());
    }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role = Qt::EditRole) override;

signals:
    void renamed(const QString &message);
    void editRefused(const parlour::Error &error);

private:
    std::vector<PlayerId> load() const;
    void reload();
    void reset(const std::vector<PlayerId> &players);
    void reorder(const std::vector<PlayerId> &players);

    PlayerSession &m_session;
    MemberFilter m_filter;
    std::vector<PlayerId> m_players;
    PagedRows<storage::ListedPlayer> m_rows;
};

} // namespace parlour
