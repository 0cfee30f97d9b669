#pragma once

#include "games/fishing/angler_state.h"

class QPainter;

namespace parlour::panels {

/// What to do now, at the foot of Angler's scene. In a fight it has the gauge too, with its needle at a
/// tension from 0 to 1.
void paintPrompt(QPainter &painter, const QRectF &scene, qreal unit, const AnglerState &state, qreal tension);

} // namespace parlour::panels
