#pragma once

#include "games/studio/rules/seat.h"

#include <QRectF>

namespace parlour {

/// Where the parts of the race go. A line-up spreads over columns if all of it then fits, and else scrolls.
struct RaceLayout {
    RaceLayout() = default;
    RaceLayout(const QSizeF &size, int seatCount, int scrollBarWidth, qreal least);

    static qreal marginOf(const QSizeF &size)
    {
        return std::round(std::clamp(size.width() / 60, 10.0, 24.0));
    }

    /// The lane that is this many after the first one in view.
    QRectF lane(int slot) const;
    QRectF shelfCell(studio::Treasure treasure) const;
    QRectF shelfPicture(studio::Treasure treasure) const;

    QRectF die;
    QRectF board; ///< Describes the latest roll, and whose turn it is.
    QRectF shelf;
    QRectF lanes;
    int columns = 1;
    int rows = 0;
    int lanesInView = 0;
    qreal pitch = 0;
    qreal minType = 0; ///< No name or score in a lane is smaller.
};

} // namespace parlour
