#pragma once

#include "games/fishing/ui/fishing_panels.h"
#include "kit/scene.h"

namespace parlour {

/// Rises from 0 to 1 and falls back.
qreal arch(qreal progress);
QPointF alongArc(const QPointF &from, const QPointF &to, qreal height, qreal progress);
/// Rarer catches get longer fanfares.
Sound soundOf(fishing::Rarity rarity);

/// What the classic scene and Angler's both show: the fisher in the boat, the tackle and the cards.
class BoatScene : public Scene {
    Q_OBJECT

public:
    using Scene::Scene;

    /// Takes over the choice of water, and keeps it at the left, so many units above the foot.
    void carry(QWidget &waters, qreal units);

protected:
    /// How far each part of a catch's arrival has come, from 0 to 1.
    struct CatchPhases {
        qreal leap = 1;
        qreal card = 1;
        qreal bounce = 1;
        qreal burst = 1;
    };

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
    /// The angle is in degrees above the water, and the bend from 0 to 1.
    QPointF rodTip(qreal angle, qreal bend) const;
    void paintRod(QPainter &painter, qreal angle, qreal bend) const;
    void paintBobber(QPainter &painter, const QPointF &centre) const;
    /// A ring on the water, which fades as `spread` goes from 0 to 1.
    void paintRipple(QPainter &painter, const QPointF &centre, qreal spread) const;

    void paintCatch(QPainter &painter, const QRectF &box, const panels::CatchCard &card, const QPointF &from,
                    const CatchPhases &arrival) const;
    /// Beside the last catch's card.
    void paintHaulCard(QPainter &painter, const QRectF &catchBox, const panels::HaulCard &card) const;

private:
    /// From the boat's drawing to this widget.
    QTransform boatTransform() const;

    QWidget *m_waters = nullptr; ///< It may have passed to another scene.
    qreal m_unitsBelowWaters = 0;
};

} // namespace parlour
