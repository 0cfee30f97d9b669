#pragma once

#include "core/result.h"

#include <QByteArray>

namespace parlour {

/// Writes the whole file or nothing: on failure, a file already at that path is as it was.
Result<> saveFile(const QString &path, const QByteArray &content);

/// The same for content that is too large to hold in memory.
Result<> saveCopy(const QString &sourcePath, const QString &path);

} // namespace parlour
