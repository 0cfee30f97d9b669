#pragma once

#include "base/paged_rows.h"
#include "games/studio/studio_game.h"
#include "players/model/player_session.h"

#include <QAbstractTableModel>

namespace parlour {

/// The players of a finished game. It loads only the rows in view, and each view picks its columns.
class StudioResultsTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Rank, Name, Ended, Health, Score, Finds, Points, ColumnCount };

    StudioResultsTable(PlayerSession &session, bool isGentle, QObject *parent = nullptr);

    /// Lists those of that strength in the order of the line-up, or else everyone by rank.
    void setGame(StudioGameId game, std::optional<Strength> strength = {});
    /// Null if it cannot be loaded. Valid until the next call of anything here.
    const Contestant *contestant(int row) const { return m_rows.at(row); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    PlayerSession &m_session;
    bool m_isGentle;
    StudioGameId m_game{};
    std::vector<int> m_places; ///< In the line-up, of each row.
    PagedRows<Contestant> m_rows;
};

} // namespace parlour
