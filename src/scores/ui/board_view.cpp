#include "scores/ui/board_view.h"

#include "kit/art.h"
#include "kit/flat_parts.h"
#include "kit/painting.h"
#include "kit/plain_text.h"
#include "scores/model/scoreboard_model.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace parlour {
namespace {

class Titles : public QHeaderView {
public:
    explicit Titles(BoardView &view) : QHeaderView(Qt::Horizontal, &view), m_view(view)
    {
        setSectionsClickable(true);
        setSortIndicatorShown(true);
        setSectionResizeMode(Fixed);
    }

    QSize sizeHint() const override
    {
        return {0, m_view.model() ? qRound(m_view.look().titleHeight()) + arrowRoom : 0};
    }

protected:
    void paintSection(QPainter *painter, const QRect &box, int section) const override
    {
        const BoardPainter look = m_view.look();
        const BoardColumn &column = m_view.board().columns().at(section);
        const bool isSorted = section == sortIndicatorSection();
        painter->fillRect(box, theme().card);
        painter->fillRect(box.adjusted(0, box.height() - 3, 0, -2), theme().line);
        mirrorWithLanguage(*painter, box);
        look.paintTitle(*painter, box.adjusted(0, 0, 0, -arrowRoom), column, isSorted);
        if (!isSorted)
            return;
        const qreal inset = 1.2 * look.em();
        const qreal x = column.role == BoardColumn::Role::Rank     ? box.center().x() + 1
                        : column.role == BoardColumn::Role::Player ? box.left() + inset
                                                                   : box.right() - inset;
        flat::paintChevron(*painter, QRectF(x, box.bottom() - arrowRoom - 2, 0, 0),
                           sortIndicatorOrder() == Qt::AscendingOrder ? Qt::UpArrow : Qt::DownArrow, true);
    }

private:
    static constexpr int arrowRoom = 6;

    BoardView &m_view;
};

class Cells : public QStyledItemDelegate {
public:
    explicit Cells(BoardView &view) : QStyledItemDelegate(&view), m_view(view) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const ScoreboardModel &board = m_view.board();
        const Standing *row = board.rowAt(index.row());
        if (!row)
            return;
        const Theme &colours = theme();
        const bool isCurrent = board.isCurrent(row->player);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        // Each cell draws its own part of one rounded band.
        const QRectF band(m_view.columnViewportPosition(m_view.isRightToLeft() ? board.columnCount() - 1 : 0),
                          option.rect.top() + 1, m_view.horizontalHeader()->length(),
                          option.rect.height() - 2);
        painter->save();
        painter->setClipRect(option.rect);
        painter->fillRect(option.rect, colours.card);
        if (isCurrent || isSelected || index.row() % 2 == 1) {
            paintBox(*painter, band, 9, isCurrent || isSelected ? colours.accentSoft : colours.sunken,
                     isSelected ? colours.accent : QColor(), m_view.hasFocus() ? 2 : 1);
        }
        mirrorWithLanguage(*painter, option.rect);
        m_view.look().paintCell(*painter, option.rect, *row, board.columns()[index.column()],
                                isCurrent ? BoardView::tr("You") : QString());
        painter->restore();
    }

private:
    BoardView &m_view;
};

} // namespace

