#pragma once

#include "kit/page.h"
#include "players/ui/roster_panel.h"

namespace Ui {
class PlayersPage;
}

namespace parlour {

/// The rosters beside their members.
class PlayersPage : public Page {
    Q_OBJECT

public:
    explicit PlayersPage(PlayerSession &session, QWidget *parent = nullptr);
    ~PlayersPage() override;

    QAbstractButton *primaryButton() const override;
    /// Selects the roster that an import has just made current.
    void showImport(const QString &message);

signals:
    /// For the file dialog that leads to the import preview.
    void importRequested();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    std::unique_ptr<Ui::PlayersPage> m_ui;
    PlayerSession &m_session;
    RosterListModel m_rosters{m_session};
    PlayerTasks m_tasks{m_session};
    MemberPanel m_memberPanel{m_rosters, m_tasks};
    RosterPanel m_rosterPanel{m_rosters, m_tasks, m_memberPanel};
};

} // namespace parlour
