#include "tournament/ui/victory_scene.h"

#include "tournament/ui/victory_painter.h"

namespace parlour {

void VictoryScene::setResult(RankingViewModel points, const QString &headline)
{
    settle();
    m_points = std::move(points);
    m_headline = headline;
    const auto crowd =
        std::ranges::find_if(m_points.rows, [](const RankingViewModel::Row &row) { return row.rank > 3; });
    std::ranges::sort(crowd, m_points.rows.end(), {},
                      [](const RankingViewModel::Row &row) { return row.entrant.name; });
    setAccessibleDescription(headline + '\n' +
                             RankingViewModel{m_points.titles, {m_points.rows.begin(), crowd}}.text());
    update();
}

void VictoryScene::paintBackdrop(QPainter &painter)
{
    VictoryPainter(painter, size()).paintGrounds();
}

void VictoryScene::paintForeground(QPainter &painter)
{
    VictoryPainter(painter, size()).paintCeremony(m_points, m_headline, phase());
}

} // namespace parlour
