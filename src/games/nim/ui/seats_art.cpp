#include "games/nim/ui/table_art.h"

#include "base/text_format.h"
#include "games/nim/model/ladder_text.h"
#include "games/nim/model/nim_text.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "players/ui/avatar.h"

#include <QEasingCurve>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace parlour::nim {
namespace {

constexpr int placesInDish = 16; ///< Further pieces lie on top of these.
constexpr int maxInFlight = 24;

/// A sunflower's spiral, which looks strewn and yet fills a circle evenly.
QRectF placeInDish(const QRectF &dish, int index)
{
    constexpr qreal goldenAngle = 2.39996;
    const int place = index % placesInDish;
    const qreal reach = dish.width() * 0.3 * std::sqrt((place + 0.3) / placesInDish);
    const QPointF direction(std::cos(place * goldenAngle), std::sin(place * goldenAngle));
    return squareAt(dish.center() + direction * reach, std::round(dish.width() * 0.28));
}

/// The heap that each piece came from, of those that the side took in so many moves of the game.
std::vector<int> takenBy(Side side, const Match &match, int moves)
{
    std::vector<int> heaps;
    for (int index = side == match.first ? 0 : 1; index < moves; index += 2)
        heaps.insert(heaps.end(), match.moves[index].count, match.moves[index].heap);
    return heaps;
}

void paintPill(QPainter &painter, qreal unit, const QRectF &room, const QString &text,
               const QColor &fill = theme().card, const QColor &ink = theme().text)
{
    const QFont font = sceneFont(unit * 0.8);
    const qreal padding = room.height() * 0.22;
    const qreal width = QFontMetricsF(font).horizontalAdvance(text) + 4 * padding;
    QRectF pill(0, 0, std::clamp(width, room.height(), room.width()), room.height());
    pill.moveCenter(room.center());
    paintBox(painter, pill, pill.height() / 2, fill);
    paintFitted(painter, pill.adjusted(padding, 0, -padding, 0), text, font, ink);
}

void paintTally(QPainter &painter, qreal unit, const QRectF &room, const NimGame &game,
                const std::vector<Side> &winners)
{
    paintBox(painter, room.adjusted(0, -unit * 0.4, 0, unit * 0.4), unit * 1.15, theme().card, theme().line);
    art::paint(painter, "trophy", squareAt(room.center() - QPointF(unit * 3.1, 0), unit * 1.7));
    for (int index = 0; index < championshipGames; ++index) {
        const QRectF slot = squareAt(room.center() + QPointF(unit * (index * 2.1 - 0.9), 0), unit * 1.8);
        if (index < std::ssize(winners)) {
            art::paint(painter, sideArt(game, winners[index]), slot);
            continue;
        }
        const bool isNext = index == std::ssize(winners);
        paintBox(painter, slot, slot.width() / 2, isNext ? highlight : theme().sunken,
                 isNext ? QColor() : theme().line);
        paintText(painter, slot, formatNumber(index + 1), sceneFont(unit * 0.9),
                  isNext ? deepInk : theme().muted, Qt::AlignHCenter);
    }
}

} // namespace

QString sideArt(const NimGame &game, Side side)
{
    return game.match.isPerson(side) ? art::avatar(game.player(side)) : "avatars/computer";
}

