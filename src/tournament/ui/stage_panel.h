#pragma once

#include "play/ui/stage_view.h"
#include "tournament/ui/panel.h"

#include <QTimer>

namespace Ui {
class StagePanel;
}

namespace parlour {

/// A stage that is played in turn: the game's scene and controls, with the turn above and the standings
/// beside.
class StagePanel : public TournamentPanel {
    Q_OBJECT

public:
    explicit StagePanel(const Setting &setting);
    ~StagePanel() override;

    QAbstractButton *primaryButton() const override;
    void present() override;
    bool takeKey(const QKeyEvent &event) override { return m_view->isVisible() && m_view->takeKey(event); }
    void showSteps(const std::vector<StageStep> &steps) override;
    void stopAnimating() override;

protected:
    bool event(QEvent *event) override;

private:
    void makeView();
    StagePosition position() const;
    void press(const std::function<Result<>()> &action);
    void showOutcome();
    void showTurn();
    /// A game of two stays until Next.
    void showGameResult();
    void showNextButton(bool isShown);
    void showChart();
    void scheduleNext();

    std::unique_ptr<Ui::StagePanel> m_ui;
    StageView *m_view = nullptr;
    QString m_viewKey;
    QTimer m_pause;           ///< Runs while the end of a stage in rounds is shown.
    bool m_isBlocked = false; ///< By a dialog.
    QString m_moveText;       ///< What the latest move did.
    bool m_isAnimating = false;
    bool m_isShowingEnd = false;
};

} // namespace parlour
