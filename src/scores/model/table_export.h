#pragma once

#include "db/database.h"
#include "play/model/game.h"

namespace parlour {

/// What `--export` takes: the roster, each board that names a table, and each feature.
QStringList exportTables(const GameList &games);
/// The CSV of one of those. Scripts rely on it: nothing in it is localised, and it has no BOM. With a
/// day, only results from then on count.
Result<QByteArray> exportTable(storage::Database &database, const GameList &games, const QString &name,
                               std::optional<QDate> since = {});

} // namespace parlour
