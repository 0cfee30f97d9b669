#pragma once

#include "play/ui/context.h"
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

    void listRosters();
    void listSortColumns();

    void showBoard();
    void showEmptyState();
    void fitPodium();
    void findMe();
    void openRecord();
    std::optional<Player> recordHolder() const;
    QString scope() const;

    std::unique_ptr<Ui::ScoresPage> m_ui;
    Session &m_session;
    ScoreboardModel m_board;
    ExportMenu *m_exports = nullptr;
    bool m_isFindingMe = false; ///< Find me waits for the whole order.
};

} // namespace parlour
