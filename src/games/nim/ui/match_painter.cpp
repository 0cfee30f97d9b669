#include "games/nim/ui/match_painter.h"

#include "base/text_format.h"
#include "games/nim/model/ladder_text.h"
#include "games/nim/model/nim_text.h"
#include "games/nim/ui/table_painter.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "players/ui/avatar.h"

#include <QEasingCurve>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace parlour {
namespace {

using nim::Side;

constexpr int placesInDish = 16; ///< Further pieces lie on top of these.
constexpr int maxInFlight = 24;

/// A sunflower's spiral, which looks strewn and yet fills a circle evenly.
QRectF placeInDish(const QRectF &dish, int index)
{
    constexpr qreal goldenAngle = 2.39996;
    const int place = index % placesInDish;
    const qreal reach = dish.width() * 0.3 * std::sqrt((place + 0.3) / placesInDish);
    return squareAt(dish.center() +
                        QPointF(std::cos(place * goldenAngle), std::sin(place * goldenAngle)) * reach,
                    std::round(dish.width() * 0.28));
}

} // namespace

MatchPainter::MatchPainter(QPainter &painter, const TableLayout &layout, const NimGame &game, int movesShown)
    : m_painter(painter), m_layout(layout), m_game(game), m_movesShown(movesShown)
{
}

void MatchPainter::paintDishesAndPlaque(QPainter &painter, const TableLayout &layout)
{
    paintBox(painter, layout.plaque, layout.plaque.height() / 2.0, theme().card, theme().line);
    const bool dark = theme().isDark;
    for (const Side side : {Side::Home, Side::Away}) {
        const QRectF dish = layout.seat(side).dish;
        const auto disc = [&](qreal share, qreal drop, const QColor &colour) {
            const qreal size = dish.width() * share;
            paintBox(painter, squareAt(dish.center() + QPointF(0, drop * layout.unit), size), size / 2,
                     colour);
        };
        disc(1, 0.25, withAlpha(TablePainter::deepInk, 0.25));
        disc(1, 0, dark ? 0x56648A : 0x5B7DB1);
        disc(0.86, 0, dark ? 0x2B3552 : 0x33507F);
        disc(0.78, 0.14, dark ? 0x364263 : 0x3E5F93);
    }
}

QString MatchPainter::avatar(const NimGame &game, Side side)
{
    return game.match.isPerson(side) ? art::avatar(game.player(side)) : "avatars/computer";
}

void MatchPainter::paintSeats() const
{
    paintSeat(Side::Home);
    paintSeat(Side::Away);
}

void MatchPainter::paintSeat(Side side) const
{
    const TableLayout::Seat seat = m_layout.seat(side);
    const nim::Match &match = m_game.match;
    const bool inLight = showsEnd() ? match.winner() == side : match.sideOfMove(m_movesShown) == side;
    const QRectF face = seat.avatar;
    const QRectF ring = squareAt(face.center(), face.width() + m_layout.unit * (inLight ? 0.7 : 0.3));
    paintBox(m_painter, ring.translated(0, m_layout.unit * 0.2), ring.width() / 2,
             withAlpha(TablePainter::deepInk, 0.25));
    paintBox(m_painter, ring, ring.width() / 2, inLight ? TablePainter::highlight : theme().card);
    art::paint(m_painter, avatar(m_game, side), face);

    if (side == match.first && !showsEnd() && m_movesShown < 2)
        paintPill(seat.starts, tr("Starts"), TablePainter::deepInk, TablePainter::ink);

    const bool hasTitle = !match.isPerson(side) && m_game.level == 0;
    paintPill(seat.name, hasTitle ? NimText::opponentName(match.opponent) : NimText::sideName(m_game, side),
              inLight ? TablePainter::highlight : theme().card,
              inLight ? TablePainter::deepInk : theme().text);

    const std::vector<int> taken = takenBy(side);
    const int count = static_cast<int>(taken.size());
    for (int index = std::max(0, count - placesInDish); index < count; ++index)
        art::paint(m_painter, TablePainter::pieceArt(taken[index]), placeInDish(seat.dish, index));
    if (count > 0)
        paintPill(seat.count, formatNumber(count), theme().card, theme().text);
}

