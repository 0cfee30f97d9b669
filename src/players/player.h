#pragma once

#include "players/avatar.h"

#include <QHash>
#include <QString>

#include <optional>

namespace parlour {

/// A number within one database. Across computers, a player goes by the identity that is stored beside it.
enum class PlayerId : qint64 {};
/// The schema starts with these, for a game to use. People come after them, which SQL writes as `id > 2`.
inline constexpr std::array specialPlayers{PlayerId{1}, PlayerId{2}};
enum class RosterId : qint64 {};

struct Player {
    PlayerId id{};
    QString name;
    std::optional<Avatar> storedAvatar; ///< Chosen, or dealt because a classmate had the same.

    Avatar avatar() const { return storedAvatar.value_or(Avatar::nth(static_cast<qint64>(id))); }
    /// These are no people: they are in no roster or list, and earn no achievement.
    bool isSpecial() const { return id >= specialPlayers.front() && id <= specialPlayers.back(); }
    bool operator==(const Player &) const = default;
};

inline std::optional<PlayerId> idOf(const std::optional<Player> &player)
{
    return player ? std::optional(player->id) : std::nullopt;
}

/// Players by the PlayerName::key() of their names.
using KnownPlayers = QHash<QString, Player>;
/// The names of the rosters that players are in, by the same key.
using RostersByPlayer = QMultiHash<QString, QString>;

struct Roster {
    RosterId id{};
    QString name;
    int size = 0; ///< Kept beside the members, so that nothing has to count them.

    bool operator==(const Roster &) const = default;
};

/// Which players a list shows.
struct MemberFilter {
    std::optional<RosterId> roster; ///< Its members in order; without one, every player by name.
    QString search;                 ///< Part of the name, in any letter case and without regard to accents.
};

} // namespace parlour
