#include "players/store/player_store.h"

#include "base/name_order.h"
#include "base/player_name.h"
#include "base/text_format.h"
#include "db/schema.h"
#include "players/store/avatar_store.h"

namespace parlour::storage {

qint64 digestOfName(Named named, const QString &name)
{
    return digestOf((named == Named::Player ? "player " : "roster ") + PlayerName::key(name));
}

Player playerAt(const Rows &rows, int column, std::optional<int> avatarColumn)
{
    return {PlayerId{rows.count(column)}, rows.text(column + 1),
            avatarColumn ? avatarAt(rows, *avatarColumn) : std::nullopt};
}

std::optional<Player> optionalPlayerAt(const Rows &rows, int column, std::optional<int> avatarColumn)
{
    return rows.isNull(column) ? std::nullopt : std::optional(playerAt(rows, column, avatarColumn));
}

std::vector<PlayerId> playerIds(Rows &&rows)
{
    std::vector<PlayerId> ids;
    while (rows.next())
        ids.push_back(PlayerId{rows.count(0)});
    return ids;
}

std::optional<Player> findPlayer(Transaction &tx, const QString &name)
{
    Rows rows = tx.select(
        "SELECT id, name, ifnull(avatar, dealt_avatar) FROM players WHERE search_key = ? AND name_key = ?",
        PlayerName::searchKey(name), PlayerName::key(name));
    return rows.next() ? std::optional(playerAt(rows, 0, 2)) : std::nullopt;
}

void requireFreeName(Transaction &tx, const QString &name, std::optional<PlayerId> owner)
{
    const auto holder = findPlayer(tx, name);
    if (!holder || holder->id == owner)
        return;
    const QString message =
        !holder->isSpecial()
            ? Transaction::tr("The name is already taken by the player “%1”. Choose another.")
            : Transaction::tr(
                  "“%1” is reserved for a special player of the studio game. Choose another name.");
    Transaction::abort({message.arg(isolated(holder->name))});
}

Player addPlayer(Transaction &tx, const QString &name)
{
    requireFreeName(tx, name);
    return {PlayerId{tx.insert("INSERT INTO players (name, name_key, search_key) VALUES (?, ?, ?)", name,
                               PlayerName::key(name), PlayerName::searchKey(name))},
            name};
}

std::vector<PlayerId> everyPlayer(Transaction &tx)
{
    return playerIds(tx.select("SELECT id FROM players ORDER BY id"));
}

int countPlayers(Transaction &tx)
{
    return tx.count("SELECT (SELECT count(*) FROM players) - ?", specialPlayers.size());
}

std::vector<Player> listPlayers(Transaction &tx, const QString &search)
{
    std::vector<Player> players;
    Rows rows = tx.select("SELECT id, name, ifnull(avatar, dealt_avatar) FROM players "
                          "WHERE +id > 2 AND instr(search_key, ?) ORDER BY search_key, name_key",
                          PlayerName::searchKey(search));
    while (rows.next())
        players.push_back(playerAt(rows, 0, 2));
    sortByName(players, &Player::name);
    return players;
}

Player playerWith(Transaction &tx, PlayerId id)
{
    Rows rows = tx.select("SELECT id, name, ifnull(avatar, dealt_avatar) FROM players WHERE id = ?", id);
    if (!rows.next())
        Transaction::abort({Transaction::tr("That player no longer exists.")});
    return playerAt(rows, 0, 2);
}

void renamePlayer(Transaction &tx, PlayerId player, const QString &name)
{
    requireFreeName(tx, name, player);
    tx.run("UPDATE players SET name = ?, name_key = ?, search_key = ?, named_elsewhere = 0, "
           "renamed_at = max(?, renamed_at + 1) WHERE id = ?",
           name, PlayerName::key(name), PlayerName::searchKey(name), Transaction::now(), player);
}

void noteFormerName(Transaction &tx, Named named, const QString &name)
{
    tx.run("INSERT OR IGNORE INTO former_names VALUES (?)", digestOfName(named, name));
}

bool isFormerName(Transaction &tx, Named named, const QString &name)
{
    return tx.select("SELECT 1 FROM former_names WHERE digest = ?", digestOfName(named, name)).next();
}

KnownPlayers knownPlayers(Transaction &tx, const Progress &progress)
{
    constexpr int rowsPerReport = 4096;
    KnownPlayers known;
    known.reserve(tx.count("SELECT count(*) FROM players"));
    for (Rows rows = tx.select("SELECT name_key, id, name FROM players"); rows.next();) {
        if (known.size() % rowsPerReport == 0)
            stopIfCancelled(progress, 0, 1);
        known.insert(rows.text(0), playerAt(rows, 1));
    }
    return known;
}

std::optional<Player> currentPlayer(Transaction &tx)
{
    Rows rows = tx.select("SELECT p.id, p.name, ifnull(avatar, dealt_avatar) FROM choices c "
                          "LEFT JOIN players p ON p.id = c.player_id");
    rows.expect();
    return optionalPlayerAt(rows, 0, 2);
}

void setCurrentPlayer(Transaction &tx, std::optional<PlayerId> player)
{
    tx.run("UPDATE choices SET player_id = ?", player);
}

QString idList(std::span<const PlayerId> players)
{
    QString list;
    for (const PlayerId player : players)
        list += QString::number(static_cast<qint64>(player)) + u',';
    return u'[' + list.left(list.size() - 1) + u']';
}

} // namespace parlour::storage
