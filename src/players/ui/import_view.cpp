#include "players/ui/import_view.h"

#include "players/model/import_table_model.h"
#include "players/ui/import_delegate.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace parlour {

void ImportView::setRows(ImportTableModel &rows)
{
    setModel(&rows);
    setItemDelegate(new ImportDelegate(this));
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + ImportDelegate::rowPadding);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setStretchLastSection(true);
    connect(&rows, &QAbstractItemModel::modelReset, this, &ImportView::fitColumns);
    connect(&rows, &QAbstractItemModel::dataChanged, this, &ImportView::fitRowsInView);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &ImportView::fitRowsInView);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &ImportView::fitRowsInView);
}

void ImportView::toggleCurrentRow()
{
    const QModelIndex tick = currentIndex().siblingAtColumn(ImportTableModel::LineColumn);
    const bool isTicked = tick.data(Qt::CheckStateRole).toInt() == Qt::Checked;
    model()->setData(tick, isTicked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
}

void ImportView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space)
        toggleCurrentRow();
    else
        LongTableView::keyPressEvent(event);
}

void ImportView::resizeEvent(QResizeEvent *event)
{
    LongTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitColumns();
    else
        fitRowsInView();
}

void ImportView::fitColumns()
{
    using Model = ImportTableModel;
    const auto fit = [this](int column, int width) {
        setColumnWidth(column, std::max(width, horizontalHeader()->sectionSizeHint(column)));
    };
    const QString lastLine = model()->index(model()->rowCount() - 1, Model::LineColumn).data().toString();
    fit(Model::LineColumn, fontMetrics().horizontalAdvance(lastLine) + 48);
    fit(Model::NameColumn, width() * 24 / 100);
    fit(Model::HealthColumn, fontMetrics().horizontalAdvance("-1,000,000") + 16);
    fit(Model::StatusColumn, ImportDelegate::statusWidth());
    fitRowsInView();
}

void ImportView::fitRowsInView()
{
    if (!model())
        return;
    const int minHeight = verticalHeader()->defaultSectionSize();
    // A screenful above as well, so that scrolling to the end finds those rows at their true height.
    const int screenful = viewport()->height() / minHeight + 1;
    const int top = verticalScrollBar()->value();
    for (int row = std::max(0, top - screenful); row < std::min(model()->rowCount(), top + 2 * screenful);
         ++row) {
        const QString note = model()->index(row, ImportTableModel::NoteColumn).data().toString();
        setRowHeight(row, std::max(minHeight, ImportDelegate::noteHeight(
                                                  note, columnWidth(ImportTableModel::NoteColumn))));
    }
}

} // namespace parlour
