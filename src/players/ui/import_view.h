#pragma once

#include "kit/long_table_view.h"

class QComboBox;

namespace parlour {

class ImportTableModel;

/// One half of the import preview. Space ticks or unticks the current row.
class ImportView : public LongTableView {
public:
    explicit ImportView(QWidget *parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

/// The half with the sheet's cells. Above each column stands a box that says what it holds.
class SheetView : public ImportView {
    Q_OBJECT

public:
    using ImportView::ImportView;

    /// To be called once. `results` shows the model's last column, and keeps level with this view.
    void setRows(ImportTableModel &rows, ImportView &results);
    /// Null if there is no such column.
    QComboBox *roleBox(int column) const { return m_roleBoxes.value(column); }

protected:
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void keepLevelWith(ImportView &results);
    void showColumns(ImportView &results);
    void showRoles();
    void placeRoleBoxes();

    ImportTableModel *m_rows = nullptr;
    QList<QComboBox *> m_roleBoxes;
};

} // namespace parlour
