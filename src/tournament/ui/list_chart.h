#pragma once

#include "tournament/model/view_models.h"
#include "tournament/ui/chart.h"

namespace parlour {

/// A RankingViewModel, in as many columns as give the largest type.
class ListChart : public Chart {
public:
    explicit ListChart(RankingViewModel ranking);

    qreal arrange(const QSizeF &room, Type type) override;
    void paint(QPainter &painter, const Theme &colours) const override;
    std::optional<qreal> focus() const override;
    QString text() const override { return m_ranking.text(); }

private:
    QRectF rowBox(int index) const;
    void paintRow(QPainter &painter, const Theme &colours, int index) const;
    /// Returns where they begin.
    qreal paintCells(QPainter &painter, const QRectF &box, const QStringList &cells, const QFont &font,
                     const QColor &colour, const QColor &lastColour) const;

    RankingViewModel m_ranking;
    std::vector<qreal> m_cellEms;
    qreal m_nameEms = 0;    ///< The longest name, up to a limit.
    qreal m_membersEms = 0; ///< The longest list of a team's members, on one line.
    qreal m_membersHeight = 0;
    qreal m_em = 1;
    qreal m_pitch = 1;
    qreal m_columnWidth = 1;
    QPointF m_origin;
    int m_rows = 1;
};

} // namespace parlour
