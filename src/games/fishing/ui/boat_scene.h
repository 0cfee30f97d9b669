#pragma once

#include "games/fishing/ui/fishing_panels.h"
#include "kit/scene.h"

namespace parlour {

/// What the classic scene and Angler's both show: a water, the fisher in the boat, and the tackle.
class BoatScene : public Scene {
    Q_OBJECT

public:
    using Scene::Scene;

    /// Takes over the choice of water, and keeps it at the left, so many units above the foot.
    void carry(QWidget &waters, qreal units);

protected:
    fishing::Water water() const { return m_water; }
    void setWater(fishing::Water water);

    /// The height of ordinary text.
    qreal unit() const;
    QRectF fisherBox() const;
    /// Of the proportions 13 to 10.
    virtual QRectF boatBox() const = 0;
    QRectF cardBox(qreal top) const;
    /// In the sky, under the fisher's score.
    QRectF rulesBox() const override;
    void arrange() override;

    void paintBoat(QPainter &painter, const std::optional<Player> &fisher) const;
    void paintScore(QPainter &painter, const Player &fisher, qint64 score) const;
    /// The angle is in degrees above the water, and the bend from 0 to 1.
    QPointF rodTip(qreal angle, qreal bend) const;
    /// The rod and its line, whose middle is drawn aside by the sag.
    void paintRod(QPainter &painter, qreal angle, qreal bend, const QPointF &end, const QPointF &sag,
                  bool isTight = false) const;
    void paintBobber(QPainter &painter, const QPointF &centre) const;
    /// A ring on the water, which fades as `spread` goes from 0 to 1.
    void paintRipple(QPainter &painter, const QPointF &centre, qreal spread) const;

private:
    /// From the boat's drawing to this widget.
    QTransform boatTransform() const;

    fishing::Water m_water = fishing::Water::Lake;
    QWidget *m_waters = nullptr; ///< It may have passed to another scene.
    qreal m_unitsBelowWaters = 0;
};

} // namespace parlour
