#include "games/nim/ui/table_art.h"

#include "base/text_format.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QPainter>

namespace parlour::nim {
namespace {

/// Below this size, in pixels, outlines would only be noise.
constexpr int detailedCell = 14;
constexpr int maxGroups = 100;

/// The number and size of each heap.
void paintLanes(QPainter &painter, const TableLayout &layout, const Position &position,
                std::optional<int> lit)
{
    const qreal unit = layout.unit;
    for (int heap = 0; heap < std::ssize(layout.lanes); ++heap) {
        const bool isLit = heap == lit;
        const QRectF lane = layout.lanes[heap].area;
        paintBox(painter, lane.adjusted(0, unit / 10, 0, -unit / 10), unit * 0.6,
                 withAlpha(Qt::black, isLit ? 0.3 : 0.13));
        const QRectF disc = squareAt({lane.left() + unit * 0.95, lane.center().y()}, unit * 1.3);
        paintBox(painter, disc, unit * 0.65, isLit ? QColor(highlight) : Qt::transparent,
                 withAlpha(feltInk, isLit ? 0 : 0.6));
        paintText(painter, disc, formatNumber(heap + 1), sceneFont(unit * 0.8), isLit ? deepInk : feltInk,
                  Qt::AlignHCenter);
        paintText(painter, {disc.right(), lane.top(), unit * 2.4 + 1, lane.height()},
                  formatNumber(position.heaps[heap]), sceneFont(unit * 0.75, QFont::Normal), feltInk,
                  Qt::AlignHCenter);
    }
}

/// Around the pieces that the move would take from a heap of that size.
void paintRing(QPainter &painter, const TableLayout &layout, int pieces, Move move, const QColor &fill,
               const QColor &line, qreal inset)
{
    for (const QRectF row : layout.runOf(move.heap, pieces - move.count, move.count)) {
        const QRectF box = row.adjusted(inset, inset, -inset, -inset);
        if (layout.cell < detailedCell)
            painter.fillRect(row, fill);
        else
            paintBox(painter, box, box.height() / 2, fill, line, std::clamp(layout.cell / 26.0, 1.0, 2.5));
    }
}

/// Says how many pieces the move would take.
void paintTag(QPainter &painter, const TableLayout &layout, int pieces, Move move, const QColor &colour)
{
    const QString text = formatNumber(move.count);
    const qreal height = layout.unit * 1.3;
    const QFont font = sceneFont(layout.unit * 0.85);
    const QRectF last = layout.cellOf({move.heap, pieces - move.count});
    QRectF tag(0, 0, std::max(height, QFontMetricsF(font).horizontalAdvance(text) + height * 0.6), height);
    // On a large piece it sits like a badge; a small one it must not hide.
    const qreal clearance = std::max(0.0, height * 0.6 - last.width() / 4);
    tag.moveCenter(last.topRight() + QPointF(clearance, -clearance) + QPointF(-1, 1) * last.width() / 10);
    paintBox(painter, tag, height / 2, colour, withAlpha(deepInk, 0.5));
    paintText(painter, tag, text, font, deepInk, Qt::AlignHCenter);
}

/// The coach's rings around each whole group of limit + 1.
void paintGroups(QPainter &painter, const TableLayout &layout, const Position &position)
{
    const int size = position.limit + 1;
    // Hundreds of rings can be neither counted nor drawn in time.
    if (position.piecesLeft() / size > maxGroups)
        return;
    for (int heap = 0; heap < std::ssize(position.heaps); ++heap) {
        // Neighbours differ in shade, which tells them apart where a group runs over several rows.
        for (int group = 1; group <= position.heaps[heap] / size; ++group)
            paintRing(painter, layout, group * size, {heap, size},
                      withAlpha(feltInk, group % 2 == 0 ? 0.1 : 0.28), withAlpha(feltInk, 0.6),
                      layout.cell / 30.0);
    }
}

/// What is left of several heaps beside those groups, in binary.
void paintBinaryColumns(QPainter &painter, const TableLayout &layout, const Position &position)
{
    const qreal unit = layout.unit;
    const qreal dot = std::min(unit * 0.72, layout.bitWidth * 0.6);
    const QFont font = sceneFont(std::min(unit * 0.75, layout.bitWidth * 1.3 / (layout.bits > 7 ? 3 : 2)));
    for (int bit = 0; bit < layout.bits; ++bit) {
        const int value = 1 << bit;
        const bool odd = (position.nimSum() & value) != 0;
        const QColor colour = odd ? highlight : feltInk;
        const QRectF column = layout.binaryColumn(bit);
        paintBox(painter, column.adjusted(1, 0, -1, 0), unit * 0.4, withAlpha(Qt::black, 0.22),
                 odd ? colour : QColor());
        paintText(painter, {column.left() - 4, column.top(), column.width() + 8, unit}, formatNumber(value),
                  font, colour, Qt::AlignHCenter);
        for (int heap = 0; heap < std::ssize(layout.lanes); ++heap) {
            const bool marked = (position.remainder(heap) & value) != 0;
            const QPointF centre(column.center().x(), layout.lanes[heap].area.center().y());
            paintBox(painter, squareAt(centre, marked ? dot : dot / 4), dot,
                     withAlpha(colour, marked ? 1 : 0.4));
        }
        art::paintSilhouette(painter, odd ? "icons/close" : "icons/check",
                             {column.left() + 1, column.bottom() - unit, column.width() - 2, unit * 0.9},
                             colour);
    }
}

} // namespace

QString pieceArt(int heap)
{
    return "pieces/" + QString::number(heap);
}

void paintHeaps(QPainter &painter, const TableLayout &layout, const Match &match, int movesShown,
                const Marks &marks)
{
    const Position position = match.positionBefore(movesShown);
    if (position.heaps.size() > 1)
        paintLanes(painter, layout, position, marks.heap);
    if (marks.hasCoach) {
        paintGroups(painter, layout, position);
        paintBinaryColumns(painter, layout, position);
    }
    const auto ring = [&](Move move, const QColor &colour) {
        paintRing(painter, layout, position.heaps[move.heap], move,
                  withAlpha(colour, layout.cell < detailedCell ? 1 : 0.4), colour, 0);
    };
    if (marks.pointedAt && marks.pointedAt != marks.chosen)
        ring(*marks.pointedAt, feltInk);
    if (marks.chosen)
        ring(*marks.chosen, highlight);

    const QSize size(layout.pieceSize(), layout.pieceSize());
    const int margin = (layout.cell - size.width()) / 2;
    for (int heap = 0; heap < std::ssize(position.heaps); ++heap) {
        const QPixmap piece = art::pixmap(pieceArt(heap), size, painter.device()->devicePixelRatio());
        const QPixmap hollow = art::tinted(piece, withAlpha(Qt::black, 0.13));
        for (int index = 0; index < match.start.heaps[heap]; ++index)
            painter.drawPixmap(layout.cellOf({heap, index}).topLeft() + QPoint(margin, margin),
                               index < position.heaps[heap] ? piece : hollow);
    }
    if (const auto move = marks.pointedAt ? marks.pointedAt : marks.chosen)
        paintTag(painter, layout, position.heaps[move->heap], *move,
                 move == marks.chosen ? highlight : feltInk);
}

} // namespace parlour::nim
