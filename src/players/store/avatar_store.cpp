#include "players/store/avatar_store.h"

#include "base/text_format.h"
#include "players/store/player_store.h"
#include "players/store/roster_store.h"

namespace parlour::storage {
namespace {

constexpr int codesPerFigure = 100;

int codeOf(Avatar avatar)
{
    return avatar.figure * codesPerFigure + avatar.colour;
}

/// Those with the best claim to their avatars come first: who chose, and then who has been here longest.
std::vector<Player> membersByClaim(Transaction &tx, RosterId roster)
{
    std::vector<Player> members;
    if (rosterWith(tx, roster).size > Avatar::dealtCount)
        return members;
    Rows rows =
        tx.select("SELECT id, name, ifnull(avatar, dealt_avatar) FROM roster_members CROSS JOIN players "
                  "ON id = player_id WHERE roster_id = ? ORDER BY avatar IS NULL, position",
                  roster);
    while (rows.next())
        members.push_back(playerAt(rows, 0, 2));
    return members;
}

/// One that no member has, with a figure that as few as possible have.
Avatar freeAvatar(const std::vector<Player> &members)
{
    std::vector<Avatar> taken(members.size());
    std::ranges::transform(members, taken.begin(), &Player::avatar);
    std::vector<Avatar> free;
    for (int number = 0; number < Avatar::count; ++number) {
        if (std::ranges::count(taken, Avatar::nth(number)) == 0)
            free.push_back(Avatar::nth(number));
    }
    return std::ranges::min(
        free, {}, [&](Avatar each) { return std::ranges::count(taken, each.figure, &Avatar::figure); });
}

} // namespace

std::optional<Avatar> avatarAt(const Rows &rows, int column)
{
    if (rows.isNull(column))
        return std::nullopt;
    const int code = rows.smallCount(column);
    const Avatar avatar{code / codesPerFigure, code % codesPerFigure};
    return avatar.figure < Avatar::figures && avatar.colour < Avatar::colours ? std::optional(avatar)
                                                                              : std::nullopt;
}

void requireFreeAvatar(Transaction &tx, PlayerId player, Avatar avatar)
{
    for (const Player &member : membersByClaim(tx, currentRoster(tx).id)) {
        if (member.id != player && member.avatar() == avatar) {
            Transaction::abort({Transaction::tr("%1 has that avatar. Choose another figure or colour.")
                                    .arg(isolated(member.name))});
        }
    }
}

std::vector<Avatar> freeFigures(Transaction &tx)
{
    const std::vector<Player> members = membersByClaim(tx, currentRoster(tx).id);
    std::vector<Avatar> free;
    for (int figure = 0; figure < Avatar::figures; ++figure) {
        for (int step = 0; step < Avatar::colours; ++step) {
            const Avatar avatar{figure, (Avatar::suitedColours.at(figure) + step) % Avatar::colours};
            if (std::ranges::count(members, avatar, &Player::avatar) == 0) {
                free.push_back(avatar);
                break;
            }
        }
    }
    return free;
}

void chooseAvatar(Transaction &tx, PlayerId player, Avatar avatar)
{
    playerWith(tx, player);
    requireFreeAvatar(tx, player, avatar);
    tx.run("UPDATE players SET avatar = ? WHERE id = ?", codeOf(avatar), player);
}

void separateLookalikes(Transaction &tx, RosterId roster)
{
    std::vector<Player> members = membersByClaim(tx, roster);
    for (auto member = members.begin(); member != members.end(); ++member) {
        if (std::ranges::find(members.begin(), member, member->avatar(), &Player::avatar) == member)
            continue;
        member->storedAvatar = freeAvatar(members);
        tx.run("UPDATE players SET dealt_avatar = ? WHERE id = ?", codeOf(member->avatar()), member->id);
    }
}

} // namespace parlour::storage
