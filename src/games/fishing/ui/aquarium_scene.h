#pragma once

#include "games/fishing/ui/swimmer.h"
#include "games/fishing/ui/tank.h"
#include "kit/scene.h"

#include <QBasicTimer>
#include <QElapsedTimer>

namespace parlour {

/// One fisher's species, animated, under a shelf with a gap for each that is still to find.
class AquariumScene : public Scene {
    Q_OBJECT

public:
    using Scene::Scene;

    /// For someone who has caught so many; 0 once every ornament is earned.
    static int speciesToNextOrnament(qint64 species);

    void setJournal(const Player &owner, const JournalEntries &journal);
    /// A still one has no timer.
    void setStill(bool isStill);
    void feed();
    /// Names it, if it lives here.
    void mark(fishing::Species species);
    const Tank &tank() const { return m_tank; }

signals:
    void pointedAt(parlour::fishing::Species species);

protected:
    void paintBackdrop(QPainter &painter) override;
    void paintForeground(QPainter &painter) override;
    void timerEvent(QTimerEvent *event) override;
    void showEvent(QShowEvent * /*event*/) override { updateTimer(); }
    void hideEvent(QHideEvent * /*event*/) override { m_ticker.stop(); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }

private:
    /// From the tank to this widget. What swims or sinks has the whole view however much of the drawing is
    /// cropped.
    QPointF inView(const QPointF &place) const;
    qreal unit() const { return std::max(13.0, std::min(height() / 36.0, width() / 44.0)); }
    Swimmer swimmer(const Tank::Specimen &fish) const;
    void updateTimer();
    void paintShelf(QPainter &painter) const;

    Tank m_tank;
    Player m_owner;
    JournalEntries m_journal;
    fishing::Species m_marked = fishing::Species::Nothing;
    bool m_isStill = false;
    QBasicTimer m_ticker;
    QElapsedTimer m_clock;
};

} // namespace parlour
