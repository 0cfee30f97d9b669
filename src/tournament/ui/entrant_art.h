#pragma once

#include "tournament/model/view_models.h"

#include <QColor>

class QPainter;

namespace parlour {

/// White text can be read on each.
QColor teamColour(int team);
/// An avatar, or a team's flag, that fills the square.
void paintAvatar(QPainter &painter, const QRectF &box, const EntrantViewModel &entrant);

} // namespace parlour
