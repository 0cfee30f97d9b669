#include "games/nim/ui/table_painter.h"

#include "base/text_format.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QPainter>

namespace parlour {
namespace {

/// Below this size, in pixels, outlines and hollows would only be noise.
constexpr int detailedCell = 14;
constexpr int maxGroups = 100;

QColor colourOf(TablePainter::Mark mark)
{
    return mark == TablePainter::Mark::Chosen ? TablePainter::highlight : TablePainter::ink;
}

} // namespace

QString TablePainter::pieceArt(int heap)
{
    return "pieces/" + QString::number(heap);
}

TablePainter::TablePainter(QPainter &painter, const TableLayout &layout, const nim::Position &position)
    : m_painter(painter), m_layout(layout), m_position(position)
{
}

void TablePainter::paintFelt() const
{
    const QRectF felt = m_layout.felt;
    const qreal unit = m_layout.unit;
    const QColor green = theme().isDark ? 0x165A53 : 0x19705F;
    paintBox(m_painter, felt.translated(0, unit / 4).adjusted(-2, 0, 2, 1), unit * 1.5,
             withAlpha(deepInk, 0.28));
    QRadialGradient light(felt.center(), felt.width() * 0.65);
    light.setStops({{0, green.lighter(106)}, {1, green.darker(122)}});
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(light);
    m_painter.drawRoundedRect(felt, unit * 1.4, unit * 1.4);

    const qreal hem = unit * 0.45;
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setPen(QPen(withAlpha(ink, 0.35), unit / 11, Qt::DashLine, Qt::RoundCap));
    m_painter.drawRoundedRect(felt.adjusted(hem, hem, -hem, -hem), unit, unit);
}

void TablePainter::paintLanes(std::optional<int> chosenHeap) const
{
    if (m_layout.lanes.size() == 1)
        return;
    const qreal unit = m_layout.unit;
    for (int heap = 0; heap < std::ssize(m_layout.lanes); ++heap) {
        const bool chosen = heap == chosenHeap;
        const QRectF lane = m_layout.lanes[heap].area;
        paintBox(m_painter, lane.adjusted(0, unit / 10, 0, -unit / 10), unit * 0.6,
                 withAlpha(Qt::black, chosen ? 0.3 : 0.13));
        const QRectF label = m_layout.heapLabel(heap);
        const QRectF disc(label.left() + unit * 0.3, label.center().y() - unit * 0.65, unit * 1.3,
                          unit * 1.3);
        paintBox(m_painter, disc, unit * 0.65, chosen ? QColor(highlight) : Qt::transparent,
                 withAlpha(ink, chosen ? 0 : 0.6));
        paintText(m_painter, disc, formatNumber(heap + 1), sceneFont(unit * 0.8), chosen ? deepInk : ink,
                  Qt::AlignHCenter);
        paintText(m_painter, label.adjusted(unit * 1.6, 0, 0, 0), formatNumber(m_position.heaps[heap]),
                  sceneFont(unit * 0.75, QFont::Normal), ink, Qt::AlignHCenter);
    }
}

void TablePainter::paintPieces(const nim::Position &start) const
{
    const qreal ratio = m_painter.device()->devicePixelRatio();
    const QSize size(m_layout.pieceSize(), m_layout.pieceSize());
    const int margin = (m_layout.cell - size.width()) / 2;
    for (int heap = 0; heap < std::ssize(start.heaps); ++heap) {
        const QPixmap piece = art::pixmap(pieceArt(heap), size, ratio);
        const QPixmap hollow = art::tinted(piece, withAlpha(Qt::black, 0.13));
        for (int index = 0; index < start.heaps[heap]; ++index)
            m_painter.drawPixmap(m_layout.cellOf({heap, index}).topLeft() + QPoint(margin, margin),
                                 index < m_position.heaps[heap] ? piece : hollow);
    }
}

void TablePainter::paintMark(nim::Move move, Mark mark) const
{
    const QColor colour = colourOf(mark);
    paintRun(move.heap, m_position.heaps[move.heap] - move.count, move.count,
             withAlpha(colour, m_layout.cell < detailedCell ? 1 : 0.4), colour, 0);
}

void TablePainter::paintTag(nim::Move move, Mark mark) const
{
    const QString text = formatNumber(move.count);
    const qreal height = m_layout.unit * 1.3;
    const QFont font = sceneFont(m_layout.unit * 0.85);
    const QRectF last = m_layout.cellOf({move.heap, m_position.heaps[move.heap] - move.count});
    QRectF tag(0, 0, std::max(height, QFontMetricsF(font).horizontalAdvance(text) + height * 0.6), height);
    // On a large piece it sits like a badge; a small one it must not hide.
    const qreal clearance = std::max(0.0, height * 0.6 - last.width() / 4);
    tag.moveCenter(last.topRight() + QPointF(clearance, -clearance) + QPointF(-1, 1) * last.width() / 10);
    paintBox(m_painter, tag, height / 2, colourOf(mark), withAlpha(deepInk, 0.5));
    paintText(m_painter, tag, text, font, deepInk, Qt::AlignHCenter);
}

void TablePainter::paintCoach() const
{
    paintGroups();
    paintBinaryColumns();
}

void TablePainter::paintGroups() const
{
    const int size = m_position.limit + 1;
    // Hundreds of rings can be neither counted nor drawn in time.
    if (m_position.piecesLeft() / size > maxGroups)
        return;
    for (int heap = 0; heap < std::ssize(m_position.heaps); ++heap) {
        for (int group = 0; group < m_position.heaps[heap] / size; ++group) {
            // Neighbours differ in shade, which tells them apart where a group runs over several rows.
            paintRun(heap, group * size, size, withAlpha(ink, group % 2 == 0 ? 0.28 : 0.1),
                     withAlpha(ink, 0.6), m_layout.cell / 30.0);
        }
    }
}

void TablePainter::paintBinaryColumns() const
{
    const qreal unit = m_layout.unit;
    const qreal dot = std::min(unit * 0.36, m_layout.bitWidth * 0.3);
    const QFont font =
        sceneFont(std::min(unit * 0.75, m_layout.bitWidth * 1.3 / (m_layout.bits > 7 ? 3 : 2)));
    for (int bit = 0; bit < m_layout.bits; ++bit) {
        const int value = 1 << bit;
        const bool odd = (m_position.nimSum() & value) != 0;
        const QColor colour = odd ? highlight : ink;
        const QRectF column = m_layout.binaryColumn(bit);
        paintBox(m_painter, column.adjusted(1, 0, -1, 0), unit * 0.4, withAlpha(Qt::black, 0.22),
                 odd ? colour : QColor());
        paintText(m_painter, {column.left() - 4, column.top(), column.width() + 8, unit}, formatNumber(value),
                  font, colour, Qt::AlignHCenter);
        m_painter.setPen(Qt::NoPen);
        for (int heap = 0; heap < std::ssize(m_layout.lanes); ++heap) {
            const bool marked = (m_position.remainder(heap) & value) != 0;
            const qreal radius = marked ? dot : dot / 4;
            m_painter.setBrush(withAlpha(colour, marked ? 1 : 0.4));
            m_painter.drawEllipse(QPointF(column.center().x(), m_layout.lanes[heap].area.center().y()),
                                  radius, radius);
        }
        art::paintSilhouette(m_painter, odd ? "icons/close" : "icons/check",
                             {column.left() + 1, column.bottom() - unit, column.width() - 2, unit * 0.9},
                             colour);
    }
}

void TablePainter::paintRun(int heap, int firstPiece, int count, const QColor &fill, const QColor &line,
                            qreal inset) const
{
    for (const QRect &row : m_layout.runOf(heap, firstPiece, count)) {
        if (m_layout.cell < detailedCell) {
            m_painter.fillRect(row, fill);
            continue;
        }
        const QRectF box = QRectF(row).adjusted(inset, inset, -inset, -inset);
        paintBox(m_painter, box, box.height() / 2, fill, line, std::clamp(m_layout.cell / 26.0, 1.0, 2.5));
    }
}

} // namespace parlour
