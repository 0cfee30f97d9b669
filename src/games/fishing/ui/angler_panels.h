#pragma once

#include "games/fishing/angler_state.h"

class QPainter;

/// What lies over Angler's scene. `unit` is as in fishing_panels.h.
namespace parlour::panels {

/// What to do now. In a fight it has the gauge too, with its needle at a tension from 0 to 1.
void paintPrompt(QPainter &painter, const QRectF &box, qreal unit, const AnglerState &state, qreal tension);
/// In units.
qreal promptHeight(const AnglerState &state);
/// Over a fish: what it does or is about to do, as a shape.
void paintSign(QPainter &painter, const QPointF &centre, qreal unit, const fishing::Signs &signs);

} // namespace parlour::panels
