#pragma once

#include "play/model/room.h"

#include <QColor>

class QPainter;

namespace parlour {

/// White text can be read on each.
QColor teamColour(int team);
/// An avatar, or a team's flag, that fills the square.
void paintAvatar(QPainter &painter, const QRectF &box, const EntrantViewModel &entrant);
/// One line, which is whole if it can be: in full, or else short, or else smaller.
void paintName(QPainter &painter, const QRectF &box, const EntrantViewModel &entrant, QFont font,
               const QColor &colour, Qt::Alignment alignment = Qt::AlignLeft);

/// Someone from head to foot, in their own colour or their team's.
struct Figure {
    enum class Pose { Cheering, Sitting };

    std::optional<Player> player;
    std::optional<int> team;

    static std::vector<Figure> allOf(const EntrantViewModel &entrant);
    /// The same for those who look the same.
    QString key(Pose pose = Pose::Cheering) const;
    void paint(QPainter &painter, const QPointF &feet, qreal tall, Pose pose = Pose::Cheering) const;
};

} // namespace parlour
