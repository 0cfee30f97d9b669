#include "core/player_name.h"
#include "storage/known_players.h"
#include "storage/roster_store.h"

#include <QSet>

namespace parlour::storage {
namespace {

constexpr qsizetype rowsPerBatch = 128;

/// Inserts many rows with one statement, since running a statement costs more than storing a row.
class Batch {
public:
    explicit Batch(std::string_view table) : m_table(table) {}

    template <typename... Values>
    void add(Values &&...values)
    {
        m_width = sizeof...(values);
        (m_values.emplace_back(std::forward<Values>(values)), ...);
    }

    void flush(Transaction &tx)
    {
        // Only whole batches and single rows, so that each table needs just two prepared statements.
        if (m_values.size() == m_width * rowsPerBatch) {
            tx.runWith(statement(rowsPerBatch), m_values);
        } else {
            for (qsizetype first = 0; first < m_values.size(); first += m_width)
                tx.runWith(statement(1), m_values.sliced(first, m_width));
        }
        m_values.clear();
    }

private:
    std::string statement(qsizetype rows) const
    {
        std::string row = "(?";
        for (qsizetype column = 1; column < m_width; ++column)
            row += ",?";
        std::string sql = "INSERT OR FAIL INTO " + m_table + " VALUES " + row + ")";
        while (--rows > 0)
            sql.append(",").append(row).append(")");
        return sql;
    }

    std::string m_table;
    qsizetype m_width = 1;
    QVariantList m_values;
};

QSet<qint64> playedByComputer(Transaction &tx, RosterId roster)
{
    QSet<qint64> players;
    Rows rows = tx.select("SELECT player_id FROM roster_members WHERE roster_id = ? AND by_computer", roster);
    while (rows.next())
        players.insert(rows.count(0));
    return players;
}

qint64 highestPlayerId(Transaction &tx)
{
    Rows rows = tx.select("SELECT max(id) FROM players");
    rows.expect();
    return rows.count(0);
}

} // namespace

Roster importRoster(Transaction &tx, const QString &name, const QList<Member> &members,
                    const Progress &progress)
{
    tx.run("PRAGMA cache_size = -65536"); // 64 MiB: no page is written twice.
    tx.run("PRAGMA temp_store = MEMORY"); // For the journal that SQLite keeps of each batch.
    tx.run("INSERT INTO rosters (name, name_key, size) VALUES (?, ?, ?) "
           "ON CONFLICT DO UPDATE SET size = excluded.size",
           name, PlayerName::key(name), members.size());
    const Roster roster = *findRoster(tx, name);
    const QSet<qint64> byComputer = playedByComputer(tx, roster.id);
    tx.run("DELETE FROM roster_members WHERE roster_id = ?", roster.id);

    const KnownPlayers known = knownPlayers(tx, progress);
    qint64 lastId = highestPlayerId(tx);
    Batch newcomers("players (id, name, name_key, search_key)");
    Batch places("roster_members (roster_id, position, player_id, health, by_computer)");
    for (qint64 position = 0; const Member &member : members) {
        const QString key = PlayerName::key(member.name);
        const auto player = known.constFind(key);
        const qint64 id = player == known.cend() ? ++lastId : static_cast<qint64>(*player);
        if (player == known.cend())
            newcomers.add(id, member.name, key, PlayerName::searchKey(member.name));
        places.add(static_cast<qint64>(roster.id), position++, id, member.health, byComputer.contains(id));

        if (position % rowsPerBatch == 0 || position == members.size()) {
            newcomers.flush(tx);
            places.flush(tx);
            if (!progress(position, members.size()))
                Transaction::abort(Error::cancelled());
        }
    }
    setCurrentRoster(tx, roster.id);
    return roster;
}

} // namespace parlour::storage
