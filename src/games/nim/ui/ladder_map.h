#pragma once

#include "games/nim/nim_game.h"
#include "kit/scene.h"

namespace parlour {

/// The levels on five terraces, from the meadow up to the moon, and the climber among them.
class LadderMap : public Scene {
    Q_OBJECT

public:
    explicit LadderMap(QWidget *parent = nullptr);

    /// The level that lies in the direction of an arrow key, or the same where the way ends.
    static int neighbour(int level, Qt::Key arrow);

    /// Standing before that level.
    void showClimber(const Climber &climber, int level);
    void walkTo(int level);
    QRectF placeOf(int level) const;

signals:
    /// By a click. It may not be open.
    void picked(int level);

protected:
    void paintBackdrop(QPainter &painter) override;
    void paintForeground(QPainter &painter) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    /// From the measures of the picture to those of the widget.
    QTransform view() const;
    std::optional<int> levelAt(QPointF point) const;
    QPointF climberPlace() const;
    void paintLevel(QPainter &painter, int level) const;

    Climber m_climber;
    int m_from = 1;
    int m_level = 1;
};

} // namespace parlour
