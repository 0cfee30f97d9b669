#pragma once

#include "kit/scene.h"
#include "play/ui/entrant_art.h"
#include "tournament/model/view_models.h"

namespace parlour {

/// The end of a tournament: the first three ranks on their steps, and everyone else cheering them.
class VictoryScene : public Scene {
    Q_OBJECT

public:
    using Scene::Scene;

    /// Only the first three ranks are named. Everyone else is in the crowd, in an order that does not reveal
    /// their ranks.
    void setResult(const RankingViewModel &points, const QString &headline);
    /// The steps rise, the lowest first, and then the champion is named.
    void celebrate() { play(2400, {{0.05, Sound::Fanfare}, {0.5, Sound::GrandFanfare}}); }

protected:
    void paintBackdrop(QPainter &painter) override;
    void paintForeground(QPainter &painter) override;

private:
    using Rows = std::span<const RankingViewModel::Row>;

    /// The drawing is 160 by 90 of these. It runs from −80 to 80, and stands on the foot of the picture.
    qreal unit() const { return std::min(width() / 150.0, height() / 90.0); }
    QPointF at(qreal x, qreal y) const { return {width() / 2.0 + x * unit(), height() - (90 - y) * unit()}; }
    QRectF box(qreal centreX, qreal top, qreal width, qreal height) const;
    static std::vector<Figure> figuresOf(Rows rows);

    void paintBunting(QPainter &painter) const;
    void paintStep(QPainter &painter, Rows rows, int step) const;
    void paintPlaque(QPainter &painter, Rows rows, int step, qreal top) const;
    void paintWinners(QPainter &painter, Rows rows, qreal x, qreal floor, qreal height) const;
    void paintCrowd(QPainter &painter, Rows rows) const;
    void paintRibbon(QPainter &painter) const;
    void paintConfetti(QPainter &painter) const;

    RankingViewModel m_points;
    QString m_headline;
};

} // namespace parlour
