#include "games/nim/ui/idea_picture.h"

#include "base/text_format.h"
#include "games/nim/ui/table_art.h"
#include "kit/art.h"
#include "kit/painting.h"

#include <QPainter>

namespace parlour {
namespace {

constexpr int misereChapter = 1;
constexpr int firstUnlimitedChapter = 2;
constexpr int lastChapter = nim::ladderChapters - 1;

/// Paints on a grid whose cells are as wide as a piece.
class IdeaGrid {
public:
    /// Paints the felt, and centres so many columns on it.
    IdeaGrid(QPainter &painter, const QRectF &box, qreal columns) : m_painter(painter)
    {
        const QSizeF cells(std::max(columns + 1, 10.0), 4.8);
        m_cell = std::min(box.width() / cells.width(), box.height() / cells.height());
        QRectF felt({}, cells * m_cell);
        felt.moveCenter(box.center());
        paintBox(painter, felt, m_cell / 2, QColor(0x19705F));
        m_origin = box.center() - QPointF(columns * m_cell / 2, 0);
    }

    /// Row 0 is the middle one.
    QRectF cells(qreal column, qreal row, int count = 1) const
    {
        return {m_origin + QPointF(column, 1.4 * row - 0.5) * m_cell, QSizeF(count, 1) * m_cell};
    }

    void paintPieces(qreal column, qreal row, int count, int heap) const
    {
        for (int piece = 0; piece < count; ++piece)
            art::paint(m_painter, nim::pieceArt(heap),
                       squareAt(cells(column + piece, row).center(), 0.9 * m_cell));
    }

    void paintGroup(qreal column, qreal row, int count, int heap, const QColor &colour = nim::feltInk) const
    {
        const qreal rim = m_cell / 14;
        paintBox(m_painter, cells(column, row, count).adjusted(-rim, -rim, rim, rim), m_cell / 2 + rim,
                 withAlpha(colour, 0.25), colour, rim);
        paintPieces(column, row, count, heap);
    }

    /// The pieces to take, and an arrow away from them.
    void paintTaken(qreal column, qreal row, int count, int heap) const
    {
        paintGroup(column, row, count, heap, nim::highlight);
        paintArrow(cells(column + count + 0.4, row), 1, nim::highlight);
    }

    /// The direction is 1 for right and −1 for left.
    void paintArrow(const QRectF &box, int direction, const QColor &colour) const
    {
        const QPointF half(0.4 * m_cell * direction, 0);
        const QPointF tip = box.center() + half;
        m_painter.setPen(QPen(colour, m_cell / 7, Qt::SolidLine, Qt::RoundCap));
        for (const qreal spread : {-0.28, 0.28})
            m_painter.drawLine(tip, tip - 0.7 * half + QPointF(0, spread * m_cell));
        m_painter.drawLine(tip, tip - 2 * half);
    }

private:
    QPainter &m_painter;
    qreal m_cell;
    QPointF m_origin;
};

} // namespace

void IdeaPicture::setLevel(int level, const Climber &climber)
{
    Random example = Random::seeded(level);
    const bool isOpen = climber.open && climber.open->level == level;
    const int limit = (isOpen ? climber.open->match.position() : nim::dealLevel(level, example)).limit;
    m_chapter = nim::chapterOf(level);
    m_groupSize = m_chapter < firstUnlimitedChapter || m_chapter == lastChapter ? limit + 1 : 0;
    setAccessibleName(m_groupSize > 0 ? tr("Groups of %1").arg(formatNumber(m_groupSize)) : QString());
    update();
}

void IdeaPicture::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_groupSize == 0) {
        art::paint(painter, "ladder/idea-" + QString::number(m_chapter + 1), rect());
    } else if (m_chapter == lastChapter) {
        // Each heap has a whole group, faded, and then a bundle. The second has one piece more.
        const qreal bundle = m_groupSize + 0.4;
        const qreal taken = m_groupSize > 3 ? bundle + 2.4 : bundle;
        const IdeaGrid grid(painter, rect(), taken + 2.4);
        for (const int heap : {0, 1}) {
            painter.setOpacity(0.35);
            grid.paintGroup(0, 1.3 * heap - 0.65, m_groupSize, heap);
            painter.setOpacity(1);
            // What is left of a heap is less than a group, so groups of 3 leave no room for a pair and one
            // more.
            if (m_groupSize > 3)
                grid.paintGroup(bundle, 1.3 * heap - 0.65, 2, heap);
        }
        grid.paintTaken(taken, 0.65, 1, 1);
    } else {
        const bool savesOne = m_chapter == misereChapter;
        const qreal left = savesOne ? 2.6 : 0;
        const qreal taken = savesOne ? left + 1.4 : left;
        const IdeaGrid grid(painter, rect(), std::max(left + m_groupSize, taken + 3.4));
        for (const int row : {-1, 0})
            grid.paintGroup(left, row, m_groupSize, 0);
        grid.paintTaken(taken, 1, 2, 0);
        if (savesOne) {
            art::paint(painter, "avatars/computer", grid.cells(0, 1).adjusted(-3, -3, 3, 3));
            grid.paintArrow(grid.cells(1.4, 1), -1, nim::feltInk);
            grid.paintPieces(left, 1, 1, 0);
        }
    }
}

} // namespace parlour
