#include "games/studio/ui/race_lane.h"

#include "base/text_format.h"
#include "games/studio/ui/studio_art.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "players/ui/avatar.h"

namespace parlour {

RaceLane::RaceLane(const QRectF &box, qreal minType)
    : m_box(box),
      m_isTall(box.height() >= std::max(40.0, minType * 2.7)),
      m_type(std::max(minType, m_isTall
                                   ? std::clamp(std::min(box.height() * 0.28, box.width() / 38), 13.0, 24.0)
                                   : std::clamp(box.height() * 0.5, 12.0, 15.0)))
{
    QRectF rest = box.adjusted(m_type * 1.1, 0, -m_type * 0.7, 0);
    const auto fromLeft = [&](qreal width) {
        const QRectF part(rest.topLeft(), QSizeF(width, rest.height()));
        rest.setLeft(part.right() + m_type * 0.3);
        return part;
    };
    const auto fromRight = [&](qreal width) {
        const QRectF part(rest.right() - width, rest.top(), width, rest.height());
        rest.setRight(part.left() - m_type * 0.4);
        return part;
    };
    const qreal ems = box.width() / m_type;
    if (m_isTall) {
        const QRectF block = fromLeft(std::max(m_type * 8.6, box.width() * 0.2));
        m_name = {block.left(), block.center().y() - m_type * 1.35, block.width(), m_type * 1.4};
        m_health = {block.left(), m_name.bottom(), block.width() * 0.44, m_type * 1.3};
        m_points = {m_health.topRight() + QPointF(4, 0), QPointF(block.right(), m_health.bottom())};
    } else {
        m_name = fromLeft(box.width() * (ems > 30 ? 0.25 : 0.32));
        m_health = fromLeft(m_type * 3);
        m_points = ems > 34 ? fromLeft(m_type * 4) : QRectF();
    }
    m_score = fromRight(m_type * (m_isTall ? 4.6 : 3.4));
    if (m_isTall || ems > 30)
        m_finds = fromRight(m_type * (m_isTall ? std::min(ems * 0.24, 13.0) : ems > 48 ? 14 : 6));
    m_track = rest;
}

void RaceLane::paint(QPainter &painter, Plate &plate, const Contestant &contestant, const Look &look) const
{
    if (plate.picture.isNull() || plate.isUp != look.isUp || plate.contestant != contestant) {
        const qreal ratio = painter.device()->devicePixelRatio();
        plate = {contestant, look.isUp, QPixmap((m_box.size() * ratio).toSize())};
        plate.picture.setDevicePixelRatio(ratio);
        plate.picture.fill(Qt::transparent);
        QPainter onPlate(&plate.picture);
        onPlate.setRenderHints(painter.renderHints());
        onPlate.translate(-m_box.topLeft());
        mirrorWithLanguage(onPlate, m_box);
        paintPlate(onPlate, contestant, look);
    }
    {
        const Unmirrored readable(painter, m_box);
        painter.drawPixmap(m_box.topLeft(), plate.picture);
    }
    paintTrack(painter, contestant, look);
}

void RaceLane::paintPlate(QPainter &painter, const Contestant &contestant, const Look &look) const
{
    const Theme &colours = theme();
    const qreal radius = std::min(m_box.height() / 3, 16.0);
    if (look.isUp) {
        paintBox(painter, m_box, radius, colours.goldSoft, colours.gold, 2);
        const QPointF tip(m_box.left() + m_type * 0.9, m_box.center().y());
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.gold);
        painter.drawPolygon(
            QPolygonF{tip, tip + QPointF(-0.5, -0.38) * m_type, tip + QPointF(-0.5, 0.38) * m_type});
    } else {
        paintBox(painter, m_box, radius, withAlpha(colours.card, 0.92), colours.line);
    }
    paintName(painter, contestant, look);
    paintBar(painter, m_track.right(), withAlpha(colours.outline, 0.2));
    if (!m_finds.isEmpty())
        paintFinds(painter, contestant.seat);
    paintFitted(painter, m_score, formatNumber(contestant.seat.score().value()),
                sceneFont(m_type * (m_isTall ? 1.45 : 1.05), QFont::Black), colours.text, Qt::AlignRight);
}

QRectF RaceLane::runner(qreal position) const
{
    const qreal side = std::round(m_box.height() * (m_isTall ? 0.74 : 0.9));
    return squareAt({m_track.left() + side / 2 + position * (m_track.width() - side), m_track.center().y()},
                    side);
}

