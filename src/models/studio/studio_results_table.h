#pragma once

#include "models/paged_rows.h"
#include "models/session.h"
#include "storage/studio_seats.h"

#include <QAbstractTableModel>

namespace parlour {

/// One of the tables in a finished game's results. It loads only the rows in view.
class StudioResultsTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Kind { Ranking, Strong, Wimpy, Treasures };
    enum class Column { Rank, Player, Strength, Health, Finds, Points, Score };

    StudioResultsTable(Session &session, Kind kind, QObject *parent = nullptr);

    void setGame(storage::StudioGameId game);
    /// Null if it cannot be loaded. Valid until the next call of anything here.
    const storage::Contestant *contestant(int row) const { return m_rows.at(row); }
    Column columnAt(int section) const { return m_columns[section]; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Session &m_session;
    std::optional<storage::Strength> m_strength;
    std::vector<Column> m_columns;
    storage::StudioGameId m_game{};
    int m_count = 0;
    PagedRows<storage::Contestant> m_rows;
};

} // namespace parlour
