#pragma once

#include "games/studio/model/studio_model.h"
#include "games/studio/ui/race_scene.h"
#include "play/ui/context.h"

namespace Ui {
class StudioPage;
}

namespace parlour {

/// The studio game: the race or the last results, over the buttons that play it.
class StudioPage : public Page {
    Q_OBJECT

public:
    explicit StudioPage(const Context &context, QWidget *parent = nullptr);
    ~StudioPage() override;

    QAbstractButton *primaryButton() const override;

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void connectButtons();

    void chooseMode(studio::Mode mode);
    void playRounds();
    void finish();
    void discard();

    void planUnpromptedRoll();

    void showGame();
    void showReport(const StudioReport &report);
    void showResults(bool wanted);

    void showControls();
    void showRosterChange();
    bool isShowingResults() const;
    RaceState raceState() const;
    QString caption() const;

    std::unique_ptr<Ui::StudioPage> m_ui;
    Context m_context;
    StudioModel &m_model;
    int m_rosterRevision = 0;                    ///< Results give way once it changes.
    std::optional<StudioReport> m_pendingReport; ///< What the race is animating.
};

} // namespace parlour
