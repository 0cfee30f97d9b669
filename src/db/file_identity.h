#pragma once

#include <QFile>

#include <optional>

#include <sys/stat.h>

namespace parlour::storage {

/// Tells a file from another that has taken its path. On Windows, where an open file cannot be replaced, all
/// on one drive are equal.
struct FileIdentity {
    quint64 device = 0;
    quint64 inode = 0;

    /// None if nothing is there.
    static std::optional<FileIdentity> of(const QString &path)
    {
#ifdef Q_OS_WIN
        return QFile::exists(path) ? std::optional(FileIdentity()) : std::nullopt;
#else
        struct stat status = {};
        if (stat(QFile::encodeName(path).constData(), &status) != 0)
            return std::nullopt;
        return FileIdentity{static_cast<quint64>(status.st_dev), status.st_ino};
#endif
    }

    auto operator<=>(const FileIdentity &) const = default;
};

} // namespace parlour::storage
