#include "kit/long_table_view.h"

#include <QApplication>
#include <QHeaderView>

namespace parlour {
namespace {

constexpr int maxRowsSearched = 200;

QItemSelection firstCellOf(const QItemSelection &selection)
{
    return selection.isEmpty() ? selection
                               : QItemSelection(selection.first().topLeft(), selection.first().topLeft());
}

} // namespace

void LongTableView::setRowPadding(int pixels)
{
    m_rowPadding = pixels;
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + pixels);
}

void LongTableView::changeEvent(QEvent *event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange && m_rowPadding > 0)
        setRowPadding(m_rowPadding);
}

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
    if (!model() || search.isEmpty())
        return;
    if (m_typingPause.hasExpired())
        m_typed.clear();
    m_typingPause.setRemainingTime(QApplication::keyboardInputInterval());
    m_typed += search;
    // One letter, or the same one repeated, moves on to the next row that starts with it.
    const bool movesOn = m_typed.count(search) == m_typed.size();
    const int first = std::max(0, currentIndex().row() + (movesOn ? 1 : 0));
    const int rows = model()->rowCount();
    for (int step = 0; step < std::min(rows, maxRowsSearched); ++step) {
        const QModelIndex cell = model()->index((first + step) % rows, std::max(0, currentIndex().column()));
        if (cell.data().toString().startsWith(movesOn ? search : m_typed, Qt::CaseInsensitive))
            return setCurrentIndex(cell);
    }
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
    // An open editor counts as the cell's widget.
    if (const QModelIndex cell = view.currentIndex(); cell.isValid() && !view.indexWidget(cell))
        view.edit(cell);
}

} // namespace parlour
