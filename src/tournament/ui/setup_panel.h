#pragma once

#include "tournament/ui/panel.h"

namespace Ui {
class SetupPanel;
}

namespace parlour {

class StageCard;

/// Who is here, and what they will play. It opens ready to start.
class SetupPanel : public TournamentPanel {
    Q_OBJECT

public:
    explicit SetupPanel(const Setting &setting);
    ~SetupPanel() override;

    QAbstractButton *primaryButton() const override;
    /// Keeps what has been chosen, unless the roster is another.
    void present() override;

private:
    TournamentPlan plan() const;
    int teams() const;
    void dealTeams();
    /// Follows the number of entrants, the way of playing and the time at hand.
    void propose();
    void showPlan();

    std::unique_ptr<Ui::SetupPanel> m_ui;
    std::vector<StageCard *> m_cards;
    Roster m_roster;
    std::optional<tournament::Pace>
        m_chosenPace; ///< By the host. Until then it follows the number of entrants.
    tournament::Pace m_pace{};
    int m_minutes = 0; ///< What the stages were last fitted to.
};

} // namespace parlour
