#pragma once

#include "games/studio/model/studio_model.h"
#include "kit/card.h"

#include <memory>

namespace Ui {
class StudioPanel;
}

namespace parlour {

class Banner;

/// Beside the race: who is here until the first roll, and then the turns, with Daredevil's odds.
class StudioPanel : public Card {
    Q_OBJECT

public:
    explicit StudioPanel(QWidget *parent = nullptr);
    ~StudioPanel() override;

    /// To be called once, before anything is shown. Failures go to the banner.
    void attach(StudioModel &model, Banner &banner);
    void showGame(std::span<const LoggedStep> log);
    /// To be called once the race has shown them. The log holds no more than a request keeps, so it has no
    /// gap.
    void addToLog(std::span<const LoggedStep> steps);

signals:
    void lengthChosen();

private:
    void showChoices();

    std::unique_ptr<Ui::StudioPanel> m_ui;
    StudioModel *m_model = nullptr;
    bool m_hasBegun = false;
};

} // namespace parlour
