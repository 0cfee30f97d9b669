#pragma once

#include "players/model/import_draft.h"

#include <QAbstractTableModel>

namespace parlour {

/// The rows of the import preview: the sheet's cells, which can be edited, and in a last column the row's
/// tick and what comes of it.
class ImportTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Fate { New, Known, Problem, LeftOut };
    /// The texts that go with the players in the last column.
    enum Role { HealthRole = Qt::UserRole + 1, StatusRole };

    using QAbstractTableModel::QAbstractTableModel;

    const ImportDraft &draft() const { return m_draft; }
    void setDraft(ImportDraft draft);
    /// Any change that keeps the number of rows and columns.
    void change(const std::function<void(ImportDraft &)> &edit);

    int resultColumn() const { return m_draft.columnCount(); }
    Fate fate(int row) const;
    /// The first row with a problem from this one on, going round at the end.
    std::optional<int> problemFrom(int row) const;
    /// The cell with the row's first problem, or else with its name.
    QModelIndex cellToMend(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role = Qt::EditRole) override;

private:
    QVariant result(int row, int role) const;

    ImportDraft m_draft;
};

} // namespace parlour
