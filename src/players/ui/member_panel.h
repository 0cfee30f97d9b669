#pragma once

#include "players/model/member_table_model.h"
#include "players/model/player_tasks.h"
#include "players/model/roster_list_model.h"
#include "players/ui/pin_guard.h"

#include <QWidget>

class QMenu;

namespace Ui {
class MemberPanel;
}

namespace parlour {

class Banner;

/// The members of one roster, or all players, with what can be done to them.
class MemberPanel : public QWidget {
    Q_OBJECT

public:
    MemberPanel(RosterListModel &rosters, PlayerTasks &tasks);
    ~MemberPanel() override;

    /// None for all players.
    void showRoster(const std::optional<Roster> &roster);
    void focusSearch();
    Banner &banner() const;
    void showFailure(const Error &error);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void setUpTable();
    void setUpActions();
    void listRosters(QMenu &menu);
    void listJoins(QMenu &menu);
    void search();
    void add();
    void edit(MemberTableModel::Column column);
    QItemSelection selection() const;
    Player playerAt(int row) const;
    /// A slot that calls `step` with the selected players, if there are any, once past the PIN.
    PinGuard::Step withSelection(const std::function<void(const std::vector<PlayerId> &)> &step);
    void ask(const Result<PlayerTasks::Proposal> &proposal);
    void showContents();
    /// Shows the buttons' labels, and the column of rosters, where there is room.
    void fitWidth();
    void enableActions();

    std::unique_ptr<Ui::MemberPanel> m_ui;
    RosterListModel &m_rosters;
    PlayerTasks &m_tasks;
    MemberTableModel m_members{m_tasks.session(), {m_rosters.currentRoster()}};
    PinGuard m_guard{m_tasks.session(), this};
    std::optional<Roster> m_roster;
};

} // namespace parlour
