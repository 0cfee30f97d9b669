#pragma once

#include "db/transaction.h"

namespace parlour::storage {

inline constexpr int applicationId = 0x50524C52; ///< "PRLR"

/// What the database holds, and how older ones get there. `db` knows none of the subjects, which supply it.
struct Schema {
    /// The files of the folder `schema/`, without the functions.
    static Schema bundled();

    QByteArray tables;                  ///< Makes a new database of the newest format.
    std::vector<QByteArray> migrations; ///< The first makes format 1, and each other leads to the next.

    /// Adds what a new database starts with.
    std::function<void(Transaction &)> fillNew;
    /// Makes what follows from the migrated data, which no migration then has to.
    std::function<void(Transaction &)> finishUpgrade;
    /// Carries what a restore must not change into the backup's copy, from the present data in `other`.
    std::function<void(Transaction &)> keepOnRestore;
    /// Each loads what play would, so that values are found that are impossible together.
    std::vector<std::function<void(Transaction &)>> checks;

    int format() const { return static_cast<int>(migrations.size()); }
};

/// A file of the folder `schema/`.
QByteArray schemaFile(const QString &name);

/// 64 bits of the text's SHA-256. They are stored, so this must never change.
qint64 digestOf(const QString &text);

/// A statement ends with a semicolon at the end of a line, and a comment with its line. SQLite has no hash
/// function, so each text that a script inserts into `digests (id, digest)` is replaced by its digestOf().
void runScript(Transaction &tx, const QByteArray &script, const Progress &progress = ignoreProgress);

/// The file's format: 0 for an empty database. Aborts for a foreign one, and for one past `newest`.
int formatVersion(Transaction &tx, const QString &path, int newest);

/// Makes an empty database a new one.
void createTables(Transaction &tx, const Schema &schema);
/// From that format to the newest. Foreign keys must be off, or dropping a table would run its cascades.
void migrate(Transaction &tx, const Schema &schema, int format, const Progress &progress);

} // namespace parlour::storage
