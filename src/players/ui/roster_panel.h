#pragma once

#include "players/model/roster_list_model.h"
#include "players/ui/pin_guard.h"

#include <QWidget>

namespace Ui {
class RosterPanel;
}

namespace parlour {

/// The list of rosters, with what can be done to the selected one.
class RosterPanel : public QWidget {
    Q_OBJECT

public:
    explicit RosterPanel(QWidget *parent = nullptr);
    ~RosterPanel() override;

    /// To be called once.
    void setModel(RosterListModel &model, const PinGuard &guard);
    /// None for "All players".
    std::optional<Roster> selected() const;
    void select(std::optional<RosterId> roster);

signals:
    /// Another roster is selected, or the selected one may have changed.
    void selectionChanged();
    void exportRequested(const parlour::Roster &roster);
    void deletionRequested(const parlour::Roster &roster);
    void failed(const parlour::Error &error);

private:
    void create();
    void followReload();

    std::unique_ptr<Ui::RosterPanel> m_ui;
    RosterListModel *m_model = nullptr;
    RosterId m_current{};               ///< The selection follows when another roster becomes that.
    std::optional<RosterId> m_selected; ///< By id, since a new name moves a roster to another row.
};

} // namespace parlour
