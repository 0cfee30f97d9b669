#include "games/fishing/ui/boat_scene.h"

#include "games/fishing/model/fishing_text.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "players/ui/avatar.h"

#include <QPainter>
#include <QPainterPath>

namespace parlour {
namespace {

// Places in the boat's drawing.
constexpr qreal boatWidth = 260;
constexpr QRectF headBox(80, 6, 84, 84);
constexpr QPointF hands(168, 100);
constexpr qreal rodLength = 179;

} // namespace

void BoatScene::carry(QWidget &waters, qreal units)
{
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

void BoatScene::setWater(fishing::Water water)
{
    if (std::exchange(m_water, water) != water)
        dropBackdrop();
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

void BoatScene::paintScore(QPainter &painter, const Player &fisher, qint64 score) const
{
    panels::paintGlass(painter, fisherBox(), unit());
    const QRectF inner = fisherBox().adjusted(unit() / 2, unit() / 2, -unit() / 2, -unit() / 2);
    const qreal side = inner.height();
    art::paint(painter, art::avatar(fisher), {inner.topLeft(), QSizeF(side, side)});
    const QRectF text = inner.adjusted(side + unit() / 2, 0, 0, 0);
    paintText(painter, text.adjusted(0, 0, 0, -side * 0.55), fisher.name, sceneFont(unit(), QFont::Normal),
              theme().muted);
    paintFitted(painter, text.adjusted(0, side * 0.42, 0, 0), FishingText::points(score),
                sceneFont(unit() * 1.35), theme().text, Qt::AlignLeft);
}

QPointF BoatScene::rodTip(qreal angle, qreal bend) const
{
    return boatTransform().map(hands +
                               QLineF::fromPolar(rodLength * (1 - 0.12 * bend), angle - 34 * bend).p2());
}

void BoatScene::paintRod(QPainter &painter, qreal angle, qreal bend, const QPointF &end, const QPointF &sag,
                         bool isTight) const
{
    const qreal scale = boatTransform().m11();
    const QPointF tip = rodTip(angle, bend);
    QPainterPath line(tip);
    line.quadTo((tip + end) / 2 + sag, end);
    painter.strokePath(line, isTight ? QPen(QColor(0xFF6A4A), std::max(2.0, 2.9 * scale))
                                     : QPen(withAlpha(Qt::white, 0.9), std::max(1.0, 1.5 * scale)));
    const auto along = [&](qreal length) {
        return boatTransform().map(hands + QLineF::fromPolar(length, angle + 9).p2());
    };
    QPainterPath rod(along(-18));
    rod.quadTo(along(rodLength * (0.6 + 0.1 * bend)), tip);
    painter.strokePath(
        rod, QPen(QColor(theme().isDark ? 0xD9A066 : 0x6B4226), 4.6 * scale, Qt::SolidLine, Qt::RoundCap));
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

} // namespace parlour
