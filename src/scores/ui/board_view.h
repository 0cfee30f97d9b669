#pragma once

#include "kit/long_table_view.h"
#include "scores/ui/board_painter.h"

namespace parlour {

class ScoreboardModel;

/// The table of a scoreboard. Its columns fill its width, and its selection follows a player as rows move.
class BoardView : public LongTableView {
    Q_OBJECT

public:
    explicit BoardView(QWidget *parent = nullptr);

    void setBoard(ScoreboardModel &board);
    const ScoreboardModel &board() const { return *m_board; }
    BoardPainter look() const;

    std::optional<Player> selectedPlayer() const;
    /// Selects the player's row and brings it into view. False if the player has none.
    bool reveal(PlayerId player);
    /// As a click on that column's title.
    void sortBy(int column);

signals:
    void selectedPlayerChanged();
    /// By Enter, or a double click.
    void selectedPlayerActivated();

protected:
    void changeEvent(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void rowsAboutToBeRemoved(const QModelIndex &parent, int first, int last) override;

private:
    void follow();
    void fitColumns();

    ScoreboardModel *m_board = nullptr;
    std::vector<qreal> m_neededWidths; ///< They only grow, so that scrolling does not shake the columns.
    std::optional<PlayerId> m_chosen;
};

} // namespace parlour
