#pragma once

#include "base/job.h"
#include "base/player_name.h"
#include "play/model/session.h"
#include "scores/board_query.h"

#include <QAbstractTableModel>
#include <QTimer>

namespace parlour {

/// One scoreboard at a time. Its rows come from a Job, and until then those before stand in.
class ScoreboardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit ScoreboardModel(Session &session, QObject *parent = nullptr);

    /// While nobody looks, which is how it starts, changes are only noted.
    void setInView(bool isInView);

    const std::vector<Board> &boards() const { return m_boards; }
    /// As it is shown: for the period and the filter, and without the columns that are empty for everyone.
    const Board &board() const { return m_shown; }
    const Board &withAllColumns() const { return m_whole; }
    /// The names of what the board can be narrowed to.
    const QStringList &filters() const { return m_filters; }
    /// One of those, or empty for the whole board.
    const QString &filter() const { return m_filter; }
    std::vector<Roster> rosters() const;

    const BoardQuery &query() const { return m_query; }
    /// Also goes back to the order of rank, and drops the filter.
    void setBoard(int index);
    void setPeriod(const Period &period) { change(m_period, period); }
    /// Leaves out every row below that rank, if one is given.
    void setLastRank(std::optional<int> rank) { change(m_query.lastRank, rank); }
    void setFilter(const QString &name) { change(m_filter, name); }
    void setSearch(const QString &text) { change(m_query.search, PlayerName::tidied(text)); }
    void setRoster(std::optional<RosterId> roster) { change(m_query.roster, roster); }
    void sort(int column, Qt::SortOrder order) override;
    int sortColumn() const;

    /// Whether the rows are all there, and are those of the query.
    bool isSettled() const { return !m_isStale && !m_loading.isRunning(); }
    const std::vector<BoardColumn> &columns() const { return m_shown.columns; }
    bool showsGameInProgress() const { return !columns().empty() && columns().back().isLive; }
    std::optional<int> rowOf(PlayerId player) const;
    /// Null past the last. Valid until the rows change.
    const Standing *rowAt(int row) const { return row >= 0 && row < rowCount() ? &m_rows[row] : nullptr; }
    /// Empty during a search.
    const std::vector<Standing> &podium() const { return m_podium; }
    bool isCurrent(const Player &player) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

signals:
    /// The rows, or isSettled(), may have changed.
    void updated();
    void failed(const parlour::Error &error);

private:
    template <typename Choice>
    void change(Choice &choice, const Choice &value)
    {
        if (std::exchange(choice, value) != value)
            reload();
    }

    void reload();
    void reloadColumns();
    void adopt(BoardTable table);
    void announceCells();

    Session &m_session;
    BoardQuery m_query;
    const std::vector<Board> m_boards;
    int m_board = 0;
    Period m_period;
    QString m_filter;
    QStringList m_filters;
    Board m_whole;
    Board m_shown; ///< What the rows belong to.
    std::vector<Standing> m_rows;
    std::vector<Standing> m_podium;
    Job m_loading;
    QTimer m_midnight; ///< While Today is in view.
    QDate m_day;       ///< When the rows were loaded.
    bool m_isInView = false;
    bool m_isStale = true;
};

} // namespace parlour
