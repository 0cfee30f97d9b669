#pragma once

#include "players/model/player_session.h"
#include "players/store/roster_store.h"

#include <QAbstractListModel>

namespace parlour {

/// "All players" in the first row, then the rosters by name. Editing a row renames its roster.
class RosterListModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { SizeTextRole = Qt::UserRole + 1, IsCurrentRole };

    explicit RosterListModel(PlayerSession &session, QObject *parent = nullptr);

    const std::vector<Roster> &rosters() const { return m_contents.rosters; }
    RosterId currentRoster() const { return m_contents.current; }
    /// None for "All players".
    std::optional<Roster> rosterAt(int row) const;
    /// The row of "All players" if there is no such roster.
    int rowOf(std::optional<RosterId> roster) const;

    /// Makes an empty roster under a name that is still free.
    Result<RosterId> create();
    Result<> makeCurrent(RosterId roster);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role = Qt::EditRole) override;

signals:
    void editRefused(const parlour::Error &error);

private:
    struct Contents {
        std::vector<Roster> rosters;
        RosterId current{};
        int playerCount = 0;
    };

    void reload();

    PlayerSession &m_session;
    Contents m_contents;
};

} // namespace parlour
