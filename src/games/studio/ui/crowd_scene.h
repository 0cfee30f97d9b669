#pragma once

#include "games/studio/rules/table.h"
#include "play/ui/room_scene.h"

namespace parlour {

/// Daredevil for a room: one die and one haul, above a crowd that stands until it banks or is blammed.
class CrowdScene : public RoomScene {
    Q_OBJECT

public:
    QString report() const override;

protected:
    std::vector<QRectF> cells() const override;
    Plate plateOf(const RoomSeat &seat) const override;
    void act(const std::vector<StageStep> &steps) override;
    void paintBackdrop(QPainter &painter) override;
    void paintForeground(QPainter &painter) override;

private:
    /// The height of the die and the boards, as a unit.
    qreal band() const;
    QRectF plateBox(int index) const;
    void paintHaul(QPainter &painter, const QRectF &board) const;
    void paintEntrant(QPainter &painter, int index) const;

    std::optional<studio::Step> m_roll; ///< The latest, unless everyone banked instead.
    int m_rollers = 0;
};

} // namespace parlour
