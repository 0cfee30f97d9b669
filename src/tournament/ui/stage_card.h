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

    /// None while it is switched off.
    std::optional<tournament::Stage> stage() const;

signals:
    void edited();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    std::unique_ptr<Ui::StageCard> m_ui;
    StageGame m_game;
};

} // namespace parlour
