#pragma once

#include "play/ui/room_scene.h"

namespace parlour {

/// NIM for a room: a wall of pairs on either side of the one table that they all lay out at their desks.
class DesksScene : public RoomScene {
    Q_OBJECT

public:
    QString report() const override;

protected:
    std::vector<QRectF> cells() const override;
    Plate plateOf(const RoomSeat &seat) const override;
    void paintBackdrop(QPainter &painter) override;
    void paintForeground(QPainter &painter) override;

private:
    QRectF felt() const;
    void paintTable(QPainter &painter, const QRectF &box) const;
};

} // namespace parlour