void RaceLane::paintName(QPainter &painter, const Contestant &contestant, const Look &look) const
{
    const Theme &colours = theme();
    const studio::Seat &seat = contestant.seat;
    const QFont font = sceneFont(m_type * (m_isTall ? 1.08 : 1));
    const bool hasBadge = seat.role != studio::Role::Regular || look.isComputer;
    const qreal badgeWidth = m_type * (seat.role == studio::Role::Berserker ? 2.2 : 1.2);
    const qreal room = m_name.width() - (hasBadge ? badgeWidth + m_type * 0.3 : 0);
    const qreal width = std::min(room, QFontMetricsF(font).horizontalAdvance(contestant.player.name));
    paintText(painter, {m_name.topLeft(), QSizeF(width, m_name.height())}, contestant.player.name, font,
              colours.text);
    if (hasBadge) {
        paintBadge(painter,
                   {m_name.left() + width + m_type * 0.3, m_name.center().y() - m_type * 0.6, badgeWidth,
                    m_type * 1.2},
                   seat);
    }

    const QFont small = sceneFont(m_type * 0.92, QFont::Normal);
    art::paintHeart(painter,
                    squareAt({m_health.left() + m_type * 0.42, m_health.center().y()}, m_type * 0.85),
                    seat.isStrong() ? QColor(0xEE6A4D) : colours.outline);
    paintFitted(painter, m_health.adjusted(m_type * 1.1, 0, 0, 0), formatNumber(seat.health), small,
                colours.text, Qt::AlignLeft);
    if (!m_points.isEmpty()) {
        paintFitted(painter, m_points, tr("%1 pts").arg(formatNumber(seat.points().value())), small,
                    colours.muted, Qt::AlignLeft);
    }
}

void RaceLane::paintBadge(QPainter &painter, const QRectF &box, const studio::Seat &seat) const
{
    const Theme &colours = theme();
    if (seat.role == studio::Role::Regular) {
        art::paint(painter, "avatars/computer", box);
    } else if (seat.role == studio::Role::Klutz) {
        paintBox(painter, box, box.height() / 2, colours.accent);
        paintText(painter, box, "½", sceneFont(m_type * 0.9), colours.onAccent, Qt::AlignHCenter);
    } else {
        const qreal step = box.width() / studio::w00tsToGoBerserk;
        for (int level = 0; level < studio::w00tsToGoBerserk; ++level) {
            const qreal height = box.height() * (0.35 + 0.13 * level);
            paintBox(painter, {box.left() + level * step, box.bottom() - height - 1, step * 0.72, height},
                     1.5, level < seat.rage ? colours.danger : withAlpha(colours.outline, 0.4));
        }
    }
}

void RaceLane::paintBar(QPainter &painter, qreal right, const QColor &colour) const
{
    const qreal thickness = std::max(6.0, runner(0).height() * 0.3);
    paintBox(painter,
             {m_track.left(), m_track.center().y() - thickness / 2, right - m_track.left(), thickness},
             thickness / 2, colour);
}

void RaceLane::paintTrack(QPainter &painter, const Contestant &contestant, const Look &look) const
{
    const Theme &colours = theme();
    const QRectF avatar = runner(look.position);
    if (look.haul > 0)
        paintBar(painter, runner(look.reach).right(), withAlpha(look.colour, 0.4));
    paintBar(painter, avatar.center().x(), look.colour);
    art::paint(painter, art::avatar(contestant.player), avatar);
    if (look.haul > 0 && m_isTall) {
        QRectF tag(0, 0, m_type * 3.3, m_type * 1.35);
        const qreal side = look.position > 0.5 ? -1 : 1;
        tag.moveCenter(avatar.center() + QPointF(side * (avatar.width() + tag.width() + 6) / 2, 0));
        paintBox(painter, tag, tag.height() / 2, colours.primary);
        paintFitted(painter, tag.adjusted(4, 0, -4, 0), formatGain(look.haul), sceneFont(m_type * 0.92),
                    colours.onPrimary);
    }
}

void RaceLane::paintFinds(QPainter &painter, const studio::Seat &seat) const
{
    const Theme &colours = theme();
    const qreal width = m_finds.width() / std::ssize(studio::allTreasures);
    const bool isCountBeside = !m_isTall && width > m_type * 2;
    const qreal side = std::floor(isCountBeside ? m_type * 1.2 : width * 0.94);
    const QFont font = sceneFont(m_type * 0.8);
    QRectF cell(m_finds.topLeft(), QSizeF(width, m_finds.height()));
    for (const studio::Treasure treasure : studio::allTreasures) {
        const qint64 count = seat.finds[treasure];
        const qreal lift = m_isTall && count > 0 ? m_type * 0.45 : 0;
        const QRectF picture = squareAt({cell.left() + side / 2, cell.center().y() - lift}, side);
        art::paintSilhouette(painter, art::treasure(treasure), picture,
                             count > 0 ? QColor() : withAlpha(colours.outline, 0.2));
        if (count > 0 && m_isTall)
            paintFitted(painter, {picture.bottomLeft(), QSizeF(side, m_type)}, abbreviate(count), font,
                        colours.muted);
        else if (count > 0 && isCountBeside)
            paintFitted(painter, cell.adjusted(side + 1, 0, 0, 0), abbreviate(count), font, colours.muted,
                        Qt::AlignLeft);
        cell.translate(width, 0);
    }
}

QString RaceLane::abbreviate(qint64 count)
{
    if (count < 1000)
        return formatNumber(count);
    //: Thousands and millions, in very little room.
    return count < 1'000'000 ? tr("%1k").arg(formatNumber(count / 1000))
                             : tr("%1M").arg(formatNumber(count / 1'000'000));
}

} // namespace parlour
