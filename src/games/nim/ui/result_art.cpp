#include "games/nim/ui/table_art.h"

#include "base/text_format.h"
#include "games/nim/model/nim_text.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QEasingCurve>
#include <QPainter>

namespace parlour::nim {
namespace {

// Heights, in the layout's units.
constexpr qreal headHeight = 5.2;
constexpr qreal scoreHeight = 1.4;
constexpr qreal starsHeight = 4.2;
constexpr qreal optionHeight = 3.2;
constexpr qreal reviewHeight = 1.6 + 2 * (optionHeight + 0.3);
/// More could not be counted at a glance.
constexpr int maxPiecesDrawn = 44;

void paintStars(QPainter &painter, const QPointF &middle, qreal size, qreal shown)
{
    for (int star = 0; star < maxStars; ++star) {
        const QPointF centre = middle + QPointF((star - 1) * size * 1.1, star == 1 ? -size / 12 : size / 12);
        art::paint(painter, "ladder/no-star", squareAt(centre, size));
        if (shown <= star)
            continue;
        const qreal grown = QEasingCurve(QEasingCurve::OutBack).valueForProgress(shown - star);
        painter.save();
        painter.translate(centre);
        painter.scale(grown, grown);
        art::paint(painter, "ladder/star", squareAt({}, size));
        painter.restore();
    }
}

/// One move that was open: its words, over the table that it leaves.
void paintOption(QPainter &painter, qreal unit, const QRectF &box, const Position &before, Move move)
{
    const Position after = before.after(move);
    const bool wins = !after.isWinning();
    const QColor ink = wins ? theme().accent : theme().danger;
    paintBox(painter, box, unit / 2, wins ? theme().accentSoft : theme().dangerSoft);
    art::paintSilhouette(painter, wins ? "icons/check" : "icons/close",
                         squareAt({box.left() + unit * 1.2, box.center().y()}, unit * 1.6), ink);
    const bool hasPieces = before.piecesLeft() <= maxPiecesDrawn;
    const QRectF line = box.adjusted(unit * 2.3, 0, -unit / 2, hasPieces ? -box.height() / 2 : 0);
    paintText(painter, line, NimText::verdict(before, move), sceneFont(unit * 0.9), ink, Qt::AlignHCenter);
    if (!hasPieces)
        return;

    const auto gaps = std::ssize(before.heaps) - std::ranges::count(before.heaps, 0) - 1;
    const qreal places = before.piecesLeft() + 0.7 * static_cast<qreal>(gaps);
    const qreal pitch = std::min(line.height() * 0.9, line.width() / places);
    QPointF centre = line.center() + QPointF(-(places - 1) * pitch / 2, line.height() - unit * 0.15);
    for (int heap = 0; heap < std::ssize(before.heaps); ++heap) {
        for (int piece = before.heaps[heap] - 1; piece >= 0; --piece) {
            const QRectF place = squareAt(centre, pitch * 0.92);
            const bool isTaken = piece >= after.heaps[heap];
            painter.setOpacity(isTaken ? 0.3 : 1);
            art::paint(painter, pieceArt(heap), place);
            painter.setOpacity(1);
            if (isTaken)
                paintBox(painter, place, place.width() / 2, {}, ink, std::max(1.0, pitch / 12));
            centre.rx() += piece > 0 ? pitch : pitch * 1.7;
        }
    }
}

} // namespace

void paintResult(QPainter &painter, const TableLayout &layout, const NimGame &game, qreal starsShown)
{
    const Match &match = game.match;
    const qreal unit = layout.unit;
    const QRectF felt = layout.felt;
    const bool hasScore = match.inChampionship && !match.isReplay;
    const bool crowned = match.endsChampionship();
    const auto mistake = match.decisiveMistake();
    const qreal height = headHeight + (hasScore ? scoreHeight : 0) + (game.stars > 0 ? starsHeight : 0) +
                         (mistake ? reviewHeight : 0);
    const QString headline = crowned ? NimText::champion(game) : NimText::state(game);
    const QFont font = sceneFont(unit * (crowned ? 1.15 : 1.4));
    const qreal width = std::max(QFontMetricsF(font).horizontalAdvance(headline) + unit * 4,
                                 unit * (hasScore || mistake ? 26 : 15));
    QRectF card(0, 0, std::min(felt.width() - unit, width), unit * height);
    card.moveCenter(felt.center() + QPointF(0, unit));
    paintBox(painter, card.translated(0, unit * 0.3), unit, withAlpha(Qt::black, 0.25));
    paintBox(painter, card, unit, theme().card);

    const QRectF emblem = squareAt({card.center().x(), card.top() + unit * 0.8}, unit * 3.2);
    paintBox(painter, squareAt(emblem.center(), unit * 3.8), unit * 1.9, theme().card);
    art::paint(painter, crowned ? "trophy" : sideArt(game, *match.winner()), emblem);
    QRectF line(card.left() + unit / 2, card.top() + unit * 2.6, card.width() - unit, 0);
    const auto next = [&](qreal units, qreal gap = 0) {
        line = QRectF(line.left(), line.bottom() + unit * gap, line.width(), unit * units);
        return line;
    };
    paintText(painter, next(1.9), headline, font, theme().text, Qt::AlignHCenter);
    if (hasScore)
        paintText(painter, next(scoreHeight), NimText::score(game), sceneFont(unit, QFont::Normal),
                  theme().muted, Qt::AlignHCenter);
    if (game.stars > 0)
        paintStars(painter, next(starsHeight).center(), unit * 3.6, starsShown);
    if (mistake) {
        const Position before = match.positionBefore(*mistake);
        paintText(painter, next(1.6),
                  NimText::tr("Look back at move %1, with %n piece(s) left:", nullptr, before.piecesLeft())
                      .arg(formatNumber(*mistake + 1)),
                  sceneFont(unit * 0.9, QFont::Normal), theme().text, Qt::AlignHCenter);
        paintOption(painter, unit, next(optionHeight, 0.1), before, match.moves[*mistake]);
        paintOption(painter, unit, next(optionHeight, 0.3), before, *before.winningMove());
    }
}

} // namespace parlour::nim
