#pragma once

#include "games/fishing/ui/boat_scene.h"

namespace parlour {

/// The water, the boat, the cast and the catch.
class FishingScene : public BoatScene {
    Q_OBJECT

public:
    using BoatScene::BoatScene;

    /// Shows the fisher waiting, with no catch.
    void showWaiting(fishing::Water water, const std::optional<Player> &player,
                     const fishing::Fisher &fisher);
    /// The haul is that of a trip which the cast ends. Its card stays until the next of these two calls.
    void showCast(const CastReport &report, const std::vector<fishing::Species> &haul = {});
    bool showsTripCard() const { return m_tripCard && !isMoving(); }

    /// Shows another water and its odds, and keeps the latest catch in view.
    void turnTo(fishing::Water water);

protected:
    void paintBackdrop(QPainter &painter) override;
    void paintForeground(QPainter &painter) override;
    QRectF boatBox() const override;

private:
    /// From the scenery's 1200×800 drawing to this widget.
    QTransform world() const;
    QRectF oddsBox() const;
    QRectF catchBox() const;
    /// As phaseBetween(), in the time of a common catch. A rare one is celebrated for longer after that.
    qreal part(qreal from, qreal to, QEasingCurve::Type easing = QEasingCurve::Linear) const;

    void paintTackle(QPainter &painter) const;
    void paintStanding(QPainter &painter) const;
    void describe(const QString &happening);

    fishing::Water m_water = fishing::Water::Lake;
    std::optional<Player> m_fisher;
    qint64 m_total = 0;
    std::optional<fishing::Trip> m_trip;
    std::optional<CastRecord> m_cast;
    panels::CatchCard m_card; ///< Of that cast.
    std::optional<panels::HaulCard> m_tripCard;
    qreal m_commonShare = 1;
};

} // namespace parlour
