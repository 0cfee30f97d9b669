#include "players/store/player_store.h"

#include "base/languages.h"
#include "base/name_order.h"
#include "base/player_name.h"
#include "base/text_format.h"
#include "db/schema.h"
#include "players/store/avatar_store.h"

namespace parlour::storage {
namespace {

qint64 digestOfName(Named named, const QString &name)
{
    return digestOf((named == Named::Player ? "player " : "roster ") + PlayerName::key(name));
}

} // namespace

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

int countPlayers(Transaction &tx, const QString &search)
{
    if (search.isEmpty())
        return tx.count("SELECT (SELECT count(*) FROM players) - 2");
    return tx.count("SELECT count(*) FROM players WHERE +id > 2 AND instr(search_key, ?)",
                    PlayerName::searchKey(search));
}

std::vector<Player> listPlayers(Transaction &tx, const QString &search, int first, int count)
{
    std::vector<Player> players;
    Rows rows = tx.select(
        "SELECT id, name, ifnull(avatar, dealt_avatar) FROM players WHERE +id > 2 AND instr(search_key, ?) "
        "ORDER BY " +
            byName(tx) + " LIMIT ? OFFSET ?",
        PlayerName::searchKey(search), count, first);
    while (rows.next())
        players.push_back(playerAt(rows, 0, 2));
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

bool hasMorePlayersThan(Transaction &tx, int count)
{
    return tx.select("SELECT 1 FROM players WHERE id > 2 LIMIT 1 OFFSET ?", count).next();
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

std::string byName(Transaction &tx, const std::string &id)
{
    constexpr int maxCollated = 1000;
    const QLocale language = languageLocale();
    if (language == QLocale::c() || hasMorePlayersThan(tx, maxCollated) ||
        !tx.select("SELECT 1 FROM players WHERE length(name) < length(CAST(name AS BLOB))").next())
        return "search_key, name_key";
    const NameOrder collator(language);
    std::vector<std::pair<QString, qint64>> names;
    for (Rows rows = tx.select("SELECT name, id FROM players ORDER BY search_key, name_key"); rows.next();)
        names.emplace_back(rows.text(0), rows.count(1));
    std::ranges::stable_sort(names, [&](const auto &a, const auto &b) { return collator(a.first, b.first); });
    std::string order = ",";
    for (const auto &[name, player] : names)
        order += std::to_string(player) + ',';
    return "instr('" + order + "', ',' || " + id + " || ',')";
}

QString idList(std::span<const PlayerId> players)
{
    QString list;
    for (const PlayerId player : players)
        list += QString::number(static_cast<qint64>(player)) + u',';
    return u'[' + list.left(list.size() - 1) + u']';
}

} // namespace parlour::storage
