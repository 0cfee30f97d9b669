#pragma once

#include "kit/scene.h"
#include "tournament/model/view_models.h"

namespace parlour {

/// The podium that ends a tournament.
class VictoryScene : public Scene {
    Q_OBJECT

public:
    using Scene::Scene;

    /// Only the first three ranks are named. Everyone else is in the crowd, in an order that does not reveal
    /// their ranks.
    void setResult(const RankingViewModel &points, const QString &headline);
    void celebrate() { play(2400, {{0.05, Sound::Fanfare}, {0.5, Sound::GrandFanfare}}); }

protected:
    void paintBackdrop(QPainter &painter) override;
    void paintForeground(QPainter &painter) override;

private:
    RankingViewModel m_points;
    QString m_headline;
};

} // namespace parlour
