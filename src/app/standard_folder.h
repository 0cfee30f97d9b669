#pragma once

#include <QString>

namespace parlour {

/// Where the data is kept when no folder is given.
struct StandardFolder {
    QString path;
    QString earlierData; ///< Where other data has just been put, because `path` had its own. Usually empty.
};

/// On Windows that is the roaming folder, and the first call moves there what the local one holds.
const StandardFolder &standardFolder();
QString standardSettingsFolder();

/// Moves a data folder, also to another disk. After a kill at any point, the next call finishes the move.
/// While the data is in use or cannot be copied, it stays where it is.
StandardFolder moveDataFolder(const QString &from, const QString &to);

} // namespace parlour
