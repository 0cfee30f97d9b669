#include "db/folder_lock.h"

#include "db/file_identity.h"

#include <QFile>
#include <QMutex>
#include <QThread>

#include <map>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace parlour::storage {

FolderLock::~FolderLock() = default;

#ifdef Q_OS_UNIX

/// The open folder, which the threads of a process share.
struct FolderLock::Hold {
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

    int descriptor;
};

FolderLock::FolderLock(const QString &folder, QDeadlineTimer deadline)
{
    static QMutex guard;
    static std::map<std::optional<FileIdentity>, std::weak_ptr<Hold>> holds;
    {
        const QMutexLocker alone(&guard);
        std::erase_if(holds, [](const auto &entry) { return entry.second.expired(); });
        std::weak_ptr<Hold> &shared = holds[FileIdentity::of(folder)];
        m_hold = shared.lock();
        if (!m_hold)
            shared = m_hold = std::make_shared<Hold>(folder);
    }
    while (flock(m_hold->descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK && !m_isBusy) {
        QThread::usleep(200);
        m_isBusy = deadline.hasExpired();
    }
}

#else

FolderLock::FolderLock(const QString & /*folder*/, QDeadlineTimer /*deadline*/) {}

#endif

} // namespace parlour::storage
