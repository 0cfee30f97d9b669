#include "play/ui/entrant_art.h"

#include "kit/painting.h"
#include "players/ui/avatar.h"

#include <QPainter>

namespace parlour {

QColor teamColour(int team)
{
    constexpr std::array<QRgb, 8> colours{0xC62F35, 0x2868C4, 0x22793F, 0x946A00,
                                          0x7A4BB8, 0xBF500C, 0xC2307F, 0x566074};
    return colours.at(team);
}

void paintAvatar(QPainter &painter, const QRectF &box, const EntrantViewModel &entrant)
{
    if (!entrant.team) {
        art::paint(painter, entrant.players.empty() ? "avatars/guest" : art::avatar(entrant.players.front()),
                   box);
        return;
    }
    paintBox(painter, box, box.width() / 2, teamColour(*entrant.team));
    art::paintSilhouette(painter, "icons/flag", squareAt(box.center(), box.width() * 0.62), Qt::white);
}

void paintName(QPainter &painter, const QRectF &box, const EntrantViewModel &entrant, QFont font,
               const QColor &colour, Qt::Alignment alignment)
{
    const auto share = [&](const QString &text) {
        return box.width() / QFontMetricsF(font).horizontalAdvance(text);
    };
    const QString &name =
        entrant.shortName.isEmpty() || share(entrant.name) >= 1 ? entrant.name : entrant.shortName;
    if (const qreal fitting = share(name); fitting < 1)
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * std::max(0.6, fitting * 0.97))));
    paintText(painter, box, name, font, colour, alignment);
}

std::vector<Figure> Figure::allOf(const EntrantViewModel &entrant)
{
    std::vector<Figure> figures;
    figures.reserve(entrant.players.size());
    for (const Player &player : entrant.players)
        figures.push_back({player, entrant.team});
    return figures.empty() ? std::vector<Figure>{{{}, entrant.team}} : figures;
}

QString Figure::key(Pose pose) const
{
    return art::avatar(player) + QString(" %1 %2").arg(team.value_or(-1)).arg(static_cast<int>(pose));
}

void Figure::paint(QPainter &painter, const QPointF &feet, qreal tall, Pose pose) const
{
    const bool isPerson = player && player->id != computerEntrant;
    const QColor clothes = team       ? teamColour(*team)
                           : isPerson ? art::avatarColour(player->avatar())
                                      : QColor(0x8FA3C4);
    const bool sits = pose == Pose::Sitting;
    const auto point = [&](qreal x, qreal y) { return feet + QPointF(x, (sits ? 0.3 : 0) - y) * tall; };
    paintBox(painter, {point(-0.17, 0.48), point(0.17, sits ? 0.26 : 0.12)}, tall * 0.11, clothes);
    for (const qreal side : {-1, 1}) {
        const QPointF hand = sits ? point(side * 0.34, 0.33) : point(side * 0.42, 0.52);
        painter.setPen(QPen(clothes.darker(150), tall * 0.1, Qt::SolidLine, Qt::RoundCap));
        if (!sits)
            painter.drawLine(point(side * 0.08, 0.14), point(side * 0.1, 0.05));
        painter.setPen(QPen(clothes.darker(112), tall * 0.09, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(point(side * 0.17, 0.35), hand);
        paintBox(painter, squareAt(hand, tall * 0.12), tall * 0.06, QColor(0xFFF6E5));
    }
    art::paint(painter, isPerson ? art::avatarFigure(player->avatar()) : art::avatar(player),
               squareAt(point(0, isPerson ? 0.65 : 0.68), std::round(tall * (isPerson ? 0.8 : 0.6))));
}

} // namespace parlour
