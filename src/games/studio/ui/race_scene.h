#pragma once

#include "games/studio/studio_game.h"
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
};

/// The game in progress: the die, the treasures and a lane for each player. It holds only the lanes in view.
class RaceScene : public Scene {
    Q_OBJECT

public:
    explicit RaceScene(QWidget *parent = nullptr);

    /// Shows a game as it stands, with the step that was taken last.
    void showGame(const RaceState &state, const std::optional<LoggedStep> &last);
    /// Animates the latest steps of that game.
    void showReport(const RaceState &state, const StudioReport &report);
    void setLanes(std::vector<Contestant> lanes);

signals:
    /// To be answered with setLanes().
    void lanesWanted(int first, int count);

protected:
    void paintBackdrop(QPainter &painter) override;
    void paintForeground(QPainter &painter) override;

    bool event(QEvent *event) override;
    void arrange() override;
    QRectF rulesBox() const override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// What the running animation shows.
    struct Animation {
        bool tumbles = false;
        std::optional<Contestant> before; ///< The one player who has moved, as they stood.
        int haulBefore = 0;
        std::optional<studio::Treasure> flyingTreasure;
        QHash<int, qreal> starts; ///< Each runner's position, by place.
    };

    void adopt(const RaceState &state);
    void askForLanes();
    void bringIntoView(int place);
    void describe();
    std::optional<QRectF> laneOf(int place) const;
    qreal positionOf(double score) const;
    bool hasLanded() const;
    void paintLanes(QPainter &painter);
    void paintFlyingTreasure(QPainter &painter) const;
    QString toolTipAt(const QPointF &point) const;

    studio::Table m_table;
    std::vector<Contestant> m_lanes;
    QScrollBar *m_scrollBar;
    RaceLayout m_layout;
    std::optional<LoggedStep> m_last;
    std::optional<Contestant> m_current;
    int m_dieFace = 5;
    double m_goal = 1; ///< The score at the end of the track.
    Animation m_shown;
    QHash<int, qreal> m_positions;        ///< The target positions of the runners in view, by place.
    QHash<int, RaceLane::Plate> m_plates; ///< Of the lanes in view, by place.
};

} // namespace parlour
