#pragma once

#include "tournament/model/view_models.h"
#include "tournament/ui/chart.h"

namespace parlour {

/// A knockout. A large one has two wings, and where room is short only its first round has names.
class BracketChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(BracketChart)

public:
    /// The tournament's latest knockout that has been drawn and has a game, or null.
    static std::unique_ptr<BracketChart> of(const Tournament &held);
    BracketChart(const Tournament &held, const tournament::Stage &stage);

    qreal arrange(const QSizeF &room, Type type) override;
    void paint(QPainter &painter, const Theme &colours) const override;
    std::optional<qreal> focus() const override;
    QString text() const override;

private:
    /// The place of one side of a game; past the last round, that of the champion.
    QRectF slot(int round, int index) const;
    void paintEntrant(QPainter &painter, const Theme &colours, const QRectF &box, int entrant, bool isOut,
                      bool isUp) const;

    tournament::Stage m_stage;
    std::vector<EntrantViewModel> m_entrants;
    int m_slots; ///< In the first round.
    int m_wings = 1;
    qreal m_em = 1;
    QSizeF m_size;
    qreal m_firstWidth = 1;
    qreal m_laterWidth = 1;
};

} // namespace parlour
