#pragma once

#include "db/transaction.h"
#include "players/player.h"

#include <span>

namespace parlour::storage {

/// The player whose id and name stand in these two neighbouring columns. Where they are to be drawn, select
/// `ifnull(avatar, dealt_avatar)` too, and say in which column.
Player playerAt(const Rows &rows, int column, std::optional<int> avatarColumn = {});
/// The same, where the id may be NULL.
std::optional<Player> optionalPlayerAt(const Rows &rows, int column, std::optional<int> avatarColumn = {});
/// The ids in the first column.
std::vector<PlayerId> playerIds(Rows &&rows);

/// The player of that name in any letter case, the two special ones included.
std::optional<Player> findPlayer(Transaction &tx, const QString &name);
/// Aborts if the name is reserved, or belongs to a player other than `owner`.
void requireFreeName(Transaction &tx, const QString &name, std::optional<PlayerId> owner = {});
/// The name must have passed PlayerName::checked(). Aborts as requireFreeName() does.
Player addPlayer(Transaction &tx, const QString &name);

/// The special ones too.
std::vector<PlayerId> everyPlayer(Transaction &tx);
/// Without the special ones.
int countPlayers(Transaction &tx);
/// Those whose names hold the search text, ignoring case and accents, as the present language sorts them.
/// The special players are left out.
std::vector<Player> listPlayers(Transaction &tx, const QString &search = {});

/// Aborts if the player has gone.
Player playerWith(Transaction &tx, PlayerId id);
/// The name must have passed PlayerName::checked(). Aborts as requireFreeName() does.
void renamePlayer(Transaction &tx, PlayerId player, const QString &name);

enum class Named { Player, Roster };
qint64 digestOfName(Named named, const QString &name);
/// Keeps a digest of a name that was given up here, so that a merge does not bring it back empty-handed.
void noteFormerName(Transaction &tx, Named named, const QString &name);
bool isFormerName(Transaction &tx, Named named, const QString &name);

/// Everyone, in one pass, which is far quicker than looking up each name of a long roster.
/// The progress is only asked whether to go on.
KnownPlayers knownPlayers(Transaction &tx, const Progress &progress);

std::optional<Player> currentPlayer(Transaction &tx);
void setCurrentPlayer(Transaction &tx, std::optional<PlayerId> player);

/// Any number of players as one parameter: a JSON array, for `IN (SELECT value FROM json_each(?))`.
QString idList(std::span<const PlayerId> players);

} // namespace parlour::storage
