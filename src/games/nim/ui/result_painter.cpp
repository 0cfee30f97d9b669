#include "games/nim/ui/result_painter.h"

#include "base/text_format.h"
#include "games/nim/model/nim_text.h"
#include "games/nim/rules/ladder.h"
#include "games/nim/ui/match_painter.h"
#include "games/nim/ui/table_painter.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QEasingCurve>
#include <QPainter>

namespace parlour {
namespace {

// Heights, in the layout's units.
constexpr qreal headHeight = 5.2;
constexpr qreal scoreHeight = 1.4;
constexpr qreal starsHeight = 4.2;
constexpr qreal optionHeight = 3.2;
constexpr qreal reviewHeight = 1.6 + 2 * (optionHeight + 0.3);
/// More could not be counted at a glance.
constexpr int maxPiecesDrawn = 44;

} // namespace

ResultPainter::ResultPainter(QPainter &painter, const TableLayout &layout, const NimGame &game)
    : m_painter(painter), m_layout(layout), m_game(game)
{
}

void ResultPainter::paint(qreal starsShown) const
{
    const qreal unit = m_layout.unit;
    const QRectF felt = m_layout.felt;
    const auto tally = m_game.match.isReplay ? std::nullopt : m_game.match.championship();
    const bool crowned = tally && tally->isOver();
    const auto mistake = m_game.match.decisiveMistake();
    const qreal height = headHeight + (tally ? scoreHeight : 0) + (m_game.stars > 0 ? starsHeight : 0) +
                         (mistake ? reviewHeight : 0);
    const QString headline = crowned ? NimText::champion(m_game) : NimText::state(m_game);
    const QFont font = sceneFont(unit * (crowned ? 1.15 : 1.4));
    const qreal width = std::max(QFontMetricsF(font).horizontalAdvance(headline) + unit * 4,
                                 unit * (tally || mistake ? 26 : 15));
    QRectF card(0, 0, std::min(felt.width() - unit, width), unit * height);
    card.moveCenter(felt.center() + QPointF(0, unit));
    paintBox(m_painter, card.translated(0, unit * 0.3), unit, withAlpha(Qt::black, 0.25));
    paintBox(m_painter, card, unit, theme().card);

    const QRectF emblem = squareAt({card.center().x(), card.top() + unit * 0.8}, unit * 3.2);
    paintBox(m_painter, squareAt(emblem.center(), unit * 3.8), unit * 1.9, theme().card);
    art::paint(m_painter, crowned ? "trophy" : MatchPainter::avatar(m_game, *m_game.match.winner()), emblem);
    QRectF line(card.left() + unit / 2, card.top() + unit * 2.6, card.width() - unit, unit * 1.9);
    paintText(m_painter, line, headline, font, theme().text, Qt::AlignHCenter);
    const auto next = [&](qreal units) {
        line = QRectF(line.left(), line.bottom(), line.width(), unit * units);
        return line;
    };
    if (tally) {
        paintText(m_painter, next(scoreHeight), NimText::score(m_game), sceneFont(unit, QFont::Normal),
                  theme().muted, Qt::AlignHCenter);
    }
    if (m_game.stars > 0)
        paintStars(next(starsHeight), starsShown);
    if (mistake)
        paintReview(*mistake, next(1.6));
}

void ResultPainter::paintStars(const QRectF &row, qreal shown) const
{
    const qreal size = m_layout.unit * 3.6;
    for (int star = 0; star < nim::maxStars; ++star) {
        const QPointF centre =
            row.center() + QPointF((star - 1) * size * 1.1, star == 1 ? -size / 12 : size / 12);
        art::paint(m_painter, "ladder/no-star", squareAt(centre, size));
        if (shown <= star)
            continue;
        const qreal grown = QEasingCurve(QEasingCurve::OutBack).valueForProgress(shown - star);
        m_painter.save();
        m_painter.translate(centre);
        m_painter.scale(grown, grown);
        art::paint(m_painter, "ladder/star", squareAt({}, size));
        m_painter.restore();
    }
}

void ResultPainter::paintReview(int mistake, QRectF line) const
{
    const qreal unit = m_layout.unit;
    const nim::Position before = m_game.match.positionBefore(mistake);
    paintText(m_painter, line,
              tr("Look back at move %1, with %n piece(s) left:", nullptr, before.piecesLeft())
                  .arg(formatNumber(mistake + 1)),
              sceneFont(unit * 0.9, QFont::Normal), theme().text, Qt::AlignHCenter);
    const QRectF box(line.left(), line.bottom() + unit * 0.1, line.width(), unit * optionHeight);
    paintOption(before, m_game.match.moves[mistake], false, box);
    paintOption(before, *before.winningMove(), true, box.translated(0, unit * (optionHeight + 0.3)));
}

void ResultPainter::paintOption(const nim::Position &before, nim::Move move, bool wins,
                                const QRectF &box) const
{
    const qreal unit = m_layout.unit;
    const QColor ink = wins ? theme().accent : theme().danger;
    const QString count = formatNumber(move.count);
    const QString heap = formatNumber(move.heap + 1);
    QString words = (wins ? tr("Taking %1 wins") : tr("Taking %1 loses")).arg(count);
    if (before.heaps.size() > 1)
        words =
            (wins ? tr("Taking %1 from heap %2 wins") : tr("Taking %1 from heap %2 loses")).arg(count, heap);
    paintBox(m_painter, box, unit / 2, wins ? theme().accentSoft : theme().dangerSoft);
    art::paintSilhouette(m_painter, wins ? "icons/check" : "icons/close",
                         squareAt({box.left() + unit * 1.2, box.center().y()}, unit * 1.6), ink);
    const bool hasPieces = before.piecesLeft() <= maxPiecesDrawn;
    QRectF line = box.adjusted(unit * 2.3, 0, -unit / 2, hasPieces ? -box.height() / 2 : 0);
    paintText(m_painter, line, words, sceneFont(unit * 0.9), ink, Qt::AlignHCenter);
    if (hasPieces)
        paintPieces(before, move, line.translated(0, line.height() - unit * 0.15), ink);
}

void ResultPainter::paintPieces(const nim::Position &before, nim::Move move, const QRectF &row,
                                const QColor &ink) const
{
    const auto gaps = std::ssize(before.heaps) - std::ranges::count(before.heaps, 0) - 1;
    const qreal places = before.piecesLeft() + 0.7 * static_cast<qreal>(gaps);
    const qreal pitch = std::min(row.height() * 0.9, row.width() / places);
    QPointF centre(row.center().x() - (places - 1) * pitch / 2, row.center().y());
    for (int heap = 0; heap < std::ssize(before.heaps); ++heap) {
        const int kept = before.after(move).heaps[heap];
        for (int piece = before.heaps[heap] - 1; piece >= 0; --piece) {
            const QRectF place = squareAt(centre, pitch * 0.92);
            m_painter.setOpacity(piece < kept ? 1 : 0.3);
            art::paint(m_painter, TablePainter::pieceArt(heap), place);
            m_painter.setOpacity(1);
            if (piece >= kept)
                paintBox(m_painter, place, place.width() / 2, {}, ink, std::max(1.0, pitch / 12));
            centre.rx() += pitch;
        }
        centre.rx() += before.heaps[heap] > 0 ? pitch * 0.7 : 0;
    }
}

} // namespace parlour
