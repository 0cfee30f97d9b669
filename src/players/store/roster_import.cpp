#include "base/player_name.h"
#include "players/store/player_store.h"
#include "players/store/roster_store.h"

#include <QRandomGenerator>

#include <QtConcurrentRun>

namespace parlour::storage {
namespace {

/// SQLite journals the pages that each statement touches, so batches are as large as a prompt Cancel allows.
constexpr qint64 rowsPerBatch = 16'384;

/// Members as three parameters. Binding their values one by one costs more than storing them, and so does
/// taking nested JSON apart; so each row is one number in a JSON array, with its fields in separate bits.
struct Batch {
    QByteArray texts;     ///< The name and the two keys of each newcomer, run together.
    QByteArray newcomers; ///< Where these start in `texts`, then their three lengths in 12 bits each.
    QByteArray places;    ///< The player, then the health above its minimum in 21 bits.
    qint64 firstNewId = 0;
    qint64 nextNewId = 0;
};

Batch batchOf(std::span<const Member> members, const KnownPlayers &known, qint64 firstNewId)
{
    static_assert(2 * healthLimit < 1 << 21);
    Batch batch{.firstNewId = firstNewId, .nextNewId = firstNewId};
    for (const Member &member : members) {
        const QString key = PlayerName::key(member.name);
        const auto player = known.constFind(key);
        if (player == known.cend()) {
            qint64 fields = batch.texts.size() + 1;
            // Even decomposed, 64 characters take little more than half of 2¹² bytes.
            for (const QByteArray &text :
                 {member.name.toUtf8(), key.toUtf8(), PlayerName::searchKey(member.name).toUtf8()}) {
                fields = fields << 12 | text.size();
                batch.texts += text;
            }
            batch.newcomers.append(',').append(QByteArray::number(fields));
        }
        const qint64 id = player == known.cend() ? batch.nextNewId++ : static_cast<qint64>(player->id);
        batch.places.append(',').append(QByteArray::number(id << 21 | (member.health + healthLimit)));
    }
    return batch;
}

QByteArray jsonArray(const QByteArray &items)
{
    return '[' + items.mid(1) + ']';
}

} // namespace

RostersByPlayer rostersOfShortNames(Transaction &tx)
{
    RostersByPlayer rosters;
    for (Rows rows =
             tx.select("SELECT p.name_key, r.name FROM players p JOIN roster_members ON player_id = p.id "
                       "JOIN rosters r ON r.id = roster_id WHERE NOT instr(p.name, ' ') OR p.name LIKE '%)'");
         rows.next();)
        rosters.insert(rows.text(0), rows.text(1));
    return rosters;
}

Roster importRoster(Transaction &tx, const QString &name, const QList<Member> &members,
                    const Progress &progress)
{
    tx.run("INSERT INTO rosters (name, name_key, size) VALUES (?, ?, ?) "
           "ON CONFLICT DO UPDATE SET size = excluded.size",
           name, PlayerName::key(name), members.size());
    const Roster roster = *findRoster(tx, name);
    const std::vector<PlayerId> byComputer = playerIds(
        tx.select("SELECT player_id FROM roster_members WHERE roster_id = ? AND by_computer", roster.id));
    const std::vector<PlayerId> before = memberIds(tx, roster.id);
    tx.run("DELETE FROM roster_members WHERE roster_id = ?", roster.id);

    const KnownPlayers known = knownPlayers(tx, progress);
    // Each batch is made on another thread while the one before it is stored.
    QThreadPool thread;
    const auto prepare = [&](qint64 first, qint64 firstNewId) {
        const std::span rest(members.begin() + std::min<qint64>(first, members.size()), members.end());
        return QtConcurrent::run(&thread, batchOf, rest.first(std::min<size_t>(rest.size(), rowsPerBatch)),
                                 std::cref(known), firstNewId);
    };
    const PlayerId highest = playerIds(tx.select("SELECT max(id) FROM players")).front();
    QFuture<Batch> next = prepare(0, static_cast<qint64>(highest) + 1);
    for (qint64 first = 0; first < members.size(); first += rowsPerBatch) {
        const Batch batch = next.takeResult();
        next = prepare(first + rowsPerBatch, batch.nextNewId);
        // Identities count on from one random number, since scattered ones are slow to index.
        tx.run(
            "INSERT INTO players (id, identity, name, name_key, search_key) SELECT ? + key, ? + key, "
            "CAST(substr(?, start, a) AS TEXT), CAST(substr(?, start + a, b) AS TEXT), "
            "CAST(substr(?, start + a + b, c) AS TEXT) FROM (SELECT key, value >> 36 AS start, "
            "value >> 24 & 4095 AS a, value >> 12 & 4095 AS b, value & 4095 AS c FROM json_each(CAST(? AS TEXT)))",
            batch.firstNewId, QRandomGenerator::system()->generate64() / 4, batch.texts, batch.texts,
            batch.texts, jsonArray(batch.newcomers));
        stopIfCancelled(progress, first, members.size());
        tx.run("INSERT INTO roster_members (roster_id, position, player_id, health) "
               "SELECT ?, ? + key, value >> 21, (value & 2097151) - ? FROM json_each(CAST(? AS TEXT))",
               roster.id, first, healthLimit, jsonArray(batch.places));
        stopIfCancelled(progress, std::min<qint64>(first + rowsPerBatch, members.size()), members.size());
    }
    tx.run("UPDATE roster_members SET by_computer = 1 WHERE +roster_id = ? "
           "AND player_id IN (SELECT value FROM json_each(?))",
           roster.id, idList(byComputer));
    noteFormerMembers(
        tx, name,
        playerIds(tx.select("SELECT value FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM roster_members "
                            "WHERE player_id = value AND roster_id = ?)",
                            idList(before), roster.id)));
    setCurrentRoster(tx, roster.id);
    return roster;
}

} // namespace parlour::storage
