#include "play/ui/room_scene.h"

#include "base/text_format.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "play/ui/entrant_art.h"
#include "players/ui/avatar.h"

#include <QPainter>
#include <QPixmapCache>
#include <QStyle>

namespace parlour {

RoomScene::RoomScene() : m_seats(new SeatList(this))
{
    connect(this, &Scene::settled, this, &RoomScene::arrange);
}

void RoomScene::showRoom(Room room)
{
    settle();
    m_room = std::move(room);
    arrange();
}

void RoomScene::showSteps(const std::vector<StageStep> &steps, Room after)
{
    settle();
    m_before = std::exchange(m_room, std::move(after));
    m_seats->leave();
    act(steps);
}

void RoomScene::setChosenMark(int index)
{
    m_chosenMark = index;
    update();
}

void RoomScene::arrange()
{
    m_cells = cells();
    std::vector<SeatList::Item> items;
    for (std::size_t index = 0; const RoomSeat &seat : shown().seats) {
        QStringList status{seat.entrant.members, seat.isAway ? tr("away") : plateOf(seat).status,
                           seat.isMarked ? tr("marked") : QString(),
                           seat.score ? tr("score %1").arg(formatNumber(*seat.score)) : QString()};
        status.removeAll(QString());
        items.push_back({seat.entrant.name, status.join(", "),
                         QStyle::visualRect(layoutDirection(), rect(), m_cells.at(index++).toRect())});
    }
    m_seats->setGeometry(rect());
    m_seats->setItems(items);
    setAccessibleDescription(report());
    update();
}

std::vector<QRectF> RoomScene::grid(const QRectF &area, int count, qreal aspect, qreal highest)
{
    const auto rowsFor = [&](int columns) { return std::max(1, (count + columns - 1) / columns); };
    const auto heightFor = [&](int columns) {
        return std::min({area.width() / columns / aspect, area.height() / rowsFor(columns), highest});
    };
    int columns = 1;
    for (int tried = 2; tried <= count; ++tried) {
        if (heightFor(tried) >= heightFor(columns) && rowsFor(tried) < rowsFor(columns))
            columns = tried;
    }
    const QSizeF size(std::floor(std::min(area.width() / columns, heightFor(columns) * aspect * 1.4)),
                      std::floor(std::min(area.height() / rowsFor(columns), heightFor(columns) * 1.25)));
    const QPointF origin =
        (area.center() - QPointF(size.width() * columns, size.height() * rowsFor(columns)) / 2).toPoint();
    std::vector<QRectF> cells;
    for (int index = 0; index < count; ++index) {
        const auto [row, column] = std::div(index, columns);
        cells.emplace_back(origin + QPointF(column * size.width(), row * size.height()), size);
    }
    return cells;
}

bool RoomScene::hasTeams() const
{
    return std::ranges::any_of(m_room.seats,
                               [](const RoomSeat &seat) { return seat.entrant.team.has_value(); });
}

void RoomScene::paintCached(QPainter &painter, const QRectF &box, const QString &key,
                            const std::function<void(QPainter &, const QRectF &)> &paint) const
{
    const QRect place = box.toRect();
    const QSize pixels = place.size() * devicePixelRatio();
    const QString sizedKey =
        QString("%1 %2 %3 ").arg(pixels.width()).arg(pixels.height()).arg(layoutDirection()) + key;
    QPixmap picture;
    if (!QPixmapCache::find(sizedKey, &picture) && !pixels.isEmpty()) {
        picture = QPixmap(pixels);
        picture.setDevicePixelRatio(devicePixelRatio());
        picture.fill(Qt::transparent);
        QPainter onPicture(&picture);
        onPicture.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        mirrorWithLanguage(onPicture, {{}, place.size()});
        paint(onPicture, {{}, place.size()});
        onPicture.end();
        QPixmapCache::insert(sizedKey, picture);
    }
    const Unmirrored readable(painter, place);
    painter.drawPixmap(place.topLeft(), picture);
}

void RoomScene::paintPlate(QPainter &painter, const QRectF &box, const RoomSeat &seat,
                           const Plate &plate) const
{
    const EntrantViewModel &entrant = seat.entrant;
    const QString status = seat.isAway ? tr("away") : plate.status;
    const QString picture = seat.isAway ? QString() : plate.picture;
    const QString score = seat.score ? formatNumber(*seat.score) : QString();
    const QColor fill = seat.isAway ? QColor(0x566074) : plate.fill;
    const QColor ink = seat.isAway ? QColor(Qt::white) : plate.ink;
    const QStringList key{entrant.name,
                          entrant.shortName,
                          entrant.members,
                          status,
                          picture,
                          score,
                          fill.name(),
                          ink.name(),
                          plate.hasAvatar && !entrant.players.empty() ? art::avatar(entrant.players.front())
                                                                      : QString(),
                          QString::number(seat.medal * 100 + seat.key * 10 + (seat.isMarked ? 1 : 0))};
    paintCached(painter, box, key.join(u'\n'), [&](QPainter &on, const QRectF &whole) {
        const qreal high = whole.height() * (entrant.members.isEmpty() ? 1 : 0.42);
        const qreal em = std::min(whole.height() * (hasTeams() ? 0.42 : 1) / 2.55,
                                  whole.width() / (plate.hasAvatar ? 8 : 6));
        const QRectF card = whole.adjusted(em * 0.1, em * 0.1, -em * 0.1, -em * 0.1);
        paintBox(on, card, em * 0.45, fill,
                 seat.isMarked ? QColor(fill == gold ? night : gold) : withAlpha(night, 0.35),
                 seat.isMarked ? std::max(2.0, em / 6) : 1);
        QRectF name(card.left() + em * 0.3, high / 2 - em * 1.15, card.width() - em * 0.6, em * 1.2);
        const auto take = [](QRectF &line, qreal width, qreal side) {
            line.setLeft(line.left() + width);
            return squareAt({line.left() - width / 2, line.center().y()}, side);
        };
        const QRectF avatar =
            take(name, plate.hasAvatar ? em * 1.9 : 0, em * 1.75).translated(-em * 0.08, em * 0.55);
        QRectF line = name.translated(0, em * 1.1);
        if (plate.hasAvatar)
            paintAvatar(on, avatar.translated(0, picture.isEmpty() ? 0 : -em * 0.2), entrant);
        if (!picture.isEmpty())
            art::paint(on, picture,
                       {avatar.left() - em * 0.1, avatar.bottom() - em * 0.8, em * 1.95, em * 1.2});
        if (seat.key > 0) {
            const QRectF cap = take(name, em * 1.15, em);
            paintBox(on, cap, em * 0.2, ink);
            paintText(on, cap, QString::number(seat.key), sceneFont(em * 0.8), fill, Qt::AlignHCenter);
        }
        paintName(on, name, entrant, sceneFont(em), ink, plate.hasAvatar ? Qt::AlignLeft : Qt::AlignHCenter);
        const QFont figures = sceneFont(em * 0.9);
        paintText(on, line, score, figures, ink, Qt::AlignRight);
        line.setRight(line.right() - QFontMetricsF(figures).horizontalAdvance(score) - em * 0.1);
        if (seat.medal > 0) {
            line.setRight(line.right() - (plate.hasAvatar ? 0 : em * 0.9));
            const QPointF place = plate.hasAvatar ? avatar.topLeft() + QPointF(0.2, 0.2) * em
                                                  : QPointF(line.right() + em * 0.45, line.center().y());
            art::paint(on, art::medal(seat.medal), squareAt(place, em * 1.1));
        }
        paintName(on, line, {status}, sceneFont(em * 0.85, QFont::Normal), ink);
        paintParagraph(
            on, {card.left() + em * 0.4, high, card.width() - em * 0.8, card.bottom() - high - em * 0.1},
            entrant.members, sceneFont(em, QFont::Normal), ink, Qt::AlignHCenter | Qt::AlignTop);
    });
}

} // namespace parlour
