#include "games/fishing/ui/fishing_panels.h"

#include "games/fishing/model/fishing_text.h"
#include "games/fishing/ui/fishing_art.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QGuiApplication>
#include <QPainter>

#include <cmath>

namespace parlour::panels {
namespace {

using fishing::Rarity;

const QColor prizeColour(0xF6B93B);

void paintCard(QPainter &painter, const QRectF &card, qreal unit, Rarity rarity)
{
    const bool isPrize = rarity >= Rarity::Rare;
    paintBox(painter, card.translated(0, unit * 0.25), unit, withAlpha(Qt::black, 0.16));
    paintBox(painter, card, unit, isPrize ? theme().goldSoft : theme().card,
             isPrize ? prizeColour : theme().line, unit * (rarity == Rarity::Legendary ? 0.3 : 0.15));
}

} // namespace

CatchCard CatchCard::of(const fishing::Catch &caught, const QString &remark, bool isFirst)
{
    return {caught.species,
            std::max(rarityOf(caught), isFirst ? Rarity::Rare : Rarity::Empty),
            FishingText::name(caught.species),
            FishingText::points(caught.points),
            isFirst ? FishingText::firstCatch() : remark,
            isFirst};
}

void paintGlass(QPainter &painter, const QRectF &box, qreal unit)
{
    paintBox(painter, box, unit * 0.85, withAlpha(theme().card, 0.94));
}

void CatchCard::paint(QPainter &painter, const QRectF &card, qreal unit, const QPointF &from,
                      const Arrival &arrival) const
{
    paintCelebration(painter, card, rarity, arrival.burst);
    painter.save();
    painter.setOpacity(arrival.card);
    paintCard(painter, card, unit, rarity);
    const QRectF line(card.left() + unit * 0.6, card.bottom() - unit * 6.2, card.width() - unit * 1.2,
                      unit * 1.8);
    const QColor ink = rarity >= Rarity::Rare    ? theme().gold
                       : rarity == Rarity::Empty ? theme().muted
                                                 : theme().accent;
    paintFitted(painter, line, title, sceneFont(unit * 1.55), theme().text);
    paintFitted(painter, line.translated(0, unit * 1.55), worth, sceneFont(unit * 1.15), ink);
    paintParagraph(painter, {line.left(), line.top() + unit * 3.1, line.width(), unit * 2.8}, remark,
                   sceneFont(unit * 0.92, QFont::Normal), theme().muted, Qt::AlignCenter);
    if (isFirst) {
        const QRectF ribbon(card.left() - unit * 0.6, card.top() - unit * 0.5, unit * 5.6, unit * 1.9);
        paintBox(painter, ribbon, unit * 0.95, theme().primary);
        paintFitted(painter, ribbon.adjusted(4, 0, -4, 0), FishingText::tr("New!"), sceneFont(unit * 1.15),
                    theme().onPrimary);
    }

    const QRectF picture = card.adjusted(unit, unit * 0.7, -unit, -unit * 6.3);
    const qreal size = 0.3 + 0.7 * arrival.leap + (arrival.bounce < 1 ? 0.12 * arch(arrival.bounce) : 0);
    painter.setOpacity(1);
    painter.translate(alongArc(from, picture.center(), unit * 3, arrival.leap).toPoint());
    painter.rotate(-70 * (1 - arrival.leap));
    painter.scale(size, size);
    art::paint(painter, art::picture(species), picture.translated(-picture.center()));
    painter.restore();
}

void HaulCard::paint(QPainter &painter, const QRectF &catchCard, qreal unit) const
{
    QRectF card = catchCard.translated(-catchCard.width() - unit * 0.8, 0);
    card.setLeft(std::max(unit * 0.7, card.right() - unit * 25));
    const bool isFeat = feat != fishing::Feat::None;
    paintCard(painter, card, unit, isFeat ? Rarity::Rare : Rarity::Common);
    QRectF line(card.left() + unit, card.top() + unit * 0.7, card.width() - 2 * unit, 0);
    const auto write = [&](const QString &text, qreal size, const QColor &ink) {
        line = {line.bottomLeft(), QSizeF(line.width(), unit * size * 1.3)};
        paintFitted(painter, line, text, sceneFont(unit * size), ink);
    };
    write(FishingText::tr("Trip finished"), 1.25, theme().text);
    write(FishingText::points(score), 2.3, isFeat ? theme().gold : theme().accent);
    write(FishingText::praise(feat), 1.1, theme().text);
    write(note, 0.92, theme().muted);
    if (const int casts = static_cast<int>(haul.size()); casts > 0)
        paintHaul(painter, {line.bottomLeft() + QPointF(0, unit * 0.3), QSizeF(line.width(), unit * 5)}, haul,
                  casts, casts % 2 == 0 ? casts / 2 : casts);
}

void paintHaul(QPainter &painter, const QRectF &box, std::span<const fishing::Species> haul, int casts,
               int columns)
{
    const int rows = casts / columns;
    const QSizeF size(box.width() / columns, box.height() / rows);
    for (int cast = 0; cast < casts; ++cast) {
        const int row = cast / columns;
        const int column = QGuiApplication::isRightToLeft() ? columns - 1 - cast % columns : cast % columns;
        const QRectF cell(box.topLeft() + QPointF(column * size.width(), row * size.height()), size);
        const QRectF dot = squareAt(cell.center(), std::min(size.width(), size.height()) * 0.42);
        if (cast >= std::ssize(haul))
            paintBox(painter, dot, dot.width() / 2, {}, theme().outline, 1.5);
        else if (haul[cast] == fishing::Species::Nothing)
            art::paintSilhouette(painter, "icons/close", squareAt(dot.center(), dot.width() * 1.5),
                                 theme().outline);
        else
            art::paint(painter, art::picture(haul[cast]), cell.adjusted(1, 1, -1, -1));
    }
}

void paintCelebration(QPainter &painter, const QRectF &card, Rarity rarity, qreal burst)
{
    static constexpr EnumArray<Rarity::Legendary, int> confetti{{0, 0, 10, 24, 60}};
    static constexpr std::array<QRgb, 4> confettiColours{0xF6B93B, 0xEE6A4D, 0xFFF6E5, 0x5AD1C3};
    const qreal reach = card.height() * 1.05;
    const auto towards = [&](qreal degrees, qreal distance) {
        return card.center() + QLineF::fromPolar(distance, degrees).p2();
    };
    painter.save();
    painter.setPen(Qt::NoPen);
    if (rarity == Rarity::Legendary) {
        painter.setBrush(withAlpha(prizeColour, 0.55 * burst));
        for (int ray = 0; ray < 14; ++ray) {
            const qreal angle = ray * 360.0 / 14 + 25 * burst;
            const qreal length = reach * burst * (ray % 2 == 0 ? 0.98 : 0.84);
            painter.drawConvexPolygon(QPolygonF{towards(angle - 14, reach * 0.4), towards(angle, length),
                                                towards(angle + 14, reach * 0.4)});
        }
    }
    for (int piece = 0; piece < confetti[rarity]; ++piece) {
        // The golden angle and ratio scatter the pieces evenly without a generator.
        const qreal spread =
            0.62 + 0.34 * std::fmod(piece * 0.618, 1.0) * (rarity == Rarity::Uncommon ? 0.4 : 1);
        const qreal size = reach * (0.012 + 0.005 * (piece % 3));
        painter.setBrush(QColor(confettiColours[piece % std::ssize(confettiColours)]));
        painter.drawEllipse(towards(piece * 137.5, reach * spread * burst), size, size);
    }
    painter.restore();
}

} // namespace parlour::panels
