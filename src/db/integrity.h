#pragma once

#include "base/progress.h"
#include "db/schema.h"

// The parts of verify(). Each aborts the transaction at the first damage that it finds.

namespace parlour::storage {

/// The quick look at start-up: the structure of the whole file, in one step that cannot be cancelled.
void checkPages(Transaction &tx, const QString &path);
/// Every page, free or in use, and every index, constraint and reference, in any format version. The file
/// must have each table, column and index that the migrations to its format make.
void checkTables(Transaction &tx, const QString &path, const Schema &schema, int format,
                 const Progress &progress);
/// For a file from elsewhere, before anything in it is run: it defines exactly what its migrations would.
void checkDefinitions(Transaction &tx, const QString &path, const Schema &schema, int format);

} // namespace parlour::storage
