#include "db/folder_lock.h"

#include "db/file_identity.h"

#include <QCryptographicHash>
#include <QDir>
#include <QMutex>
#include <QThread>

#include <map>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace parlour::storage {

#ifdef Q_OS_WIN

/// A named object, which exists for as long as the process that made it keeps its handle.
struct FolderLock::Hold {
    static QString keyOf(const QString &folder)
    {
        const QByteArray path = QDir(folder).canonicalPath().toCaseFolded().toUtf8();
        return "Global\\parlour-" + QCryptographicHash::hash(path, QCryptographicHash::Sha256).toHex();
    }

    explicit Hold(const QString &folder) : name(keyOf(folder).toStdWString()) {}

    bool isAnothers()
    {
        if (handle)
            return false;
        SetLastError(ERROR_SUCCESS);
        handle.reset(CreateMutexW(nullptr, FALSE, name.c_str()));
        const DWORD error = GetLastError();
        if (error == ERROR_ALREADY_EXISTS)
            handle.reset();
        return error == ERROR_ALREADY_EXISTS || error == ERROR_ACCESS_DENIED; // The latter is another user's.
    }

    std::wstring name;
    std::unique_ptr<void, decltype(&CloseHandle)> handle{nullptr, CloseHandle};
};

#else

/// The open folder.
struct FolderLock::Hold {
    static auto keyOf(const QString &folder) { return FileIdentity::of(folder); }

    explicit Hold(const QString &folder)
        : descriptor(open(QFile::encodeName(folder).data(), O_RDONLY | O_CLOEXEC))
    {
    }
    ~Hold()
    {
        flock(descriptor, LOCK_UN); // A child process that is just starting has a copy of the descriptor.
        close(descriptor);
    }
    Q_DISABLE_COPY_MOVE(Hold)

    bool isAnothers() const { return flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; }

    int descriptor;
};

#endif

FolderLock::FolderLock(const QString &folder, QDeadlineTimer deadline)
{
    static QMutex guard;
    static std::map<decltype(Hold::keyOf(folder)), std::weak_ptr<Hold>> holds;
    QMutexLocker alone(&guard);
    std::erase_if(holds, [](const auto &entry) { return entry.second.expired(); });
    std::weak_ptr<Hold> &shared = holds[Hold::keyOf(folder)];
    m_hold = shared.lock();
    if (!m_hold)
        shared = m_hold = std::make_shared<Hold>(folder);
    while (m_hold->isAnothers() && !m_isBusy) {
        alone.unlock();
        QThread::usleep(200);
        m_isBusy = deadline.hasExpired();
        alone.relock();
    }
}

FolderLock::~FolderLock() = default;

} // namespace parlour::storage
