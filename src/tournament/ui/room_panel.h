#pragma once

#include "play/ui/room_scene.h"
#include "tournament/ui/panel.h"

#include <QButtonGroup>

namespace Ui {
class RoomPanel;
}

namespace parlour {

/// A stage that is played together: the host marks what the room decides, and then plays the round.
class RoomPanel : public TournamentPanel {
    Q_OBJECT

public:
    explicit RoomPanel(const Setting &setting);
    ~RoomPanel() override;

    QAbstractButton *primaryButton() const override;
    void present() override;
    void showSteps(const std::vector<StageStep> &steps) override;
    void stopAnimating() override { m_isAnimating = false; }
    bool takeKey(const QKeyEvent &event) override;

private:
    const StageGame::Together &together() const { return *model().game().together; }
    bool isAtDesks() const;
    Room room() const;
    void makeScene();
    void showControls();
    /// Ends the animation. Returns whether there is still something to mark.
    bool settle();
    /// With `cycles`, to the mark after its present one, as an entrant's own key does.
    void tap(int index, bool cycles);
    void markEveryoneElse();
    void playRound();

    std::unique_ptr<Ui::RoomPanel> m_ui;
    RoomScene *m_scene = nullptr;
    std::pair<qint64, int> m_sceneFor; ///< The tournament and the stage.
    QButtonGroup m_marks;
    bool m_isAnimating = false;
};

} // namespace parlour
