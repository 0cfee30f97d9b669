#pragma once

#include "games/fishing/ui/swimmer.h"
#include "games/fishing/ui/tank.h"
#include "kit/scene.h"

#include <QBasicTimer>
#include <QElapsedTimer>

namespace parlour {

/// One fisher's species, animated. The pointer or the arrow keys pick one out.
class AquariumScene : public Scene {
    Q_OBJECT

public:
    explicit AquariumScene(QWidget *parent = nullptr);

    void setJournal(const JournalEntries &journal);
    /// A still one has no timer.
    void setStill(bool isStill);
    void feed();

    const Tank &tank() const { return m_tank; }

protected:
    void paintBackdrop(QPainter &painter) override;
    void paintForeground(QPainter &painter) override;
    void timerEvent(QTimerEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    /// From the tank to this widget. The floor is always in view.
    QTransform world() const;
    /// The same for what swims or sinks, which has the whole view however much of the drawing is cropped.
    QPointF inView(const QPointF &place) const;
    qreal unit() const;
    Swimmer swimmer(const Tank::Specimen &fish) const;
    QString describe(fishing::Species species) const;

    void updateTimer();
    void pick(fishing::Species species);
    void paintBubbles(QPainter &painter) const;
    void paintLabel(QPainter &painter, const Swimmer &fish) const;
    void paintInvitation(QPainter &painter) const;

    Tank m_tank;
    JournalEntries m_journal;
    fishing::Species m_picked = fishing::Species::Nothing;
    bool m_isStill = false;
    QBasicTimer m_ticker;
    QElapsedTimer m_clock;
};

} // namespace parlour
