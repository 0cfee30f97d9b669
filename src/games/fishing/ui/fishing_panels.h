#pragma once

#include "games/fishing/cast_record.h"

class QPainter;

/// The cards that lie over the fishing scene. `unit` is the height of their ordinary text, in pixels.
namespace parlour::panels {

/// What one cast brought.
struct CatchCard {
    fishing::Species species{};
    fishing::Rarity rarity{};
    QString title;
    QString worth;
    QString remark;
    bool isFirst = false;

    /// The first catch of a species is celebrated as a rare one at least.
    static CatchCard of(const fishing::Catch &caught, const QString &remark, bool isFirst = false);
};

/// A finished trip or outing.
struct HaulCard {
    QString title;
    qint64 score = 0;
    fishing::Feat feat{};
    QString note;
    std::vector<fishing::Species> haul;
};

void paintGlass(QPainter &painter, const QRectF &box, qreal unit);

void paintOdds(QPainter &painter, const QRectF &box, qreal unit, fishing::Water water);
/// The outline of the caught species' place in the odds.
void markOdds(QPainter &painter, const QRectF &box, qreal unit, const CastRecord &cast);
void paintFisher(QPainter &painter, const QRectF &box, qreal unit, const Player &fisher, qint64 total);
void paintTrip(QPainter &painter, const QRectF &box, qreal unit, const fishing::Trip &trip);

/// The card without its picture, which goes in pictureOn().
void paintCatchCard(QPainter &painter, const QRectF &card, qreal unit, const CatchCard &content);
QRectF pictureOn(const QRectF &card, qreal unit);
void paintHaulCard(QPainter &painter, const QRectF &card, qreal unit, const HaulCard &content);
/// A place for each cast, in rows of that length. Those past the end of the haul are still empty.
void paintHaul(QPainter &painter, const QRectF &box, std::span<const fishing::Species> haul, int casts,
               int columns);
/// Rays and confetti for the rarer catches, as `burst` goes from 0 to 1.
void paintCelebration(QPainter &painter, const QRectF &card, fishing::Rarity rarity, qreal burst);

} // namespace parlour::panels
