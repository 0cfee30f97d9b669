#pragma once

#include "players/player.h"

#include <QWidget>

namespace parlour {

/// A few players' scores over rounds or results. Where there are several, each line leads to its player's
/// name.
class LineChart : public QWidget {
public:
    static constexpr int maxLines = 5;

    struct Series {
        Player player;
        QColor colour;
        QPolygonF scores; ///< In order of x, and not empty.
    };

    using QWidget::QWidget;

    /// The best first.
    void setLines(std::vector<Series> lines);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// Returns the map from rounds and scores to the widget.
    QTransform paintAxes(QPainter &painter, QRectF &plot) const;

    std::vector<Series> m_lines;
    QRectF m_range;
};

} // namespace parlour
