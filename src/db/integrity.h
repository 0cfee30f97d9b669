#pragma once

#include "db/schema.h"

// Each of these aborts the transaction at the first damage that it finds. The path names the file in
// messages.
namespace parlour::storage {

/// The format of a file that must be a Parlour database, and no empty one.
int requireFormat(Transaction &tx, const QString &path, const Schema &schema);

/// Every page, free or in use, and every index, constraint and reference. The file must have each table,
/// column and index of its format.
void checkTables(Transaction &tx, const QString &path, const Schema &schema, int format,
                 const Progress &progress);

/// The full check of a file of the newest format: its tables, and all that play would load from them.
void checkEverything(Transaction &tx, const QString &path, const Schema &schema, const Progress &progress);

/// For a file from elsewhere, before anything in it is run: it defines only what its format does.
void checkDefinitions(Transaction &tx, const QString &path, const Schema &schema, int format);
enum class Extras { All, AllButTables };
/// For a copy of the user's own file: drops what they have added to it, such as a view.
void dropExtras(Transaction &tx, const Schema &schema, int format, Extras which);

} // namespace parlour::storage
