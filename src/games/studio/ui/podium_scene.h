#pragma once

#include "games/studio/studio_game.h"
#include "kit/scene.h"

namespace parlour {

/// The first three of a finished game, on the stage.
class PodiumScene : public Scene {
    Q_OBJECT

public:
    using Scene::Scene;

    /// `best` is the head of the ranking.
    void setRanking(std::vector<Contestant> best);
    void celebrate() { play(1000, {{0.3, Sound::Win}}); }

protected:
    void paintBackdrop(QPainter &painter) override;
    void paintForeground(QPainter &painter) override;

private:
    static constexpr int steps = 3;

    void paintStep(QPainter &painter, const Contestant &contestant, const QRectF &column, qreal rise) const;
    void paintConfetti(QPainter &painter) const;

    std::vector<Contestant> m_best;
    QString m_headline;
};

} // namespace parlour
