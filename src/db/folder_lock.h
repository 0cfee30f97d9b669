#pragma once

#include <QDeadlineTimer>
#include <QString>

#include <memory>

namespace parlour::storage {

/// Makes Parlour's processes take turns at the databases of one folder. Within a process any number may be
/// held at once, and SQLite keeps the threads apart.
///
/// SQLite's own locks are not enough on Unix: a process loses them when it closes any descriptor of the file,
/// as a file dialog does after a look at it. This is flock() on the folder, which no other close can drop.
/// Nor do they cover an upgrade or a restore, which replace the file, so Windows has a lock of this kind too.
class FolderLock {
public:
    FolderLock(const QString &folder, QDeadlineTimer deadline);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

    /// Whether another process held it until the deadline. A folder that cannot be locked at all is not busy.
    bool isBusy() const { return m_isBusy; }

private:
    struct Hold; ///< The threads of a process share it.

    std::shared_ptr<Hold> m_hold;
    bool m_isBusy = false;
};

} // namespace parlour::storage
