#pragma once

#include "games/studio/studio_game.h"

#include <QCoreApplication>
#include <QPainter>

namespace parlour {

/// Lays out and paints one player's lane: name and health, a track, the treasures, the score.
class RaceLane {
    Q_DECLARE_TR_FUNCTIONS(RaceLane)

public:
    struct Look {
        bool isUp = false;       ///< It is this player's turn.
        bool isComputer = false; ///< The computer decides for this player.
        qreal position = 0;      ///< Along the track, from 0 to 1.
        int haul = 0;            ///< The points at stake.
        qreal reach = 0;         ///< The position that banking them would give.
        QColor colour;
    };

    /// All of a lane but its runner, kept from frame to frame: text is most of what a lane costs to paint.
    struct Plate {
        Contestant contestant;
        bool isUp = false;
        QPixmap picture;
    };

    RaceLane(const QRectF &box, qreal minType);

    /// Renews the plate if it shows something else. Its owner drops it with the size, theme or mode.
    void paint(QPainter &painter, Plate &plate, const Contestant &contestant, const Look &look) const;
    void paintPlate(QPainter &painter, const Contestant &contestant, const Look &look) const;
    QRectF runner(qreal position) const;

private:
    void paintName(QPainter &painter, const Contestant &contestant, const Look &look) const;
    void paintBadge(QPainter &painter, const QRectF &box, const studio::Seat &seat) const;
    void paintBar(QPainter &painter, qreal right, const QColor &colour) const;
    void paintTrack(QPainter &painter, const Contestant &contestant, const Look &look) const;
    void paintFinds(QPainter &painter, const studio::Seat &seat) const;
    static QString abbreviate(qint64 count);

    QRectF m_box;
    bool m_isTall; ///< Has room for two lines of text.
    qreal m_type;  ///< The height of its ordinary text.
    QRectF m_name;
    QRectF m_health;
    QRectF m_points; ///< Empty where there is no room.
    QRectF m_track;
    QRectF m_finds; ///< Empty where it would leave no track.
    QRectF m_score;
};

} // namespace parlour
