#include "players/ui/import_view.h"

#include "kit/painting.h"
#include "kit/theme.h"
#include "players/model/import_table_model.h"
#include "players/ui/row_delegate.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace parlour {
namespace {

/// In the sheet, what is not used is muted and a faulty value is marked. A player has a health and a badge.
class ImportDelegate : public RowDelegate {
public:
    using RowDelegate::RowDelegate;

protected:
    void paintContent(QPainter &painter, const QStyleOptionViewItem &option,
                      const QModelIndex &index) const override
    {
        using enum ImportTableModel::Fate;
        const auto &table = *static_cast<const ImportTableModel *>(index.model());
        const auto fate = table.fate(index.row());
        const bool isResult = index.column() == table.resultColumn();
        const bool isUsed =
            isResult || table.draft().columns().value(index.column()) != roster::Role::Nothing;
        QStyleOptionViewItem text = option;
        text.palette.setColor(QPalette::Text, isResult && fate == Problem  ? theme().danger
                                              : fate == LeftOut || !isUsed ? theme().muted
                                                                           : theme().text);
        text.font.setItalic(isResult && fate == LeftOut);
        text.font.setBold(!isResult && table.draft().reason(index.row()) == roster::Reason::Header);
        if (fate == Problem && index == table.cellToMend(index.row()))
            paintBox(painter, option.rect.adjusted(-2, 3, 2, -4), 5, theme().dangerSoft,
                     withAlpha(theme().danger, 0.6));
        if (isResult && (fate == New || fate == Known))
            text.rect = QStyle::visualRect(option.direction, option.rect,
                                           paintBadge(painter, option, index, fate == Known));
        RowDelegate::paintContent(painter, text, index);
    }

private:
    /// With the health, at the end of the cell. Returns the room that is left.
    static QRect paintBadge(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index,
                            bool isKnown)
    {
        const QString status = index.data(ImportTableModel::StatusRole).toString();
        const QString health = index.data(ImportTableModel::HealthRole).toString();
        const QFont font = scaledFont(0.85, QFont::Bold);
        const QSize size = QFontMetrics(font).size(0, status) + QSize(20, 6);
        const int figureWidth = option.fontMetrics.horizontalAdvance(health.rightJustified(3, u'0')) + 14;
        const QRect badge = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignVCenter, size,
                                                option.rect.adjusted(0, 0, -figureWidth, 0));
        const QColor ink = isKnown ? theme().gold : theme().accent;
        painter.save();
        mirrorWithLanguage(painter, option.rect);
        paintBox(painter, badge, badge.height() / 2.0, isKnown ? theme().goldSoft : theme().accentSoft,
                 withAlpha(ink, 0.35));
        paintText(painter, badge, status, font, ink, Qt::AlignHCenter);
        paintText(painter, option.rect.adjusted(0, 0, -2, 0), health, option.font, theme().text,
                  Qt::AlignRight);
        painter.restore();
        return option.rect.adjusted(0, 0, -figureWidth - size.width(), 0);
    }
};

} // namespace

ImportView::ImportView(QWidget *parent) : LongTableView(parent)
{
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setEditTriggers(DoubleClicked | EditKeyPressed | SelectedClicked);
    setItemDelegate(new ImportDelegate(this));
    setRowPadding(14);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    horizontalHeader()->setFixedHeight(QComboBox().sizeHint().height() + 8);
}

void ImportView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Space)
        return LongTableView::keyPressEvent(event);
    const QModelIndex tick = currentIndex().siblingAtColumn(model()->columnCount() - 1);
    const bool isTicked = tick.data(Qt::CheckStateRole).toInt() == Qt::Checked;
    model()->setData(tick, isTicked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
}

void SheetView::setRows(ImportTableModel &rows, ImportView &results)
{
    m_rows = &rows;
    setModel(&rows);
    results.setModel(&rows);
    keepLevelWith(results);
    connect(&rows, &QAbstractItemModel::modelReset, this, [this, &results] { showColumns(results); });
    connect(&rows, &QAbstractItemModel::dataChanged, this, &SheetView::showRoles);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &SheetView::placeRoleBoxes);
    showColumns(results);
}

