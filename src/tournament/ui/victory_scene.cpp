#include "tournament/ui/victory_scene.h"

#include "tournament/ui/victory_painter.h"

namespace parlour {

void VictoryScene::setResult(const RankingViewModel &points, const QString &headline)
{
    settle();
    m_points = points.gentle();
    m_headline = headline;
    const auto crowd = std::ranges::find(m_points.rows, 0, &RankingViewModel::Row::rank);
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
