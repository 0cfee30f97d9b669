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
    explicit MemberPanel(QWidget *parent = nullptr);
    ~MemberPanel() override;

    /// To be called once, before anything else.
    void setModels(RosterListModel &rosters, MemberTableModel &members, PlayerTasks &tasks,
                   const PinGuard &guard);
    /// None for all players.
    void showRoster(const std::optional<Roster> &roster);
    void focusSearch();
    Banner &banner() const;

signals:
    /// The user has asked for a destructive step, which still needs confirming.
    void proposed(const parlour::Result<parlour::PlayerTasks::Proposal> &proposal);
    void avatarRequested(const parlour::Player &player);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void setUpTable();
    void setUpActions();
    void listRosters(QMenu &menu);
    void listJoins();
    void search();
    void add();
    void edit(MemberTableModel::Column column);
    /// Calls `step` with the selected players, if there are any, once past the PIN.
    void withSelection(const std::function<void(const std::vector<PlayerId> &)> &step);
    void showContents();
    /// Shows the buttons' labels, and the column of rosters, where there is room.
    void fitWidth();
    void enableActions();

    std::unique_ptr<Ui::MemberPanel> m_ui;
    RosterListModel *m_rosters = nullptr;
    MemberTableModel *m_members = nullptr;
    PlayerTasks *m_tasks = nullptr;
    const PinGuard *m_guard = nullptr;
    QMenu *m_joinMenu = nullptr;
    std::optional<Roster> m_roster;
};

} // namespace parlour
