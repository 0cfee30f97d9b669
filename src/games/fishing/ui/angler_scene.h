#pragma once

#include "games/fishing/ui/angler_pose.h"
#include "games/fishing/ui/boat_scene.h"
#include "games/fishing/ui/swimmer.h"

namespace parlour {

/// The water in section: the boat above, and the shadows and the fight below. It is never mirrored.
class AnglerScene : public BoatScene {
    Q_OBJECT

public:
    using BoatScene::BoatScene;

    /// One frame of real time, or one beat of Take my time.
    void showState(const AnglerState &state);

signals:
    void pressed();
    void released();

protected:
    void paintBackdrop(QPainter &painter) override;
    void paintForeground(QPainter &painter) override;
    QRectF boatBox() const override;
    QRectF rulesBox() const override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    qreal scale() const;
    qreal surface() const;
    /// The depth runs from 0 at the surface to 1 at the bottom.
    QPointF at(qreal distance, qreal depth) const;
    AnglerPose pose() const;
    Swimmer shadow(int lane) const;

    void playEnding();
    void paintShoal(QPainter &painter) const;
    void paintAim(QPainter &painter) const;
    void paintBite(QPainter &painter) const;
    void paintFight(QPainter &painter) const;
    void paintLine(QPainter &painter, const QPointF &end, qreal sag) const;
    void paintStanding(QPainter &painter) const;
    void paintReport(QPainter &painter) const;

    AnglerState m_state;
    AnglerPose m_before;
    AnglerPose m_pose;
    int m_frames = 0;
};

} // namespace parlour
