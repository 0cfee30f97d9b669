#pragma once

#include "base/paged_rows.h"
#include "players/model/player_session.h"
#include "players/store/member_store.h"

#include <QAbstractTableModel>
#include <QItemSelection>

namespace parlour {

/// The members of a roster, or all players. Names and health can be edited in place.
class MemberTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, RostersColumn, HealthColumn, ColumnCount };

    struct Addition {
        Player player;
        bool wasKnown = false;
    };

    MemberTableModel(PlayerSession &session, MemberFilter filter, QObject *parent = nullptr);

    const MemberFilter &filter() const { return m_filter; }
    void setFilter(MemberFilter filter);
    /// In the order of the rows.
    std::vector<PlayerId> playersIn(QItemSelection selection) const;

    /// Adds a new player; to a roster, also one who is known by that name.
    Result<Addition> add(const QString &text, int health);
    Result<> rename(PlayerId player, const QString &text);
    /// A roster must be shown.
    Result<> setHealth(PlayerId player, int health);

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
    void renamed(const QString &from, const QString &to);
    void editRefused(const parlour::Error &error);

private:
    std::vector<PlayerId> load() const;
    void reload();
    void reset(std::vector<PlayerId> players);

    PlayerSession &m_session;
    MemberFilter m_filter;
    std::vector<PlayerId> m_players;
    PagedRows<storage::ListedPlayer> m_rows;
};

} // namespace parlour
