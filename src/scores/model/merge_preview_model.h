#pragma once

#include "scores/model/merger.h"

#include <QAbstractItemModel>

namespace parlour {

/// The files of a merge, each over the players whom it brings or brings something to. Those who have a
/// namesake here come first, and then the other newcomers.
class MergePreviewModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, GainsColumn, ChoiceColumn, ColumnCount };

    void setReports(const Merger::Reports &reports);
    const Merger::Reports &reports() const { return m_reports; }
    /// Null for a file, and for a player who is known by identity.
    const NameMatch *matchAt(const QModelIndex &index) const;
    static QString nameOf(const MergeReport &report);
    /// Those that are open to that player.
    static QList<MatchChoice> choicesFor(const NameMatch &match);
    static QString describe(const NameMatch &match, MatchChoice choice);

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

private:
    struct Row {
        QString name;
        int results = 0;
        const NameMatch *match = nullptr; ///< In m_reports.
    };

    static std::vector<Row> rowsOf(const MergeGains &gains);
    const Row *rowAt(const QModelIndex &index) const;

    Merger::Reports m_reports;
    std::vector<std::vector<Row>> m_rows; ///< For each report.
};

} // namespace parlour
