#pragma once

#include "db/backups.h"
#include "db/snapshot.h"

namespace parlour::storage {

/// The whole database as it was before one step. Going back to it is exact, and so it is possible only while
/// nothing else has been saved.
class UndoPoint {
public:
    /// To be made within the step's transaction. With a reason, the copy is a backup, which stays.
    UndoPoint(Transaction &tx, const DataFolder &folder, std::optional<BackupReason> backup);

    /// Puts every row back. Refused if there has been any commit beside the step's, by any program.
    Result<> goBack(Database &database, const Progress &progress) const;

private:
    quint32 m_commitsBefore;
    std::optional<Snapshot> m_snapshot;
    QString m_path;
};

} // namespace parlour::storage
