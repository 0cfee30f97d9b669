#pragma once

#include <QDeadlineTimer>
#include <QTableView>

namespace parlour {

/// The view for any model that is paged or may be long. Unlike Qt's, it never walks all the rows for a key
/// or a click, so type-ahead looks only at the next 200 rows. An edit may move or remove its own row.
class LongTableView : public QTableView {
public:
    explicit LongTableView(QWidget *parent = nullptr) : QTableView(parent) {}

    /// Makes each row that much higher than its text, now and as the font changes.
    void setRowPadding(int pixels);

    void setSelectionModel(QItemSelectionModel *selection) override;
    void keyboardSearch(const QString &search) override;

protected:
    void changeEvent(QEvent *event) override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void commitData(QWidget *editor) override;
    void closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    int m_rowPadding = 0;
    QString m_typed;
    QDeadlineTimer m_typingPause;
};

/// As QAbstractItemView::edit() on the current cell, but an editor that is open there stays as it is.
void editCurrentCell(QAbstractItemView &view);

} // namespace parlour
