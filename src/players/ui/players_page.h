#pragma once

#include "kit/page.h"
#include "players/model/member_table_model.h"
#include "players/model/player_tasks.h"
#include "players/model/roster_list_model.h"
#include "players/ui/pin_guard.h"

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
    void offerUndo();
    void ask(const Result<PlayerTasks::Proposal> &proposal);
    void exportRoster(const Roster &roster);
    /// Says so if an earlier task is still running.
    bool mustWait();
    void showFailure(const Error &error);

    std::unique_ptr<Ui::PlayersPage> m_ui;
    RosterListModel m_rosters;
    MemberTableModel m_members;
    PlayerTasks m_tasks;
    PlayerSession &m_session;
    PinGuard m_guard;
};

} // namespace parlour
