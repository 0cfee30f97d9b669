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
    /// Its cards stay until the next of these two calls.
    void showCast(const CastReport &report);
    const std::optional<CastReport> &cast() const { return m_cast; }
    /// From the start of a trip until the cast after its last.
    bool showsTrip() const { return m_trip.has_value(); }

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
    /// The place in that of one line of the water's table.
    QRectF oddsCell(const fishing::Catch &line) const;
    /// As phaseBetween(), in the time of a common catch. A rare one is celebrated for longer after that.
    qreal part(qreal from, qreal to, QEasingCurve::Type easing = QEasingCurve::Linear) const;

    void paintTackle(QPainter &painter) const;
    void paintStanding(QPainter &painter) const;
    void describe(const QString &happening);

    std::optional<Player> m_fisher;
    qint64 m_total = 0;
    std::optional<fishing::Trip> m_trip;
    std::optional<CastReport> m_cast;
    panels::CatchCard m_card; ///< Of that cast.
    qreal m_commonShare = 1;
};

} // namespace parlour
