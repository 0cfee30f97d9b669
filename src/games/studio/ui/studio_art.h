#pragma once

#include "games/studio/rules/seat.h"
#include "kit/painting.h"

#include <QPainter>

/// The small things that the studio game's pictures share.
namespace parlour::art {

QString treasure(studio::Treasure treasure);
inline constexpr int laneColourCount = 6;
/// The colour of a place in the line-up, on its lane and in the chart.
QColor laneColour(int place);

/// A die that fills the square. As `roll` goes from 0 to 1 it tumbles in, and comes to rest on the face.
void paintDie(QPainter &painter, const QRectF &box, int face, qreal roll);
void paintHeart(QPainter &painter, const QRectF &box, const QColor &colour);

} // namespace parlour::art
