#pragma once

#include "play/ui/entrant_art.h"
#include "tournament/model/view_models.h"

#include <QPainter>

namespace parlour {

/// Paints the end of a tournament: the first three ranks on their steps, and everyone else cheering them.
class VictoryPainter {
    Q_DECLARE_TR_FUNCTIONS(VictoryPainter)

public:
    VictoryPainter(QPainter &painter, const QSizeF &size);

    void paintGrounds() const;
    /// As `phase` goes from 0 to 1 the steps rise, the lowest first, and then the champion is named. The
    /// points are the gentle() ones, so that no place in the crowd tells a rank.
    void paintCeremony(const RankingViewModel &points, const QString &headline, qreal phase) const;

private:
    using Rows = std::span<const RankingViewModel::Row>;

    /// The drawing is 160 by 90. It runs from −80 to 80, and stands on the foot of the picture.
    QPointF at(qreal x, qreal y) const;
    QRectF box(qreal centreX, qreal top, qreal width, qreal height) const;
    static std::vector<Figure> figuresOf(Rows rows);

    void paintBunting() const;
    void paintStep(Rows rows, int step, qreal rise, qreal landing) const;
    void paintPlaque(Rows rows, int step, qreal top) const;
    void paintWinners(Rows rows, qreal x, qreal floor, qreal height) const;
    void paintCrowd(Rows rows, qreal phase) const;
    void paintRibbon(const QString &headline) const;
    void paintConfetti(qreal fall) const;

    QPainter &m_painter;
    QSizeF m_size;
    qreal m_unit;
};

} // namespace parlour