BoardView::BoardView(QWidget *parent) : LongTableView(parent)
{
    setHorizontalHeader(new Titles(*this));
    setItemDelegate(new Cells(*this));
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

void BoardView::setBoard(ScoreboardModel &board)
{
    m_board = &board;
    verticalHeader()->setDefaultSectionSize(qRound(look().rowHeight()));
    setModel(&board);
    connect(&board, &ScoreboardModel::updated, this, &BoardView::follow);
    connect(&board, &ScoreboardModel::modelReset, this, [this] { m_neededWidths.clear(); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &BoardView::fitColumns,
            Qt::QueuedConnection);
    connect(this, &LongTableView::doubleClicked, this, &BoardView::selectedPlayerActivated);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            [this](int column, Qt::SortOrder order) {
                const BoardQuery before = m_board->query();
                m_board->sort(column, order);
                if (m_board->query() != before)
                    scrollToTop();
            });
}

BoardPainter BoardView::look() const
{
    return {m_board->board(), theme(), font(), art::paint};
}

std::optional<Player> BoardView::selectedPlayer() const
{
    const QItemSelection selection = selectionModel()->selection();
    const Standing *row = selection.isEmpty() ? nullptr : m_board->rowAt(selection.first().top());
    return row ? std::optional(row->player) : std::nullopt;
}

bool BoardView::reveal(PlayerId player)
{
    const auto row = m_board->rowOf(player);
    if (row) {
        executeDelayedItemsLayout();
        setCurrentIndex(m_board->index(*row, 1));
        scrollTo(currentIndex(), PositionAtCenter);
    }
    return row.has_value();
}

void BoardView::sortBy(int column)
{
    const QHeaderView &titles = *horizontalHeader();
    const auto reversed =
        titles.sortIndicatorOrder() == Qt::AscendingOrder ? Qt::DescendingOrder : Qt::AscendingOrder;
    const auto first = static_cast<Qt::SortOrder>(
        m_board->headerData(column, Qt::Horizontal, Qt::InitialSortOrderRole).toInt());
    horizontalHeader()->setSortIndicator(column, column == titles.sortIndicatorSection() ? reversed : first);
}

void BoardView::changeEvent(QEvent *event)
{
    LongTableView::changeEvent(event);
    if (event->type() != QEvent::FontChange || !m_board)
        return;
    verticalHeader()->setDefaultSectionSize(qRound(look().rowHeight()));
    m_neededWidths.clear();
    fitColumns();
}

bool BoardView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const QModelIndex index = indexAt(help->pos());
        const bool isName =
            index.isValid() && m_board->columns()[index.column()].role == BoardColumn::Role::Player;
        QToolTip::showText(help->globalPos(), isName ? plainToolTip(index.data().toString()) : QString(),
                           viewport(), visualRect(index));
        return true;
    }
    const bool handled = LongTableView::viewportEvent(event);
    if (event->type() == QEvent::Resize && m_board)
        fitColumns();
    return handled;
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (selectedPlayer())
            emit selectedPlayerActivated();
    } else if ((event->key() == Qt::Key_Home || event->key() == Qt::Key_End) && m_board->rowCount() > 0) {
        setCurrentIndex(m_board->index(event->key() == Qt::Key_Home ? 0 : m_board->rowCount() - 1, 1));
    } else if (event->key() != Qt::Key_Space && !event->text().isEmpty() && event->text().front().isPrint()) {
        // The page searches for what is typed.
        event->ignore();
    } else {
        LongTableView::keyPressEvent(event);
    }
}

void BoardView::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    LongTableView::selectionChanged(selected, deselected);
    if (const auto player = selectedPlayer())
        m_chosen = player->id;
    emit selectedPlayerChanged();
}

void BoardView::rowsAboutToBeRemoved(const QModelIndex &parent, int first, int last)
{
    // Otherwise the selection would pass to a neighbour. follow() puts it back.
    selectionModel()->clear();
    LongTableView::rowsAboutToBeRemoved(parent, first, last);
}

void BoardView::follow()
{
    horizontalHeader()->setSortIndicator(m_board->sortColumn(), m_board->query().direction);
    const auto row = m_chosen ? m_board->rowOf(*m_chosen) : std::nullopt;
    setAutoScroll(false);
    if (row)
        setCurrentIndex(m_board->index(*row, std::max(currentIndex().column(), 0)));
    else
        selectionModel()->clear();
    setAutoScroll(true);
    fitColumns();
}

void BoardView::fitColumns()
{
    const BoardPainter painter = look();
    std::vector<Standing> inView;
    const int first = std::max(rowAt(0), 0);
    const int count = viewport()->height() / verticalHeader()->defaultSectionSize() + 2;
    for (int index = first; index < std::min(first + count, m_board->rowCount()); ++index) {
        if (const Standing *row = m_board->rowAt(index))
            inView.push_back(*row);
    }
    const std::vector<qreal> needed = painter.neededWidths(m_board->columns(), inView);
    m_neededWidths.resize(needed.size());
    std::ranges::transform(needed, m_neededWidths, m_neededWidths.begin(), std::ranges::max);
    for (int column = 0; const qreal width : BoardPainter::spread(m_neededWidths, viewport()->width()))
        setColumnWidth(column++, qRound(width));
}

} // namespace parlour
