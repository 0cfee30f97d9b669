#pragma once

#include "players/ui/member_panel.h"

namespace Ui {
class RosterPanel;
}

namespace parlour {

/// The list of rosters, with what can be done to the selected one. The other panel shows its members.
class RosterPanel : public QWidget {
    Q_OBJECT

public:
    RosterPanel(RosterListModel &rosters, PlayerTasks &tasks, MemberPanel &members);
    ~RosterPanel() override;

    /// None for "All players".
    void select(std::optional<RosterId> roster);

private:
    std::optional<Roster> selected() const { return m_rosters.rosterAt(m_rosters.rowOf(m_selected)); }
    void create();
    void exportSelected();
    void followReload();
    /// Says so if an earlier task is still running.
    bool mustWait();

    std::unique_ptr<Ui::RosterPanel> m_ui;
    RosterListModel &m_rosters;
    PlayerTasks &m_tasks;
    MemberPanel &m_members;
    RosterId m_current{};               ///< The selection follows when another roster becomes that.
    std::optional<RosterId> m_selected; ///< By id, since it outlasts a reset of the model.
};

} // namespace parlour
