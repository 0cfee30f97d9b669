#include "scores/ui/board_painter.h"

#include "kit/painting.h"
#include "players/ui/avatar.h"

#include <QFontInfo>
#include <QPainter>

#include <numeric>

namespace parlour {
namespace {

// In ems.
constexpr qreal padding = 0.7;
constexpr qreal minNameWidth = 9;

/// The width at which a title fits on two lines.
qreal wrappedWidth(const QString &title, const QFontMetricsF &metrics)
{
    qreal width = metrics.horizontalAdvance(title);
    for (qsizetype space = title.indexOf(' '); space >= 0; space = title.indexOf(' ', space + 1)) {
        width = std::min(width, std::max(metrics.horizontalAdvance(title.first(space)),
                                         metrics.horizontalAdvance(title.sliced(space + 1))));
    }
    return width;
}

void paintName(QPainter &painter, const BoardPainter &look, QRectF box, const Player &player,
               const QString &tag)
{
    const qreal em = look.em();
    const qreal side = look.artSize();
    look.art(painter, art::avatar(player), {box.left(), box.center().y() - side / 2, side, side});
    box.setLeft(box.left() + side + padding * em);

    const QFont nameFont = look.sized(1, tag.isEmpty() ? QFont::Normal : QFont::Bold);
    if (!tag.isEmpty()) {
        const QFont tagFont = look.sized(0.8, QFont::Bold);
        const qreal tagWidth = QFontMetricsF(tagFont).horizontalAdvance(tag) + em;
        box.setWidth(std::min(box.width() - tagWidth - em / 2,
                              QFontMetricsF(nameFont).horizontalAdvance(player.name) + 1));
        const QRectF pill(box.right() + em / 2, box.center().y() - 0.7 * em, tagWidth, 1.4 * em);
        paintBox(painter, pill, pill.height() / 2, look.colours.accent);
        paintText(painter, pill, tag, tagFont, look.colours.onAccent, Qt::AlignHCenter);
    }
    paintText(painter, box, player.name, nameFont, look.colours.text);
}

void paintWinner(QPainter &painter, const BoardPainter &look, const QRectF &tile, const Standing &row)
{
    const Theme &colours = look.colours;
    const qreal height = tile.height();
    const bool isFirst = row.medal() == 1;
    paintBox(painter, tile, look.em(), isFirst ? colours.goldSoft : colours.card,
             isFirst ? withAlpha(colours.gold, 0.35) : colours.line);
    const auto square = [&](qreal x, qreal y, qreal side) {
        return QRectF(QRectF(tile.topLeft() + QPointF(x, y) * height, QSizeF(side, side) * height).toRect());
    };
    look.art(painter, art::avatar(row.player), square(0.14, 0.16, 0.66));
    look.art(painter, art::medal(row.medal()), square(0.54, 0.5, 0.4));

    const qreal scale = height / look.em() / 6.5;
    const auto line = [&](qreal top, qreal share) {
        return QRectF(tile.left() + height, tile.top() + top * height, tile.width() - height * 1.1,
                      share * height);
    };
    const Board::Feat feat = look.board.feat(row);
    paintText(painter, line(0.11, 0.24), row.player.name, look.sized(1.05 * scale, QFont::Bold),
              colours.text);
    paintText(painter, line(0.35, 0.33), feat.headline, look.sized(1.65 * scale, QFont::Bold),
              isFirst ? colours.gold : colours.accent);
    paintText(painter, line(0.68, 0.2), feat.detail, look.sized(0.88 * scale), colours.muted);
}

} // namespace

qreal BoardPainter::em() const
{
    return QFontInfo(font).pixelSize();
}

QFont BoardPainter::sized(qreal factor, QFont::Weight weight) const
{
    QFont result = font;
    result.setPixelSize(std::max(1, qRound(em() * factor)));
    result.setWeight(weight);
    return result;
}

std::vector<qreal> BoardPainter::neededWidths(std::span<const BoardColumn> columns,
                                              std::span<const Standing> rows) const
{
    const QFontMetricsF titles(sized(0.88, QFont::Bold));
    const QFontMetricsF cells(sized(1, QFont::Bold));
    std::vector<qreal> widths;
    for (const BoardColumn &column : columns) {
        qreal width = wrappedWidth(column.title, titles);
        if (column.role == BoardColumn::Role::Player) {
            width = minNameWidth * em();
        } else {
            for (const Standing &row : rows)
                width = std::max(width, cells.horizontalAdvance(column.text(row)));
        }
        widths.push_back(
            std::ceil(width + (column.role == BoardColumn::Role::Rank ? 3 : 2) * padding * em()) + 1);
    }
    return widths;
}

std::vector<qreal> BoardPainter::spread(std::vector<qreal> widths, qreal total)
{
    constexpr std::size_t names = 1;
    const qreal spare = std::max(0.0, total - std::reduce(widths.begin(), widths.end()));
    if (widths.size() <= names)
        return widths;
    const qreal share = std::floor(spare / static_cast<qreal>(widths.size() + 2));
    widths[names] += spare;
    for (std::size_t column = names + 1; column < widths.size(); ++column) {
        widths[column] += share;
        widths[names] -= share;
    }
    return widths;
}

void BoardPainter::paintTitle(QPainter &painter, const QRectF &box, const BoardColumn &column,
                              bool isSorted) const
{
    paintParagraph(painter, box.adjusted(padding * em(), 0, -padding * em(), 0), column.title,
                   sized(0.88, QFont::Bold),
                   isSorted        ? colours.text
                   : column.isLive ? colours.accent
                                   : colours.muted,
                   column.alignment());
}

void BoardPainter::paintCell(QPainter &painter, const QRectF &box, const Standing &row,
                             const BoardColumn &column, const QString &tag) const
{
    const QRectF inner = box.adjusted(padding * em(), 0, -padding * em(), 0);
    if (column.role == BoardColumn::Role::Player)
        return paintName(painter, *this, inner, row.player, tag);
    if (column.role == BoardColumn::Role::Rank && row.medal() > 0) {
        const qreal side = artSize();
        return art(painter, art::medal(row.medal()),
                   {box.center() - QPointF(side, side) / 2, QSizeF(side, side)});
    }
    const bool isStressed = column.value(row) && column.role == BoardColumn::Role::Decisive;
    const QColor ink = column.value(row) && column.isLive ? colours.accent
                       : isStressed                       ? colours.text
                                                          : colours.muted;
    paintText(painter, inner, column.text(row), sized(1, isStressed ? QFont::Bold : QFont::Normal), ink,
              column.alignment());
}

void BoardPainter::paintPodium(QPainter &painter, const QRectF &box, std::span<const Standing> rows) const
{
    const qreal gap = std::round(0.8 * em());
    const qreal width = (box.width() - 2 * gap) / 3;
    for (int place = 0; place < 3; ++place) {
        const QRectF tile =
            QRectF(box.left() + place * (width + gap), box.top(), width, box.height()).toRect();
        if (place < std::ssize(rows)) {
            paintWinner(painter, *this, tile, rows[place]);
            continue;
        }
        paintBox(painter, tile, em(), {}, colours.line, 1.5);
        const qreal side = std::round(tile.height() / 2);
        painter.setOpacity(0.4);
        art(painter, art::medal(place + 1), {tile.left() + side / 2, tile.top() + side / 2, side, side});
        painter.setOpacity(1);
        paintText(painter, tile.adjusted(tile.height(), 0, -gap, 0), tr("Up for grabs"), sized(1),
                  colours.muted);
    }
}

} // namespace parlour
