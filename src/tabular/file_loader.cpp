#include "tabular/file_loader.h"

#include "tabular/grid.h"

#include <QCoreApplication>
#include <QDir>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#endif

namespace parlour::tabular {

Result<QByteArray> loadFile(const QString &path, const Progress &progress)
{
    const QString shownName = QDir::toNativeSeparators(path);
    if (QFileInfo(path).isDir())
        return Error{QCoreApplication::translate("FileLoader", "%1 is a folder. Choose a player file in it.")
                         .arg(shownName)};
    const auto unreadable = [&](const QString &cause) {
        return Error{
            QCoreApplication::translate("FileLoader", "Could not read %1: %2.").arg(shownName, cause),
            Error::Kind::Failed};
    };
    QByteArray bytes;
#ifdef Q_OS_UNIX
    constexpr qsizetype blockSize = 1 << 18;
    // QFile would block beyond the reach of Cancel, for ever on a named pipe that nobody writes to.
    const int file =
        ::open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (file < 0)
        return unreadable(qt_error_string(errno));
    const auto closer = qScopeGuard([file] { ::close(file); });
    QByteArray block(blockSize, Qt::Uninitialized);
    for (int pollsForAWriter = 20; bytes.size() <= fileSizeLimit;) {
        if (!progress(0, 0))
            return Error::cancelled();
        pollfd request{file, POLLIN, 0};
        const bool isReady = ::poll(&request, 1, 50) > 0;
        const ssize_t count = ::read(file, block.data(), blockSize);
        if (count > 0)
            bytes.append(block.constData(), count);
        else if (count == 0 && (isReady || --pollsForAWriter == 0))
            break;
        else if (count < 0 && errno != EAGAIN && errno != EINTR)
            return unreadable(qt_error_string(errno));
    }
#else
    QFile file(path);
    if (!progress(0, 0))
        return Error::cancelled();
    if (file.open(QFile::ReadOnly))
        bytes = file.read(fileSizeLimit + 1);
    if (file.error() != QFile::NoError)
        return unreadable(file.errorString());
#endif
    return bytes;
}

} // namespace parlour::tabular
