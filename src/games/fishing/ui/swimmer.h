#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace parlour {

/// One of the side-on pictures of a fish, in the water.
struct Swimmer {
    QString picture;
    QPointF centre;
    qreal length = 0;
    qreal facing = 1; ///< From −1, to the left, to 1. It is in between while it turns.
    qreal stroke = 0; ///< Of its tail, in radians.
    qreal tilt = 0;   ///< Degrees by which its nose is down.
    QColor shade;     ///< If valid, it is a silhouette.

    QRectF bounds() const;
    QPointF nose() const;
    void paint(QPainter &painter) const;
};

} // namespace parlour
