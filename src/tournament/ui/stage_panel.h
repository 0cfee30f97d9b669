#pragma once

#include "play/ui/stage_view.h"
#include "tournament/ui/panel.h"

#include <QTimer>

namespace Ui {
class StagePanel;
}

namespace parlour {

/// A stage under way: the game's scene and controls, with the turn above and the standings beside.
class StagePanel : public TournamentPanel {
    Q_OBJECT

public:
    explicit StagePanel(const Setting &setting);
    ~StagePanel() override;

    QAbstractButton *primaryButton() const override { return m_view->primaryButton(); }
    void present() override;
    bool takeKey(const QKeyEvent &event) override { return m_view->takeKey(event); }
    /// Animates moves. Nothing else shows their outcome before the scene has settled.
    void showSteps(const std::vector<StageStep> &steps);
    /// Drops their pending outcome, since the model has changed.
    void stopAnimating();

signals:
    /// The scene has settled, and the page may show the new state.
    void outcomeShown();
    /// The end of a stage or a duel has been in view for long enough.
    void endShown();

protected:
    bool event(QEvent *event) override;

private:
    void makeView();
    StagePosition position() const;
    void press(const std::function<Result<>()> &action);
    void askToFinish();
    void showOutcome();
    void showTurn();
    void scheduleNext();

    std::unique_ptr<Ui::StagePanel> m_ui;
    StageView *m_view = nullptr;
    QString m_viewKey;
    QTimer m_pause;           ///< Runs while that end is shown.
    bool m_isBlocked = false; ///< By a dialog.
    QString m_moveText;       ///< What the latest move did.
    bool m_isAnimating = false;
    bool m_isShowingEnd = false;
};

} // namespace parlour
