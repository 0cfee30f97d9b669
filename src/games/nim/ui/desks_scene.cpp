#include "games/nim/ui/desks_scene.h"

#include "base/text_format.h"
#include "games/nim/model/nim_stage.h"
#include "games/nim/model/nim_text.h"
#include "games/nim/ui/table_art.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QPainter>

namespace parlour {

QString DesksScene::report() const
{
    const auto match = room().table.to<NimStage::State>();
    return match ? QStringList{NimText::heaps(match->start), NimText::rules(match->start)}.join(u' ')
                 : QString();
}

QRectF DesksScene::felt() const
{
    const qreal wide = std::round(width() * (room().seats.size() > 36 ? 0.2 : 0.3));
    return {(width() - wide) / 2, height() * 0.03, wide, height() * 0.94};
}

std::vector<QRectF> DesksScene::cells() const
{
    const int pairs = static_cast<int>(room().seats.size()) / 2;
    const QRectF wall(4, 4, felt().left() - 10, height() - 8);
    std::vector<QRectF> desks =
        grid(wall, (pairs + 1) / 2, hasTeams() ? 2.2 : 6.4, height() * (hasTeams() ? 0.4 : 0.2));
    for (int index = 0; index < pairs / 2; ++index)
        desks.push_back(desks[index].translated(felt().right() + 2, 0));
    std::vector<QRectF> places;
    for (const QRectF &desk : desks) {
        const qreal margin = std::round(std::min(desk.height() * 0.09, desk.width() * 0.025));
        const QRectF inner = desk.adjusted(margin, margin, -margin, -margin);
        places.push_back(inner.adjusted(0, 0, -inner.width() / 2, 0));
        places.push_back(inner.adjusted(inner.width() / 2, 0, 0, 0));
    }
    return places;
}

RoomScene::Plate DesksScene::plateOf(const RoomSeat &seat) const
{
    if (seat.isMarked)
        return {gold, night, tr("won"), "trophy"};
    const bool chooses = (&seat - room().seats.data()) % 2 == 0;
    if (!seat.isOpen)
        return {QColor(0xC9CFDA), night, {}};
    return {cream, night, chooses ? tr("chooses") : QString()};
}

void DesksScene::paintBackdrop(QPainter &painter)
{
    art::paintCovering(painter, art::scenery("nim"), rect());
}

void DesksScene::paintForeground(QPainter &painter)
{
    mirrorWithLanguage(painter, rect());
    paintCached(painter, felt(), report(), [this](QPainter &on, const QRectF &box) { paintTable(on, box); });
    for (int index = 0; const RoomSeat &seat : room().seats) {
        if (index % 2 == 0)
            paintBox(painter, cell(index).united(cell(index + 1)).adjusted(-2, -2, 2, 2),
                     cell(index).height() / 5, QColor(0x175E52));
        paintPlate(painter, cell(index++), seat, plateOf(seat));
    }
}

void DesksScene::paintTable(QPainter &painter, const QRectF &box) const
{
    const nim::Position position = room().table.to<NimStage::State>()->start;
    const qreal em = std::min(box.width() / 13, box.height() / 17);
    QRadialGradient cloth(box.center(), box.height() * 0.7);
    cloth.setStops({{0, QColor(0x1B7563)}, {1, QColor(0x145548)}});
    painter.setPen(QPen(QColor(0x7D5136), em * 0.4));
    painter.setBrush(cloth);
    painter.drawRoundedRect(box.adjusted(em * 0.2, em * 0.2, -em * 0.2, -em * 0.2), em, em);
    const auto part = [&](qreal from, qreal to) {
        return QRectF(box.left() + em * 0.8, box.height() * from, box.width() - em * 1.6,
                      box.height() * (to - from));
    };
    QStringList sizes;
    for (const int heap : position.heaps)
        sizes += formatNumber(heap);
    paintParagraph(painter, part(0.03, 0.17),
                   sizes.size() == 1 ? tr("%Ln piece(s)", nullptr, position.piecesLeft())
                                     : tr("Heaps of %1").arg(listOf(sizes)),
                   sceneFont(em * 1.9), gold, Qt::AlignCenter);
    // One heap lies in rows of five, so that it can be counted at a glance.
    std::vector<int> rows = position.heaps;
    while (sizes.size() == 1 && rows.back() > 5)
        rows.push_back(std::exchange(rows.back(), 5) - 5);
    const QRectF area = part(0.18, 0.58);
    const qreal rowHeight = area.height() / static_cast<qreal>(rows.size());
    const qreal pitch = std::min(rowHeight, area.width() / std::ranges::max(rows));
    for (int row = 0; row < std::ssize(rows); ++row) {
        const QPointF first(area.center().x() - pitch * (std::ranges::max(rows) - 1) / 2,
                            area.top() + rowHeight * (row + 0.5));
        for (int piece = 0; piece < rows[row]; ++piece)
            art::paint(painter, nim::pieceArt(sizes.size() == 1 ? 0 : row),
                       squareAt(first + QPointF(piece * pitch, 0), pitch * 0.92));
    }
    paintParagraph(painter, part(0.6, 0.84), NimText::rules(position), sceneFont(em * 1.25), cream,
                   Qt::AlignCenter);
    paintParagraph(painter, part(0.85, 0.96), tr("The first of each pair chooses who starts."),
                   sceneFont(em * 0.85, QFont::Normal), cream, Qt::AlignCenter);
}

} // namespace parlour
