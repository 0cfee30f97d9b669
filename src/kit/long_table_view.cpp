#include "kit/long_table_view.h"

#include <QHeaderView>

namespace parlour {
namespace {

constexpr int maxRowsSearched = 300;

QItemSelection firstCellOf(const QItemSelection &selection)
{
    return selection.isEmpty() ? selection
                               : QItemSelection(selection.first().topLeft(), selection.first().topLeft());
}

} // namespace

void LongTableView::setSelectionModel(QItemSelectionModel *selection)
{
    QTableView::setSelectionModel(selection);
    // To paint itself, a header asks of every row whether it is selected; so it gets no selection.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(model(), this));
    // A column is fitted to the rows in view.
    horizontalHeader()->setResizeContentsPrecision(0);
}

void LongTableView::keyboardSearch(const QString &search)
{
    if (model() && model()->rowCount() <= maxRowsSearched)
        QTableView::keyboardSearch(search);
}

void LongTableView::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    // Qt lists every cell of a change in order to tell a screen reader of the first.
    QTableView::selectionChanged(firstCellOf(selected), firstCellOf(deselected));
    viewport()->update();
}

// An editor whose row went while it was being saved is closed already, but its delegate still reports it.

void LongTableView::commitData(QWidget *editor)
{
    if (state() == EditingState)
        QTableView::commitData(editor);
}

void LongTableView::closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint)
{
    if (state() == EditingState)
        QTableView::closeEditor(editor, hint);
}

void editCurrentCell(QAbstractItemView &view)
{
    // Despite its name, this query is true of any editor.
    if (const QModelIndex cell = view.currentIndex(); cell.isValid() && !view.isPersistentEditorOpen(cell))
        view.edit(cell);
}

} // namespace parlour
