#pragma once

#include "db/data_folder.h"

namespace parlour::storage {

/// Takes something out of a database of the newest format.
using Eraser = std::function<void(Transaction &)>;

/// Erases something from every file that Parlour has made in the folder, and leaves no trace of it in their
/// bytes. `eraseHere` does so in the database, and returns what does so in a copy. A damaged copy is deleted.
/// Returns the names of whatever else is in the folder, which is not Parlour's to change.
///
/// Each file changes in one step, and the database last, so what a fault or a kill cuts short can be
/// repeated. Cancel is heard only while nothing has changed.
Result<QStringList> eraseEverywhere(Database &database, const DataFolder &folder,
                                    const std::function<Eraser(Transaction &)> &eraseHere,
                                    const Progress &progress);

} // namespace parlour::storage
