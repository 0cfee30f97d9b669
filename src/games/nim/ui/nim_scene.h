#pragma once

#include "games/nim/nim_game.h"
#include "games/nim/ui/table_layout.h"
#include "kit/scene.h"

#include <QElapsedTimer>

class QLabel;

namespace parlour {

/// The NIM table. Pointing at a piece stands for taking it and all before it in its heap, or as many as are
/// allowed.
class NimScene : public Scene {
    Q_OBJECT

public:
    explicit NimScene(QWidget *parent = nullptr);

    /// Plays its last `freshMoves` moves one after the other.
    void showGame(const NimGame &game, int freshMoves, bool withCoach);
    /// A move that is not allowed marks only its heap.
    void showChoice(nim::Move move);
    /// Returns whether it was a digit or an arrow, which choose a move.
    bool takeKey(const QKeyEvent &event);
    /// Marks the other seat as something to click.
    void offerOpponents(bool isOffered);
    /// Keeps that height free at the foot of the scene, for a message that is laid over it.
    void setFooter(int height);
    int footer() const { return m_footer; }
    QRect placeOf(TableLayout::Spot spot) const { return m_layout.cellOf(spot); }

signals:
    void opponentClicked();
    /// By a click or a key.
    void chosen(parlour::nim::Move move);
    /// By a double click, after chosen().
    void confirmed();

protected:
    void paintBackdrop(QPainter &painter) override;
    void paintForeground(QPainter &painter) override;
    void arrange() override;
    QRectF rulesBox() const override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    /// The share of the animation that the moves take. The stars have the rest.
    qreal movesShare() const;
    void showCount(int movesShown);
    void paintAtRest(QPainter &painter) const;
    /// That move, once the share of its time has passed.
    void paintMove(QPainter &painter, int index, qreal share) const;
    std::optional<nim::Move> moveAt(QPoint point) const;
    void hover(std::optional<nim::Move> move);
    bool isOpen() const { return !m_game.match.isOver(); }
    bool isOnOpponent(QPoint point) const;

    NimGame m_game{.match = {.start = {{1}}}};
    TableLayout m_layout;
    int m_freshMoves = 0;
    QLabel *m_count;
    bool m_withCoach = false;
    bool m_offersOpponents = false;
    int m_footer = 0;
    bool m_keepsRoomForRules = false; ///< Once they have been shown, so that the pieces stay put.
    nim::Move m_choice;
    std::optional<nim::Move> m_hovered;
    QElapsedTimer m_sinceDigit;
};

} // namespace parlour
