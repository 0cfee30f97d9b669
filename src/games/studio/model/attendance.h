#pragma once

#include "games/studio/model/studio_model.h"

#include <QAbstractTableModel>

namespace parlour {

/// The members of the current roster, with a tick for being here and one for being played by the computer.
class StudioAttendance : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { HereColumn, ComputerColumn };

    explicit StudioAttendance(StudioModel &game, QObject *parent = nullptr);

    /// Ticks everyone in the column or, if the first has a tick, nobody.
    void toggleAll(int column);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : 2; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

signals:
    void failed(const parlour::Error &error);

private:
    bool set(int column, std::optional<PlayerId> player, bool isTicked);
    void reload();

    StudioModel &m_game;
    PagedRows<Contestant> m_members;
    int m_count = 0;
};

} // namespace parlour
