#include "games/fishing/ui/boat_scene.h"

#include "games/fishing/ui/fishing_art.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "players/ui/avatar.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace parlour {
namespace {

// Places in the boat's drawing.
constexpr qreal boatWidth = 260;
constexpr QRectF headBox(80, 6, 84, 84);
constexpr QPointF hands(168, 100);
constexpr qreal rodLength = 179;

} // namespace

qreal arch(qreal progress)
{
    return std::sin(progress * std::numbers::pi);
}

QPointF alongArc(const QPointF &from, const QPointF &to, qreal height, qreal progress)
{
    return from + (to - from) * progress - QPointF(0, height * arch(progress));
}

Sound soundOf(fishing::Rarity rarity)
{
    using enum Sound;
    static constexpr EnumArray<fishing::Rarity::Legendary, Sound> sounds{
        {Miss, Chime, Fanfare, BigFanfare, GrandFanfare}};
    return sounds[rarity];
}

void BoatScene::carry(QWidget &waters, qreal units)
{
    if (waters.parent() != this)
        waters.setParent(this);
    m_waters = &waters;
    m_unitsBelowWaters = units;
    arrange();
}

void BoatScene::arrange()
{
    if (!m_waters || m_waters->parent() != this)
        return;
    m_waters->adjustSize();
    m_waters->move(qRound(unit() * 0.7), height() - m_waters->height() - qRound(unit() * m_unitsBelowWaters));
}

qreal BoatScene::unit() const
{
    return std::max(std::min(width() / 44.0, height() / 36.0), 13.0);
}

QRectF BoatScene::fisherBox() const
{
    return {unit() * 0.7, unit() * 0.7, unit() * 16, unit() * 3.9};
}

QRectF BoatScene::cardBox(qreal top) const
{
    return {std::min(width() * 0.75 - unit() * 6.75, width() - unit() * 15), std::max(top, unit() * 0.7),
            unit() * 13.5, unit() * 14};
}

QRectF BoatScene::rulesBox() const
{
    const qreal wide = std::min(width() - unit() * 1.4, unit() * 42);
    return {(width() - wide) / 2, unit() * 5.3, wide, std::min(unit() * 8.5, height() * 0.22)};
}

QTransform BoatScene::boatTransform() const
{
    const QRectF box = boatBox();
    return QTransform::fromTranslate(box.left(), box.top())
        .scale(box.width() / boatWidth, box.width() / boatWidth);
}

void BoatScene::paintBoat(QPainter &painter, const std::optional<Player> &fisher) const
{
    const QRectF box = boatBox();
    art::paint(painter, "boat", box);
    if (fisher) {
        art::paintSilhouette(painter, "angler/coat", box, art::avatarColour(fisher->avatar()));
        art::paint(painter, "angler/coat-trim", box);
    }
    const bool isRobot = fisher && fisher->id == PlayerId{};
    art::paint(painter,
               isRobot  ? art::avatar(fisher)
               : fisher ? art::avatarFigure(fisher->avatar())
                        : "avatars/angler",
               boatTransform().mapRect(headBox));
}

QPointF BoatScene::rodTip(qreal angle, qreal bend) const
{
    return boatTransform().map(hands +
                               QLineF::fromPolar(rodLength * (1 - 0.12 * bend), angle - 34 * bend).p2());
}

void BoatScene::paintRod(QPainter &painter, qreal angle, qreal bend) const
{
    const auto along = [&](qreal length) {
        return boatTransform().map(hands + QLineF::fromPolar(length, angle + 9).p2());
    };
    QPainterPath rod(along(-18));
    rod.quadTo(along(rodLength * (0.6 + 0.1 * bend)), rodTip(angle, bend));
    painter.strokePath(rod, QPen(QColor(theme().isDark ? 0xD9A066 : 0x6B4226), 4.6 * boatTransform().m11(),
                                 Qt::SolidLine, Qt::RoundCap));
}

void BoatScene::paintBobber(QPainter &painter, const QPointF &centre) const
{
    const qreal scale = boatTransform().m11();
    art::paint(painter, "bobber", {centre - QPointF(13.5, 23.5) * scale, QSizeF(27, 40) * scale});
}

void BoatScene::paintRipple(QPainter &painter, const QPointF &centre, qreal spread) const
{
    const qreal radius = (23 + 75 * spread) * boatTransform().m11();
    painter.setPen(QPen(withAlpha(Qt::white, 0.7 * (1 - spread)), 2 * boatTransform().m11()));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius * 0.26);
}

void BoatScene::paintCatch(QPainter &painter, const QRectF &box, const panels::CatchCard &card,
                           const QPointF &from, const CatchPhases &arrival) const
{
    painter.save();
    panels::paintCelebration(painter, box, card.rarity, arrival.burst);
    painter.setOpacity(arrival.card);
    panels::paintCatchCard(painter, box, unit(), card);
    painter.setOpacity(1);

    const QRectF picture = panels::pictureOn(box, unit());
    const qreal size = 0.3 + 0.7 * arrival.leap + (arrival.bounce < 1 ? 0.12 * arch(arrival.bounce) : 0);
    painter.translate(alongArc(from, picture.center(), unit() * 3, arrival.leap).toPoint());
    painter.rotate(-70 * (1 - arrival.leap));
    painter.scale(size, size);
    art::paint(painter, art::picture(card.species), picture.translated(-picture.center()));
    painter.restore();
}

void BoatScene::paintHaulCard(QPainter &painter, const QRectF &catchBox, const panels::HaulCard &card) const
{
    const qreal right = catchBox.left() - unit() * 0.8;
    const qreal left = std::max(unit() * 0.7, right - unit() * 25);
    panels::paintHaulCard(painter, {left, catchBox.top(), right - left, catchBox.height()}, unit(), card);
}

} // namespace parlour
