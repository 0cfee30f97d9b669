#include "players/model/avatar_choice.h"

#include "players/store/avatar_store.h"

namespace parlour {

QString AvatarChoice::figureName(int figure)
{
    const std::array<QString, Avatar::figures> names{
        tr("Fox"),    tr("Bear"),   tr("Cat"),     tr("Frog"),     tr("Panda"), tr("Owl"),
        tr("Rabbit"), tr("Pig"),    tr("Penguin"), tr("Lion"),     tr("Koala"), tr("Dog"),
        tr("Cow"),    tr("Monkey"), tr("Chick"),   tr("Elephant"), tr("Tiger"), tr("Octopus")};
    return names.at(figure);
}

QString AvatarChoice::colourName(int colour)
{
    const std::array<QString, Avatar::colours> names{tr("Teal"),   tr("Yellow"), tr("Blue"), tr("Pink"),
                                                     tr("Green"),  tr("Lilac"),  tr("Red"),  tr("Sky blue"),
                                                     tr("Purple"), tr("Lime")};
    return names.at(colour);
}

std::vector<Avatar> AvatarChoice::onOffer(PlayerSession &session)
{
    return session.readOrReport(storage::freeFigures);
}

Result<> AvatarChoice::check(Avatar avatar) const
{
    return m_session.read(
        [&](storage::Transaction &tx) { storage::requireFreeAvatar(tx, m_player, avatar); });
}

Result<> AvatarChoice::save(Avatar avatar)
{
    return m_session.changePlayers(
        [&](storage::Transaction &tx) { storage::chooseAvatar(tx, m_player, avatar); });
}

} // namespace parlour
