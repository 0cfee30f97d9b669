#include "db/database.h"

#include "db/folder_lock.h"

#include <QDir>
#include <QScopedValueRollback>
#include <QSqlError>
#include <QUrl>

namespace parlour::storage {
namespace {

QString uriOf(const QString &path)
{
    // Not QUrl::fromLocalFile(), which makes the server of a UNC path a host. SQLite accepts none.
    const QString absolute = QDir().absoluteFilePath(QDir::fromNativeSeparators(path));
    return (absolute.startsWith('/') ? "file://" : "file:///") + QUrl::toPercentEncoding(absolute, "/:");
}

QString uriFor(const QString &path, Database::Access access)
{
    const QString file = uriOf(path);
    switch (access) {
    case Database::Access::ReadWrite: return file + "?mode=rw";
    case Database::Access::Create:
    case Database::Access::Scratch: return file + "?mode=rwc";
    case Database::Access::Memory: return ":memory:";
    case Database::Access::Inspect: break;
    }
    // Only a writer can roll back a commit that a kill cut short. But it would fold in the write-ahead log of
    // an older format, which must stay as it is until it has been checked.
    return file + (QFile::exists(path + "-wal") ? "?mode=ro" : "?mode=rw");
}

} // namespace

Database::Database(QString path, Access access)
    : m_path(std::move(path)),
      m_access(access),
      m_connectionName(QString::number(reinterpret_cast<quintptr>(this), 16))
{
}

Database::~Database()
{
    close();
}

bool Database::isReplaced() const
{
    const auto present = m_file ? FileIdentity::of(m_path) : std::nullopt;
    return present && present != m_file;
}

Result<> Database::attach(const QString &path)
{
    return maintain([&](Transaction &tx) { tx.run("ATTACH ? AS other", uriOf(path) + "?mode=ro"); });
}

Result<> Database::transact(Lock lock, const std::function<void(Transaction &)> &work)
{
    using namespace std::chrono_literals;
    // SQLite would go on writing to a deleted file without a word.
    if (lock == Lock::Write && m_access == Access::ReadWrite && !QFile::exists(m_path))
        return failure(tr("%1 has been moved or deleted. Put it back and try again."), m_path);
    // The inner one's failure would roll the outer one back, whose further statements would then commit.
    if (m_isInTransaction)
        qFatal("A transaction was begun within another");
    const QScopedValueRollback inTransaction(m_isInTransaction, true);
    // Impatient clicks must not add their waits up.
    bool &wasBusy = lock == Lock::Write ? m_wasWriteBusy : m_wasReadBusy;
    const std::chrono::milliseconds wait = std::exchange(wasBusy, true) ? 50ms : m_wait;
    const FolderLock turn(QFileInfo(m_path).path(), QDeadlineTimer(m_access == Access::Memory ? 0ms : wait));
    if (turn.isBusy() && m_access != Access::Memory)
        return busyError(m_path);
    if (isReplaced())
        close();
    try {
        if (!m_connection)
            connect(wait);
        Transaction tx(*m_connection);
        tx.select("PRAGMA busy_timeout = " + std::to_string(wait.count()));
        // Both take their lock at once. A deferred write would fail without waiting, after another's commit.
        if (lock == Lock::Write) {
            tx.run("BEGIN IMMEDIATE");
        } else if (lock == Lock::Read) {
            tx.run("BEGIN");
            tx.select("PRAGMA schema_version");
        }
        wasBusy = false;
        work(tx);
        if (lock != Lock::None)
            tx.run("COMMIT");
        return {};
    } catch (const Error &error) {
        if (m_connection->isStale)
            close();
        else // This fails, harmlessly, where SQLite has rolled back by itself.
            m_connection->handle.rollback();
        return error;
    } catch (...) {
        close(); // Which rolls back.
        throw;
    }
}

void Database::connect(std::chrono::milliseconds wait)
{
    m_connection.emplace();
    m_connection->handle = QSqlDatabase::addDatabase("QSQLITE", m_connectionName);
    m_connection->file.setFileName(m_path);
    m_connection->isStale = true;
    QSqlDatabase &handle = m_connection->handle;
    handle.setDatabaseName(uriFor(m_path, m_access));
    handle.setConnectOptions(QString("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1").arg(wait.count()));
    Transaction tx(*m_connection);
    if (!handle.open())
        tx.fail(handle.lastError());
    m_file = m_access == Access::Memory ? std::nullopt : FileIdentity::of(m_path);
    // SQLite's advice for files that come from elsewhere, which any may have.
    tx.run("PRAGMA trusted_schema = OFF");
    tx.run("PRAGMA cell_size_check = ON");
    tx.select("PRAGMA secure_delete = ON");
    if (m_access == Access::ReadWrite || m_access == Access::Create) {
        // With a rollback journal, the file alone holds every commit. EXTRA syncs the journal's deletion.
        tx.select("PRAGMA journal_mode = DELETE");
        tx.run("PRAGMA synchronous = EXTRA");
        tx.run("PRAGMA fullfsync = ON"); // Without it, macOS does not flush the disk's own cache.
        tx.run("PRAGMA foreign_keys = ON");
        // The file is then untouched until the commit, so that it can be read and copied during long work.
        tx.run("PRAGMA cache_spill = OFF");
    } else if (m_access == Access::Scratch) {
        tx.select("PRAGMA journal_mode = OFF");
        tx.run("PRAGMA synchronous = OFF");
    }
    // 256 MiB, taken as needed. A job's changed pages stay in it, and would crowd a smaller one.
    tx.run("PRAGMA cache_size = -262144");
    m_connection->isStale = false;
}

void Database::close()
{
    if (!m_connection)
        return;
    m_connection.reset();
    m_file.reset();
    QSqlDatabase::removeDatabase(m_connectionName);
}

} // namespace parlour::storage
