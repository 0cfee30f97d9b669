#pragma once

#include "games/studio/studio_game.h"

#include <QWidget>

namespace parlour {

/// How a few players' scores grew over a finished game. Each line leads to its player's name.
class RoundChart : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RoundChart)

public:
    static constexpr int maxLines = 5;

    using QWidget::QWidget;

    /// `best` is the head of the ranking.
    void setGame(const studio::Table &table, std::span<const Contestant> best);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Series {
        Player player;
        QColor colour;
        QPolygonF scores; ///< By round, from the start to the last.
    };

    /// Returns the map from rounds and scores to the widget.
    QTransform paintAxes(QPainter &painter, QRectF &plot) const;

    std::vector<Series> m_lines;
    QRectF m_range;
};

} // namespace parlour
