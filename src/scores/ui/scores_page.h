#pragma once

#include "play/ui/context.h"

#include "players/model/player_tasks.h"
#include "scores/model/scoreboard_model.h"

namespace Ui {
class ScoresPage;
}

namespace parlour {

class ExportMenu;

/// A tab for each game, with its boards and a choice of period, over one table that can be sorted, searched,
/// filtered and exported.
class ScoresPage : public Page {
    Q_OBJECT

public:
    explicit ScoresPage(const Context &context, QWidget *parent = nullptr);
    ~ScoresPage() override;

    /// Selects the tab that ranks results of that kind.
    void showBoardOf(ResultKind kind);
    void takeFocus() override;

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void connectChoices();
    void connectBoard();

    void listBoards();
    void showTools();
    void search(const QString &text);
    void chooseBoard();
    void askForSeason();
    void askToRenameSeason();

    void listRosters();
    void listSortColumns();

    void showBoard();
    void showEmptyState();
    void fitPodium();
    void leaveEmptyState();
    void findMe();
    void openRecord(const Player &player);
    std::optional<Player> recordHolder() const;
    QString scope() const;

    std::unique_ptr<Ui::ScoresPage> m_ui;
    Session &m_session;
    ScoreboardModel m_board;
    PlayerTasks m_tasks{m_session};
    ExportMenu *m_exports = nullptr;
    bool m_isFindingMe = false; ///< Find me waits for the whole order.
};

} // namespace parlour
