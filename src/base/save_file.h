#pragma once

#include "base/result.h"

#include <QByteArray>

class QIODevice;

namespace parlour {

/// Writes the whole file or nothing; success means that it is on disk. On failure a file already at that
/// path is as it was, unless only the last step failed: the sync of its folder. It never replaces a database
/// or one of its side files.
Result<> saveFile(const QString &path, const QByteArray &content);

/// The same for a copy of a database, which may replace another.
Result<> saveCopy(const QString &sourcePath, const QString &path);
Result<> saveCopy(QIODevice &source, const QString &path);

/// Makes a folder and its missing parents, and sees them onto the disk.
[[nodiscard]] bool makeFolder(const QString &path);

} // namespace parlour
