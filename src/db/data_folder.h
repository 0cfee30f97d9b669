#pragma once

#include "base/progress.h"
#include "db/database.h"
#include "db/schema.h"

namespace parlour::storage {

/// The folder that holds parlour.db, and what happens to that file as a whole.
class DataFolder {
    Q_DECLARE_TR_FUNCTIONS(Storage)

public:
    DataFolder(const QString &path, Schema schema);

    const QString &path() const { return m_path; }
    const Schema &schema() const { return m_schema; }
    QString databasePath() const { return m_path + "/parlour.db"; }
    QString backupFolder() const { return m_path + "/backups"; }

    /// Makes the folder if it is missing.
    Result<> create() const;
    /// Fails, as Damaged, if the database is missing though there are backups of it.
    Result<> checkNotLost() const;
    /// Whether prepare() has an upgrade to do, which belongs in a Job.
    bool needsUpgrade() const;
    /// Creates the database, even a lost one, or upgrades it after a backup. A file that is foreign, too new
    /// or damaged is left as it is. One of the newest format is not read through: see verify().
    Result<> prepare(const Progress &progress = ignoreProgress) const;
    /// The full check of the database, which must have been prepared. Writers wait meanwhile.
    Result<> verify(const Progress &progress = ignoreProgress) const;
    /// Renames the database, with its side files, to a name of its own, which is returned: empty if
    /// there was no database. Nothing may have it open.
    Result<QString> setAside() const;

private:
    /// 0 where there is no database yet.
    Result<int> format() const;
    Result<> upgrade(const Progress &progress) const;

    QString m_path;
    Schema m_schema;
};

} // namespace parlour::storage
