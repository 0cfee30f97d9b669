#include "scores/model/scoreboard_model.h"

#include "play/store/standings.h"
#include "players/store/picker_store.h"
#include "players/store/roster_store.h"
#include "scores/model/boards.h"
#include "scores/store/board_order.h"

namespace parlour {
using storage::Transaction;

ScoreboardModel::ScoreboardModel(Session &session, QObject *parent)
    : QAbstractTableModel(parent), m_session(session), m_boards(allBoards(session.games()))
{
    // Timers stand still while the computer sleeps, and the clock can be set, so the date is looked at.
    m_midnight.setInterval(std::chrono::seconds(5));
    m_midnight.callOnTimeout(this, [this] {
        if (m_day != QDate::currentDate())
            reload();
    });
    connect(&session.host(), &MatchHost::played, this, &ScoreboardModel::reload);
    connect(&session, &Session::playersChanged, this, &ScoreboardModel::reload);
    connect(&session, &Session::currentPlayerChanged, this, &ScoreboardModel::announceCells);
}

void ScoreboardModel::setInView(bool isInView)
{
    m_isInView = isInView;
    if (m_isStale || m_period == Period::today())
        reload();
}

std::vector<Roster> ScoreboardModel::rosters() const
{
    return m_session.readOrReport(storage::listRosters);
}

void ScoreboardModel::setBoard(int index)
{
    if (std::exchange(m_board, index) == index)
        return;
    m_filter.clear();
    m_query.sortBy.clear();
    m_query.direction = Qt::AscendingOrder;
    reload();
}

void ScoreboardModel::sort(int column, Qt::SortOrder order)
{
    if (column < 0 || column >= columnCount())
        return;
    BoardQuery query = m_query;
    query.sortBy = column == 0 ? QString() : columns()[column].title;
    query.direction = order;
    change(m_query, query);
}

int ScoreboardModel::sortColumn() const
{
    const auto found = std::ranges::find(columns(), m_query.sortBy, &BoardColumn::title);
    return found == columns().end() ? 0 : static_cast<int>(found - columns().begin());
}

std::optional<int> ScoreboardModel::rowOf(PlayerId player) const
{
    const auto found = std::ranges::find(m_rows, player, [](const Standing &row) { return row.player.id; });
    return found == m_rows.end() ? std::nullopt : std::optional(static_cast<int>(found - m_rows.begin()));
}

bool ScoreboardModel::isCurrent(const Player &player) const
{
    return m_session.currentPlayer() && m_session.currentPlayer()->id == player.id;
}

int ScoreboardModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ScoreboardModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.columns.size());
}

QVariant ScoreboardModel::data(const QModelIndex &index, int role) const
{
    const Standing *row = index.isValid() ? rowAt(index.row()) : nullptr;
    if (!row)
        return {};
    switch (role) {
    case Qt::DisplayRole: return columns()[index.column()].text(*row);
    case Qt::AccessibleDescriptionRole: return isCurrent(row->player) ? tr("Current player") : QVariant();
    default: return {};
    }
}

QVariant ScoreboardModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const BoardColumn &column = m_shown.columns[section];
    switch (role) {
    case Qt::DisplayRole: return column.title;
    case Qt::InitialSortOrderRole: // The best come first.
        return column.isLowestBest ? Qt::AscendingOrder : Qt::DescendingOrder;
    case Qt::ToolTipRole: return column.note.isEmpty() ? column.title : column.note;
    default: return {};
    }
}

void ScoreboardModel::reload()
{
    m_midnight.stop();
    m_isStale = !m_isInView;
    if (m_isStale)
        return;
    m_day = QDate::currentDate();
    if (m_period == Period::today())
        m_midnight.start();
    reloadColumns();
    if (columns().empty()) // The failure has been reported.
        return;
    m_query.hidden = m_session.readOrReport([&](Transaction &tx) {
        return board().ranking.ranksEveryone && !m_query.roster
                   ? storage::idleDemoPlayers(tx, m_session.playerRecords())
                   : std::vector<PlayerId>();
    });
    readBoard(m_session, m_loading, board(), m_query, {}, [this](Result<BoardTable> table) {
        adopt(table ? std::move(*table) : BoardTable());
        emit updated();
        if (!table)
            emit failed(table.error());
    });
    emit updated();
}

void ScoreboardModel::reloadColumns()
{
    Board board = m_boards.at(m_board);
    board.ranking.period = m_period;

    m_filters.clear();
    if (board.filters) {
        const auto played = m_session.readOrReport(
            [&](Transaction &tx) { return storage::variantsPlayed(tx, board.ranking.kind, m_period); });
        for (const Board &narrower : board.filters(board, played)) {
            m_filters += narrower.name;
            if (narrower.name == m_filter)
                board = narrower;
        }
    }
    if (!m_filters.contains(m_filter))
        m_filter.clear();
    m_whole = board;
    board.columns =
        m_session.readOrReport([&](Transaction &tx) { return storage::columnsWithValues(tx, board); });
    if (board.heading == m_shown.heading && m_period == m_shown.ranking.period &&
        board.ranking.variants == m_shown.ranking.variants &&
        std::ranges::equal(board.columns, columns(), {}, &BoardColumn::title, &BoardColumn::title))
        return;
    beginResetModel();
    m_shown = std::move(board);
    if (sortColumn() == 0 && !std::exchange(m_query.sortBy, {}).isEmpty()) // That column has gone.
        m_query.direction = Qt::AscendingOrder;
    m_rows.clear();
    m_podium.clear();
    endResetModel();
}

/// Not a reset, so that a view keeps its place.
void ScoreboardModel::adopt(BoardTable table)
{
    const int before = rowCount();
    const int after = static_cast<int>(table.rows.size());
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_rows.insert(m_rows.end(), table.rows.begin() + before, table.rows.end());
        endInsertRows();
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_rows.resize(after);
        endRemoveRows();
    }
    m_rows = std::move(table.rows);
    m_podium = std::move(table.podium);
    announceCells();
}

void ScoreboardModel::announceCells()
{
    if (rowCount() > 0 && columnCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

} // namespace parlour
