#pragma once

#include "games/fishing/cast_record.h"

class QPainter;

/// The cards that lie over the fishing scene. `unit` is the height of their ordinary text, in pixels.
namespace parlour::panels {

/// What one cast brought.
struct CatchCard {
    /// How far each part of its arrival has come, from 0 to 1.
    struct Arrival {
        qreal leap = 1;
        qreal card = 1;
        qreal bounce = 1;
        qreal burst = 1;
    };

    fishing::Species species{};
    fishing::Rarity rarity{};
    QString title;
    QString worth;
    QString remark;
    bool isFirst = false;

    /// The first catch of a species is celebrated as a rare one at least.
    static CatchCard of(const fishing::Catch &caught, const QString &remark, bool isFirst);
    /// The catch leaps onto it from that point.
    void paint(QPainter &painter, const QRectF &card, qreal unit, const QPointF &from,
               const Arrival &arrival) const;
};

/// A finished trip or outing.
struct HaulCard {
    qint64 score = 0;
    fishing::Feat feat{};
    std::span<const fishing::Species> haul;
    QString note;

    /// Beside the last catch's card.
    void paint(QPainter &painter, const QRectF &catchCard, qreal unit) const;
};

void paintGlass(QPainter &painter, const QRectF &box, qreal unit);
/// A place for each cast, in rows of that length. Those past the end of the haul are still empty.
void paintHaul(QPainter &painter, const QRectF &box, std::span<const fishing::Species> haul, int casts,
               int columns);
/// Rays and confetti for the rarer catches, as `burst` goes from 0 to 1.
void paintCelebration(QPainter &painter, const QRectF &card, fishing::Rarity rarity, qreal burst);

} // namespace parlour::panels
