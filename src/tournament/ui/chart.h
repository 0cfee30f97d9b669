#pragma once

#include "kit/theme.h"

#include <QRectF>

class QPainter;

namespace parlour {

/// A list or a bracket, which fits its type to its room, on the screen or on paper.
class Chart {
public:
    /// The heights of text, in pixels, that it may choose from.
    struct Type {
        qreal least = 0;
        qreal most = 0;
    };

    virtual ~Chart() = default;

    /// Returns the height that it takes: more than the room's, if even its least type does not fit.
    virtual qreal arrange(const QSizeF &room, Type type) = 0;
    virtual void paint(QPainter &painter, const Theme &colours) const = 0;
    /// How far down the one who is up stands, if anyone is.
    virtual std::optional<qreal> focus() const = 0;
    /// For screen readers.
    virtual QString text() const = 0;
};

} // namespace parlour