void MatchPainter::paintLabels() const
{
    const nim::Match &match = m_game.match;
    if (!showsEnd())
        paintText(m_painter, m_layout.caption, NimText::rules(match.start),
                  sceneFont(m_layout.unit * 0.8, QFont::Normal), TablePainter::ink, Qt::AlignHCenter);
    const QRectF heading = m_layout.heading;
    const qreal unit = m_layout.unit;
    const QRectF corner(heading.left(), heading.center().y() - unit * 0.75, unit * 9, unit * 1.5);
    if (match.inChampionship)
        paintTally();
    if (m_game.level > 0)
        paintPill(corner, LadderText::level(m_game.level), theme().card, theme().text);
    if (match.isPractice())
        paintPill(corner.translated(heading.width() - corner.width(), 0),
                  m_game.level > 0 ? tr("With help") : tr("Practice"), theme().card, theme().text);
}

void MatchPainter::paintTally() const
{
    const qreal unit = m_layout.unit;
    const QPointF centre(m_layout.heading.left() + unit * 4.5, QRectF(m_layout.heading).center().y());
    paintBox(m_painter, {centre.x() - unit * 4.5, centre.y() - unit * 1.15, unit * 9, unit * 2.3},
             unit * 1.15, theme().card, theme().line);
    art::paint(m_painter, "trophy", squareAt(centre - QPointF(unit * 3.1, 0), unit * 1.7));
    const std::vector<Side> winners =
        showsEnd() ? m_game.match.championshipWinners() : m_game.match.earlierWinners;
    for (int index = 0; index < nim::championshipGames; ++index) {
        const QRectF slot = squareAt(centre + QPointF(unit * (index * 2.1 - 0.9), 0), unit * 1.8);
        if (index < std::ssize(winners)) {
            art::paint(m_painter, avatar(m_game, winners[index]), slot);
            continue;
        }
        const bool isNext = index == std::ssize(winners);
        paintBox(m_painter, slot, slot.width() / 2, isNext ? TablePainter::highlight : theme().sunken,
                 isNext ? QColor() : theme().line);
        paintText(m_painter, slot, formatNumber(index + 1), sceneFont(unit * 0.9),
                  isNext ? TablePainter::deepInk : theme().muted, Qt::AlignHCenter);
    }
}

void MatchPainter::paintFlight(qreal progress) const
{
    const nim::Match &match = m_game.match;
    const nim::Move move = match.moves[m_movesShown];
    const int left = match.positionBefore(m_movesShown).heaps[move.heap];
    const Side side = match.sideOfMove(m_movesShown);
    const int inDish = static_cast<int>(takenBy(side).size()) + move.count;
    const int flying = std::min(move.count, maxInFlight);

    const QEasingCurve easing(QEasingCurve::InOutCubic);
    const qreal stagger = flying > 1 ? 0.3 : 0;
    const int artSize = std::max(m_layout.pieceSize(), m_layout.unit);
    const QPixmap picture = art::pixmap(TablePainter::pieceArt(move.heap), {artSize, artSize},
                                        m_painter.device()->devicePixelRatio());
    for (int piece = 0; piece < flying; ++piece) {
        const qreal delay = stagger * piece / std::max(1, flying - 1);
        const qreal along = easing.valueForProgress((progress - delay) / (1 - stagger));
        const QRectF from = m_layout.cellOf({move.heap, left - 1 - piece * move.count / flying});
        const QRectF to = placeInDish(m_layout.seat(side).dish, inDish - flying + piece);
        const qreal lift = std::sin(along * std::numbers::pi) * m_layout.unit;
        const QPointF centre = from.center() + (to.center() - from.center()) * along - QPointF(0, 2 * lift);
        const qreal size = std::lerp(m_layout.pieceSize(), to.width(), along) + lift * 0.4;
        m_painter.drawPixmap(squareAt(centre, size), picture, picture.rect());
    }
}

void MatchPainter::paintPill(const QRectF &room, const QString &text, const QColor &fill,
                             const QColor &ink) const
{
    const QFont font = sceneFont(m_layout.unit * 0.8);
    const qreal padding = room.height() * 0.22;
    const qreal width = QFontMetricsF(font).horizontalAdvance(text) + 4 * padding;
    QRectF pill(0, 0, std::clamp(width, room.height(), room.width()), room.height());
    pill.moveCenter(room.center());
    paintBox(m_painter, pill, pill.height() / 2, fill);
    paintFitted(m_painter, pill.adjusted(padding, 0, -padding, 0), text, font, ink);
}

std::vector<int> MatchPainter::takenBy(Side side) const
{
    std::vector<int> heaps;
    for (int index = side == m_game.match.first ? 0 : 1; index < m_movesShown; index += 2)
        heaps.insert(heaps.end(), m_game.match.moves[index].count, m_game.match.moves[index].heap);
    return heaps;
}

bool MatchPainter::showsEnd() const
{
    return m_movesShown == m_game.match.moveCount() && m_game.match.isOver();
}

} // namespace parlour
