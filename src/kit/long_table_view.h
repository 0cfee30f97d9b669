#pragma once

#include <QDeadlineTimer>
#include <QTableView>

namespace parlour {

/// The view for any model that is paged or may be long. Unlike Qt's, it never walks all the rows for a key
/// or a click, so type-ahead looks only at the next 200 rows. An edit may move or remove its own row.
class LongTableView : public QTableView {
public:
    explicit LongTableView(QWidget *parent = nullptr) : QTableView(parent) {}

    void setSelectionModel(QItemSelectionModel *selection) override;
    void keyboardSearch(const QString &search) override;

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void commitData(QWidget *editor) override;
    void closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    QString m_typed;
    QDeadlineTimer m_typingPause;
};

/// As QAbstractItemView::edit() on the current cell, but an editor that is open there stays as it is.
void editCurrentCell(QAbstractItemView &view);

} // namespace parlour
