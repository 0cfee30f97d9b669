#include "players/ui/avatar.h"

namespace parlour::art {

QString avatar(Avatar avatar)
{
    return onDisc(avatarFigure(avatar), avatarColour(avatar));
}

QString avatar(const Player &player)
{
    if (player.isSpecial())
        return "avatars/" + player.name.toLower();
    return player.id == PlayerId{} ? "avatars/computer" : avatar(player.avatar());
}

QString avatar(const std::optional<Player> &player)
{
    return player ? avatar(*player) : "avatars/guest";
}

QString avatarFigure(Avatar avatar)
{
    return "avatars/" + QString::number(avatar.figure);
}

QColor avatarColour(Avatar avatar)
{
    // Neighbours are far apart in hue, since classmates who share a figure get neighbouring colours.
    constexpr std::array<QRgb, Avatar::colours> colours{0x14857C, 0xF6B93B, 0x3F8FD2, 0xF7B6C8, 0x58A86B,
                                                        0xC4B0E6, 0xEE6A4D, 0x9AD9EC, 0x7A5AA6, 0xBFE08F};
    return colours.at(avatar.colour);
}

} // namespace parlour::art
