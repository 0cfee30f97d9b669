#include "tournament/ui/entrant_art.h"

#include "kit/painting.h"
#include "players/ui/avatar.h"

#include <QPainter>

namespace parlour {

QColor teamColour(int team)
{
    constexpr std::array<QRgb, tournament::maxTeams> colours{0xC62F35, 0x2868C4, 0x22793F, 0x946A00,
                                                             0x7A4BB8, 0xBF500C, 0xC2307F, 0x566074};
    return colours.at(team);
}

void paintAvatar(QPainter &painter, const QRectF &box, const EntrantViewModel &entrant)
{
    if (entrant.team == tournament::nobody) {
        art::paint(painter, entrant.players.empty() ? "avatars/guest" : art::avatar(entrant.players.front()),
                   box);
        return;
    }
    paintBox(painter, box, box.width() / 2, teamColour(entrant.team));
    art::paintSilhouette(painter, "icons/flag", squareAt(box.center(), box.width() * 0.62), Qt::white);
}

} // namespace parlour
