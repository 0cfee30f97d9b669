#pragma once

#include "games/fishing/rules/waters.h"
#include "play/ui/room_scene.h"

namespace parlour {

/// A Derby for a room: three boats with everyone aboard, above a plate for each entrant.
class FleetScene : public RoomScene {
    Q_OBJECT

public:
    QString report() const override { return m_report; }

protected:
    std::vector<QRectF> cells() const override;
    Plate plateOf(const RoomSeat &seat) const override;
    void act(const std::vector<StageStep> &steps) override;
    void paintBackdrop(QPainter &painter) override;
    void paintForeground(QPainter &painter) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    struct Landing {
        int seat = 0;
        fishing::Water water{};
        fishing::Catch caught;
    };

    qreal quay() const;
    QRectF waterBox(fishing::Water water) const;
    QRectF hullBox(fishing::Water water) const;
    /// How far the catch with that place in the order has flown, from 0 to 1.
    qreal flight(int place) const;
    void paintBoat(QPainter &painter, fishing::Water water, const std::vector<const RoomSeat *> &crew) const;
    void paintBestCatch(QPainter &painter) const;

    std::vector<Landing> m_landings; ///< Of the latest Cast, the rarest last.
    QString m_report;
    QString m_luckiest; ///< Who had the rarest.
};

} // namespace parlour
