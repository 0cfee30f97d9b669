#pragma once

#include "players/model/player_tasks.h"
#include "scores/model/boards.h"

#include <QDialog>

namespace Ui {
class ScoresRecord;
}

namespace parlour {

/// One player's totals, progress and recent games, with a tab for each ranking.
class RecordDialog : public QDialog {
    Q_OBJECT

public:
    RecordDialog(Session &session, const Player &player, ResultKind firstKind, QWidget *parent = nullptr);
    ~RecordDialog() override;

private:
    void reload();
    void askToStrikeOut();
    void showProgress(const QPolygonF &points);
    void showTotals(const Board &board, const Standing &totals);
    void showRecent(const Board &board, const std::vector<PastResult> &recent);

    std::unique_ptr<Ui::ScoresRecord> m_ui;
    Session &m_session;
    std::vector<Board> m_boards;
    PlayerId m_player;
    std::vector<PastResult> m_recent;
    PlayerTasks m_tasks{m_session};
};

} // namespace parlour
