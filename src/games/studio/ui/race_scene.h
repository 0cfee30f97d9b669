#pragma once

#include "games/studio/ui/race_lane.h"
#include "games/studio/ui/race_layout.h"
#include "kit/scene.h"

class QScrollBar;

namespace parlour {

/// Where a race stands, apart from its lanes.
struct RaceState {
    studio::Table table;
    std::optional<Contestant> up;
    double topScore = 0;
    QHash<int, QColor> teamColours; ///< By the place of a lane that is a team's.

    /// How far along the track a score is, from 0 to 1.
    qreal positionOf(double score) const;
};

/// The game in progress: the die, the treasures and a lane for each player. It holds only the lanes in view.
class RaceScene : public Scene {
    Q_OBJECT

public:
    using LineUp = std::function<std::vector<Contestant>(int first, int count)>;

    explicit RaceScene(QWidget *parent = nullptr);

    /// Where the lanes come from. To be called before anything is shown.
    void setLineUp(LineUp lineUp) { m_lineUp = std::move(lineUp); }
    /// Shows a game as it stands, with the step that was taken last.
    void showGame(const RaceState &state, const std::optional<LoggedStep> &last);
    /// Animates the latest steps of that game.
    void showReport(const RaceState &state, const StudioReport &report);

protected:
    void paintBackdrop(QPainter &painter) override;
    void paintForeground(QPainter &painter) override;

    bool event(QEvent *event) override;
    void arrange() override;
    QRectF rulesBox() const override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void loadLanes();
    /// Scrolls, if need be, to the lane of that player.
    void bringIntoView(const std::optional<Contestant> &contestant);
    /// Null while it is out of view.
    QRectF laneOf(int place) const;
    bool hasLanded() const;
    void paintLanes(QPainter &painter);
    void paintFlyingTreasure(QPainter &painter) const;
    QString toolTipAt(const QPointF &point) const;

    LineUp m_lineUp;
    QScrollBar *m_scrollBar;
    RaceLayout m_layout;
    RaceState m_state;
    std::vector<Contestant> m_lanes;
    RaceState m_before; ///< Where the animation starts. Someone is up only if nobody else has moved.
    std::vector<Contestant> m_lanesBefore;
    std::optional<LoggedStep> m_last;
    studio::Step m_roll; ///< The one that the die shows.
    bool m_tumbles = false;
    QHash<int, RaceLane::Plate> m_plates; ///< Of the lanes in view, by place.
};

} // namespace parlour