void paintFurniture(QPainter &painter, const TableLayout &layout)
{
    const QRectF felt = layout.felt;
    const qreal unit = layout.unit;
    const bool dark = theme().isDark;
    const QColor green = dark ? 0x165A53 : 0x19705F;
    paintBox(painter, felt.translated(0, unit / 4).adjusted(-2, 0, 2, 1), unit * 1.5,
             withAlpha(deepInk, 0.28));
    QRadialGradient light(felt.center(), felt.width() * 0.65);
    light.setStops({{0, green.lighter(106)}, {1, green.darker(122)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    painter.drawRoundedRect(felt, unit * 1.4, unit * 1.4);

    const qreal hem = unit * 0.45;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(feltInk, 0.35), unit / 11, Qt::DashLine, Qt::RoundCap));
    painter.drawRoundedRect(felt.adjusted(hem, hem, -hem, -hem), unit, unit);

    paintBox(painter, layout.plaque, layout.plaque.height() / 2.0, theme().card, theme().line);
    for (const Side side : {Side::Home, Side::Away}) {
        const QRectF dish = layout.seat(side).dish;
        const auto disc = [&](qreal share, qreal drop, const QColor &colour) {
            const qreal size = dish.width() * share;
            paintBox(painter, squareAt(dish.center() + QPointF(0, drop * unit), size), size / 2, colour);
        };
        disc(1, 0.25, withAlpha(deepInk, 0.25));
        disc(1, 0, dark ? 0x56648A : 0x5B7DB1);
        disc(0.86, 0, dark ? 0x2B3552 : 0x33507F);
        disc(0.78, 0.14, dark ? 0x364263 : 0x3E5F93);
    }
}

void paintSeats(QPainter &painter, const TableLayout &layout, const NimGame &game, int movesShown)
{
    const Match &match = game.match;
    const qreal unit = layout.unit;
    const bool showsEnd = movesShown == match.moveCount() && match.isOver();
    for (const Side side : {Side::Home, Side::Away}) {
        const TableLayout::Seat seat = layout.seat(side);
        const bool isLit = side == (showsEnd ? *match.winner() : match.sideOfMove(movesShown));
        const QColor fill = isLit ? highlight : theme().card;
        const QRectF face = seat.avatar;
        const QRectF ring = squareAt(face.center(), face.width() + unit * (isLit ? 0.7 : 0.3));
        paintBox(painter, ring.translated(0, unit * 0.2), ring.width() / 2, withAlpha(deepInk, 0.25));
        paintBox(painter, ring, ring.width() / 2, fill);
        art::paint(painter, sideArt(game, side), face);

        if (side == match.first && !showsEnd && movesShown < 2)
            paintPill(painter, unit, seat.starts, NimText::tr("Starts"), deepInk, feltInk);
        const bool hasTitle = !match.isPerson(side) && game.level == 0;
        const QString name = hasTitle ? NimText::opponentName(match.opponent) : NimText::sideName(game, side);
        paintPill(painter, unit, seat.name, name, fill, isLit ? deepInk : theme().text);

        const std::vector<int> taken = takenBy(side, match, movesShown);
        const int count = static_cast<int>(taken.size());
        for (int index = std::max(0, count - placesInDish); index < count; ++index)
            art::paint(painter, pieceArt(taken[index]), placeInDish(seat.dish, index));
        if (count > 0)
            paintPill(painter, unit, seat.count, formatNumber(count));
    }

    if (!showsEnd)
        paintText(painter, layout.caption, NimText::rules(match.start), sceneFont(unit * 0.8, QFont::Normal),
                  feltInk, Qt::AlignHCenter);
    const QRectF heading = layout.heading;
    const QRectF corner(heading.left(), heading.center().y() - unit * 0.75, unit * 9, unit * 1.5);
    if (match.inChampionship)
        paintTally(painter, unit, corner, game,
                   showsEnd ? match.championshipWinners() : match.earlierWinners);
    if (game.level > 0)
        paintPill(painter, unit, corner, LadderText::level(game.level));
    if (match.isPractice())
        paintPill(painter, unit, corner.translated(heading.width() - corner.width(), 0),
                  game.level > 0 ? NimText::tr("With help") : NimText::tr("Practice"));
}

void paintFlight(QPainter &painter, const TableLayout &layout, const Match &match, int index, qreal progress)
{
    const Move move = match.moves[index];
    const int left = match.positionBefore(index).heaps[move.heap];
    const Side side = match.sideOfMove(index);
    const int inDish = static_cast<int>(takenBy(side, match, index + 1).size());
    const int flying = std::min(move.count, maxInFlight);

    const QEasingCurve easing(QEasingCurve::InOutCubic);
    const qreal stagger = flying > 1 ? 0.3 : 0;
    const int artSize = std::max(layout.pieceSize(), layout.unit);
    const QPixmap picture =
        art::pixmap(pieceArt(move.heap), {artSize, artSize}, painter.device()->devicePixelRatio());
    for (int piece = 0; piece < flying; ++piece) {
        const qreal delay = stagger * piece / std::max(1, flying - 1);
        const qreal along = easing.valueForProgress((progress - delay) / (1 - stagger));
        const QRectF from = layout.cellOf({move.heap, left - 1 - piece * move.count / flying});
        const QRectF to = placeInDish(layout.seat(side).dish, inDish - flying + piece);
        const qreal lift = std::sin(along * std::numbers::pi) * layout.unit;
        const QPointF centre = from.center() + (to.center() - from.center()) * along - QPointF(0, 2 * lift);
        const qreal size = std::lerp(layout.pieceSize(), to.width(), along) + lift * 0.4;
        painter.drawPixmap(squareAt(centre, size), picture, picture.rect());
    }
}

} // namespace parlour::nim
