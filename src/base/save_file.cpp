#include "base/save_file.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

#include <cerrno>
#include <system_error>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace parlour {
namespace {

Error cannotSave(const QString &path, const QString &cause)
{
    return {QCoreApplication::translate("SaveFile", "Could not save %1: %2.")
                .arg(QDir::toNativeSeparators(path), cause),
            Error::Kind::Failed};
}

QString describe(int errorNumber)
{
    return QString::fromLocal8Bit(std::generic_category().message(errorNumber).c_str());
}

/// Returns the error number, or 0.
int syncFile(int descriptor)
{
#ifdef Q_OS_WIN
    return _commit(descriptor) == 0 ? 0 : errno;
#else
#ifdef F_FULLFSYNC // Without it, macOS does not flush the disk's own cache.
    if (fcntl(descriptor, F_FULLFSYNC) == 0)
        return 0;
#endif
    return fsync(descriptor) == 0 ? 0 : errno;
#endif
}

/// Sees a folder's names onto the disk, where the system has a way to. Returns the error number, or 0.
int syncFolder([[maybe_unused]] const QString &path)
{
#ifdef Q_OS_WIN
    return 0;
#else
    const int folder = open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return errno == EACCES ? 0 : errno; // A drop box may be written to, and not read.
    const int error = syncFile(folder);
    close(folder);
    return error == EINVAL ? 0 : error;
#endif
}

bool isDatabase(const QString &path)
{
    const QByteArray signature("SQLite format 3");
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           file.read(signature.size()) == signature;
}

/// SQLite would take a file of such a name for its own, and might already keep data in it.
bool isSideFile(const QString &path)
{
    static const QRegularExpression side("-(wal|shm|journal)$", QRegularExpression::CaseInsensitiveOption);
    return path.contains(side) && isDatabase(QString(path).remove(side));
}

Error belongsToDatabase(const QString &path)
{
    return {QCoreApplication::translate("SaveFile",
                                        "%1 is a database or a backup, or part of one. Choose another name.")
                .arg(QDir::toNativeSeparators(path))};
}

} // namespace

Result<> saveCopy(QIODevice &source, const QString &path)
{
    const QFileInfo named(path);
    const QFileInfo target(named.isSymLink() ? named.symLinkTarget() : path);
    // A log that is left beside a new file would be replayed into it.
    if (isSideFile(target.filePath()) || QFile::exists(target.filePath() + "-wal"))
        return belongsToDatabase(path);
    if (!source.isOpen() && !source.open(QIODevice::ReadOnly))
        return cannotSave(path, source.errorString());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotSave(path, file.errorString());
    while (!source.atEnd()) {
        const QByteArray block = source.read(1 << 20);
        if (block.isEmpty())
            return cannotSave(path, source.errorString());
        if (file.write(block) != block.size())
            return cannotSave(path, file.errorString());
    }
    // commit() ignores a failed sync, and does not sync the folder.
    if (!file.flush())
        return cannotSave(path, file.errorString());
    if (const int error = syncFile(file.handle()))
        return cannotSave(path, describe(error));
    if (!file.commit())
        return cannotSave(path, file.errorString());
    if (const int error = syncFolder(target.absolutePath()))
        return cannotSave(path, describe(error));
    return {};
}

Result<> saveFile(const QString &path, const QByteArray &content)
{
    if (isDatabase(path))
        return belongsToDatabase(path);
    QBuffer source;
    source.setData(content);
    return saveCopy(source, path);
}

Result<> saveCopy(const QString &sourcePath, const QString &path)
{
    QFile source(sourcePath);
    return saveCopy(source, path);
}

bool makeFolder(const QString &path)
{
    const QFileInfo folder(QDir(path).absolutePath());
    if (folder.isDir())
        return true;
    const QString parent = folder.path();
    return parent != folder.filePath() && makeFolder(parent) && QDir().mkpath(path) &&
           syncFolder(parent) == 0;
}

} // namespace parlour
