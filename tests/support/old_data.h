#pragma once

#include "support/data_files.h"

namespace parlour::test {

inline QString formatFixture(int format, const char *suffix = "db")
{
    return QString(PARLOUR_FIXTURES "/format-%1.%2").arg(format).arg(suffix);
}

/// A data folder that holds the fixture of that format.
inline storage::DataFolder folderOfFormat(const QString &path, int format)
{
    storage::DataFolder folder = folderAt(path);
    must(folder.create());
    must(saveCopy(formatFixture(format), folder.databasePath()));
    return folder;
}

/// A data folder of format 1: its fixture, and that many more players with ten casts each.
inline storage::DataFolder oldFolder(const QString &path, int morePlayers = 0)
{
    storage::DataFolder folder = folderOfFormat(path, 1);
    const QString newcomers = " FROM players WHERE id > 100";
    tamper(
        folder.databasePath(),
        QString(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %1) INSERT INTO players "
            "SELECT 100 + i, s, s, s FROM (SELECT i, 'p' || (i * 7919 % 1000003) AS s FROM n) WHERE i <= %1;")
                .arg(morePlayers) +
            "INSERT INTO fishers SELECT id, 100, 10, NULL, 0, NULL, NULL" + newcomers +
            "; INSERT INTO catches SELECT id, 0, 1, 10, 1700000000 + id" + newcomers +
            "; INSERT INTO casts SELECT p.id, value, 0, 1, 10, 10 * value, 1700000000 + p.id + 9 * value "
            "FROM players p CROSS JOIN json_each('[1,2,3,4,5,6,7,8,9,10]') WHERE p.id > 100; "
            "PRAGMA journal_mode = WAL");
    return folder;
}

} // namespace parlour::test
