#include "db/undo_point.h"

#include <QtEndian>

namespace parlour::storage {
namespace {

/// The "file change counter" of SQLite's file format, which each commit that changes anything advances by
/// one.
quint32 commitCount(Transaction &tx)
{
    constexpr int offset = 24;
    const QByteArray header = tx.file().read(offset + 4);
    tx.require(header.size() == offset + 4, "header");
    return qFromBigEndian<quint32>(header.constData() + offset);
}

} // namespace

UndoPoint::UndoPoint(Transaction &tx, const DataFolder &folder, std::optional<BackupReason> backup)
    : m_commitsBefore(commitCount(tx)),
      m_snapshot(backup ? std::nullopt : std::optional(Snapshot::take(tx))),
      m_path(backup ? backUp(tx, folder, *backup) : m_snapshot->path())
{
}

Result<> UndoPoint::goBack(Database &database, const Progress &progress) const
{
    // Emptying a table would run its cascades, on tables that may have been filled already.
    if (auto ready = database.maintain([](Transaction &tx) { tx.run("PRAGMA foreign_keys = OFF"); }); !ready)
        return ready;
    Result<> undone = database.writeWith(m_path, [&](Transaction &tx) {
        if (commitCount(tx) - m_commitsBefore > 1) {
            Transaction::abort({Transaction::tr(
                "That can no longer be undone, because something else has been saved since.")});
        }
        std::vector<std::string> tables;
        for (Rows rows = tx.select("SELECT format('\"%w\"', name) FROM other.sqlite_schema "
                                   "WHERE type = 'table' AND name NOT GLOB 'sqlite_*'");
             rows.next();)
            tables.push_back(rows.text(0).toStdString());
        for (qint64 done = 0; const std::string &table : tables) {
            stopIfCancelled(progress, done++, std::ssize(tables));
            tx.run("DELETE FROM main." + table);
            tx.run(
                std::string("INSERT INTO main.").append(table).append(" SELECT * FROM other.").append(table));
        }
    });
    database.close(); // The next connection has its foreign keys on again.
    return undone;
}

} // namespace parlour::storage
