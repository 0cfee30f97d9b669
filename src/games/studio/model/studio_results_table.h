#pragma once

#include "base/paged_rows.h"
#include "games/studio/studio_game.h"
#include "players/model/player_session.h"

#include <QAbstractTableModel>

namespace parlour {

/// One of the tables in a finished game's results. It loads only the rows in view.
class StudioResultsTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Kind { Ranking, Strong, Wimpy, Treasures };
    enum class Column { Rank, Player, Strength, Health, Finds, Points, Score };

    StudioResultsTable(PlayerSession &session, Kind kind, bool isGentle = false, QObject *parent = nullptr);

    void setGame(StudioGameId game);
    /// Null if it cannot be loaded. Valid until the next call of anything here.
    const Contestant *contestant(int row) const { return m_rows.at(row); }
    Column columnAt(int section) const { return m_columns[section]; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    PlayerSession &m_session;
    bool m_isGentle;
    std::optional<Strength> m_strength;
    std::vector<Column> m_columns;
    StudioGameId m_game{};
    std::vector<int> m_places; ///< In the line-up, of each row.
    PagedRows<Contestant> m_rows;
};

} // namespace parlour
