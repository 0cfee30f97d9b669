#pragma once

#include "core/progress.h"
#include "storage/transaction.h"

// The parts of verify(). Each aborts the transaction at the first damage that it finds.

namespace parlour::storage {

/// The quick look at start-up: the structure of the whole file, in one step that cannot be cancelled.
void checkPages(Transaction &tx, const QString &path);
/// The free pages, and each table's pages, indexes, constraints and references, in any format version.
void checkTables(Transaction &tx, const QString &path, const Progress &progress);
/// Loads what play would resume from. Its values can be possible one by one and impossible together.
void checkGamesInPlay(Transaction &tx, const Progress &progress);

} // namespace parlour::storage
