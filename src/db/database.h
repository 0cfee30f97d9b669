#pragma once

#include "db/file_identity.h"
#include "db/transaction.h"

namespace parlour::storage {

/// One connection to whichever database file is at a path, made on first use. It belongs to one thread.
/// DataFolder::prepare() is what creates, checks and migrates the file.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Storage)

    template <typename Work>
    using Returned = std::invoke_result_t<Work, Transaction &>;

public:
    enum class Access {
        ReadWrite,
        Create,  ///< As ReadWrite, and a missing file is made.
        Inspect, ///< Changes nothing, but for rolling back a commit that a kill cut short.
        Scratch, ///< For a temporary copy: no journal, no syncs and no foreign keys.
        Memory,  ///< Starts empty and touches no file. The path only names it in messages.
    };

    template <typename Work>
    using ResultOf =
        Result<std::conditional_t<std::is_void_v<Returned<Work>>, std::monostate, Returned<Work>>>;

    explicit Database(QString path, Access access = Access::ReadWrite);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString &path() const { return m_path; }
    /// How long to wait for another connection: at first ten seconds. After a wait in vain it is a moment,
    /// until a read, or a write, has got through.
    void setWait(std::chrono::milliseconds wait) { m_wait = wait; }
    /// Whether another file has taken the place of the open one. The next transaction opens that.
    bool isReplaced() const;
    /// Lets go of the file until the next transaction.
    void close();

    /// Runs `work(Transaction &)` on one consistent view of the data.
    template <typename Work>
    ResultOf<Work> read(Work work)
    {
        return attempt(Lock::Read, work);
    }

    /// Runs `work(Transaction &)` and commits. On success all of it is on disk; on failure none of it.
    template <typename Work>
    ResultOf<Work> write(Work work)
    {
        return attempt(Lock::Write, work);
    }

    /// The same, while statements can read another file's tables as `other.TABLE`.
    template <typename Work>
    ResultOf<Work> writeWith(const QString &otherPath, Work work)
    {
        if (const Result<> attached = attach(otherPath); !attached)
            return attached.error();
        ResultOf<Work> result = write(std::move(work));
        std::ignore = maintain([](Transaction &tx) { tx.run("DETACH other"); });
        return result;
    }

    /// For the few statements that SQLite refuses inside a transaction. Each commits by itself.
    template <typename Work>
    ResultOf<Work> maintain(Work work)
    {
        return attempt(Lock::None, work);
    }

private:
    enum class Lock { None, Read, Write };

    template <typename Work>
    ResultOf<Work> attempt(Lock lock, Work &work)
    {
        ResultOf<Work> result = Error{};
        const Result<> outcome = transact(lock, [&](Transaction &transaction) {
            if constexpr (std::is_void_v<Returned<Work>>) {
                work(transaction);
                result = std::monostate{};
            } else {
                result = work(transaction);
            }
        });
        return outcome ? std::move(result) : outcome.error();
    }

    Result<> transact(Lock lock, const std::function<void(Transaction &)> &work);
    Result<> attach(const QString &path);
    void connect(std::chrono::milliseconds wait);

    QString m_path;
    Access m_access;
    QString m_connectionName;
    std::optional<Connection> m_connection;
    std::optional<FileIdentity> m_file; ///< The one that is open.
    std::chrono::milliseconds m_wait{10'000};
    bool m_isInTransaction = false;
    bool m_wasReadBusy = false;
    bool m_wasWriteBusy = false;
};

} // namespace parlour::storage
