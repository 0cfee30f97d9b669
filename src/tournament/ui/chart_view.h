#pragma once

#include "tournament/model/view_models.h"
#include "tournament/ui/chart.h"

#include <QAbstractScrollArea>

namespace parlour {

/// A card with a list or a bracket. It scrolls rather than go below the application's font.
class ChartView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit ChartView(QWidget *parent = nullptr);

    /// Every ranked list that a tournament puts on the screen comes through here.
    void showRanking(const RankingViewModel &ranking, bool isGentle);
    void showChart(std::unique_ptr<Chart> chart);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void arrange();

    std::unique_ptr<Chart> m_chart;
    qreal m_top = 0;
};

} // namespace parlour
