#pragma once

#include "kit/card.h"
#include "tournament/model/plan.h"

namespace Ui {
class StageCard;
}

namespace parlour {

/// Whether a stage is played, and how.
class StageCard : public Card {
    Q_OBJECT

public:
    explicit StageCard(const StageGame &game, QWidget *parent = nullptr);
    ~StageCard() override;

    /// Offers what there is at that pace, at its usual length.
    void setPace(tournament::Pace pace);
    /// None while it is switched off.
    std::optional<tournament::Stage> stage() const;
    /// The same as the host last left it, though a proposal may have switched it off since.
    std::optional<tournament::Stage> wantedStage() const;
    /// Takes its length from a proposal, or is switched off if that does not have it.
    void propose(const std::vector<tournament::Stage> &stages);

signals:
    void edited();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    std::unique_ptr<Ui::StageCard> m_ui;
    StageGame m_game;
    tournament::Pace m_pace{};
    bool m_isWanted;
};

} // namespace parlour
