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
    /// Acts out moves. Nothing else tells their outcome before the scene has settled.
    void showSteps(const std::vector<StageStep> &steps);
    /// Drops what is still to be told of them: the model has gone on.
    void stopActing();

signals:
    /// The scene has settled, and the page may tell where the tournament stands.
    void caughtUp();
    /// The end of a stage or a duel has been in view for long enough.
    void lingered();

protected:
    bool event(QEvent *event) override;

private:
    void makeView();
    StagePosition position() const;
    void press(const std::function<Result<>()> &action);
    void askToFinish();
    void catchUp();
    void showTurn();
    void pace();

    std::unique_ptr<Ui::StagePanel> m_ui;
    StageView *m_view = nullptr;
    QString m_viewKey;
    QTimer m_pause;           ///< While it lingers.
    bool m_isBlocked = false; ///< By a dialog.
    QString m_words;          ///< What the latest move did.
    bool m_isActing = false;
    bool m_isLingering = false;
};

} // namespace parlour