void SheetView::keepLevelWith(ImportView &results)
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    results.verticalHeader()->hide();
    results.horizontalHeader()->setStretchLastSection(true);
    // Both must have room for as many rows, so an unseen bar stands beside this one's.
    results.horizontalScrollBar()->hide();
    connect(horizontalScrollBar(), &QScrollBar::rangeChanged, &results, [&results](int, int range) {
        results.setHorizontalScrollBarPolicy(range > 0 ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, results.verticalScrollBar(),
            &QScrollBar::setValue);
    connect(results.verticalScrollBar(), &QScrollBar::valueChanged, verticalScrollBar(),
            &QScrollBar::setValue);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, &results,
            [this, &results](const QModelIndex &cell) {
                results.setCurrentIndex(cell.siblingAtColumn(m_rows->resultColumn()));
            });
    connect(results.selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &cell) {
                if (cell.isValid() && cell.row() != currentIndex().row())
                    setCurrentIndex(m_rows->cellToMend(cell.row()));
            });
}

void SheetView::showColumns(ImportView &results)
{
    qDeleteAll(std::exchange(m_roleBoxes, {}));
    for (int column = 0; column <= m_rows->resultColumn(); ++column) {
        setColumnHidden(column, column == m_rows->resultColumn());
        results.setColumnHidden(column, column != m_rows->resultColumn());
    }
    for (int column = m_rows->resultColumn() - 1; column >= 0; --column) {
        auto *box = new QComboBox(horizontalHeader());
        m_roleBoxes.prepend(box);
        // In the order of roster::Role.
        box->addItems({tr("Not used"), tr("Name"), tr("First name"), tr("Last name"), tr("Health")});
        box->setAccessibleName(tr("What column %1 holds").arg(column + 1));
        box->setFocusPolicy(Qt::StrongFocus);
        box->installEventFilter(this);
        box->show();
        connect(box, &QComboBox::activated, this, [this, column](int role) {
            m_rows->change(
                [&](ImportDraft &draft) { draft.setRole(column, static_cast<roster::Role>(role)); });
        });
        setTabOrder(this, box);
        int width = box->sizeHint().width() + 8;
        for (int row = 0; row < std::min(m_rows->rowCount(), 30); ++row)
            width = std::max(
                width,
                std::min(fontMetrics().horizontalAdvance(m_rows->index(row, column).data().toString()) + 24,
                         220));
        setColumnWidth(column, width);
    }
    showRoles();
    placeRoleBoxes();
}

void SheetView::showRoles()
{
    for (int column = 0; QComboBox * box : std::as_const(m_roleBoxes)) {
        const roster::Role role = m_rows->draft().columns().value(column++);
        box->setCurrentIndex(static_cast<int>(role));
        QPalette colours;
        for (const QPalette::ColorRole ink : {QPalette::ButtonText, QPalette::Text})
            colours.setColor(ink, role == roster::Role::Nothing ? theme().muted : theme().accent);
        box->setPalette(colours);
        colours.setColor(QPalette::Text, theme().text);
        box->view()->setPalette(colours);
        box->setFont(scaledFont(1, role == roster::Role::Nothing ? QFont::Normal : QFont::Bold));
    }
}

void SheetView::placeRoleBoxes()
{
    for (int column = 0; QComboBox * box : std::as_const(m_roleBoxes)) {
        box->setGeometry(columnViewportPosition(column) + 4, 2, columnWidth(column) - 8,
                         horizontalHeader()->height() - 8);
        ++column;
    }
}

void SheetView::updateGeometries()
{
    ImportView::updateGeometries();
    placeRoleBoxes();
}

void SheetView::scrollContentsBy(int dx, int dy)
{
    ImportView::scrollContentsBy(dx, dy);
    placeRoleBoxes();
}

bool SheetView::eventFilter(QObject *watched, QEvent *event)
{
    const auto column = static_cast<int>(m_roleBoxes.indexOf(watched));
    if (column >= 0 && event->type() == QEvent::FocusIn)
        scrollTo(model()->index(std::max(rowAt(0), 0), column));
    // Scrolling past a box must not change it.
    return (column >= 0 && event->type() == QEvent::Wheel) || ImportView::eventFilter(watched, event);
}

} // namespace parlour
