#pragma once

#include "base/progress.h"
#include "base/result.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <limits>
#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

class QSqlError;

namespace parlour::storage {

class Transaction;

/// Beyond any real game, and small enough that the rules' arithmetic on it cannot overflow.
inline constexpr qint64 largestStored = qint64{1} << 50;

/// The rows of one SELECT. Values are checked as they are read: an impossible one aborts the transaction.
class Rows {
public:
    Rows(Transaction &transaction, QSqlQuery &query) : m_transaction(transaction), m_query(query) {}
    ~Rows() { m_query.finish(); }
    Q_DISABLE_COPY_MOVE(Rows)

    bool next();
    /// Steps to a row that must be there.
    void expect();

    bool isNull(int column) const { return m_query.isNull(column); }
    QString text(int column) const { return m_query.value(column).toString(); }
    QByteArray bytes(int column) const { return m_query.value(column).toByteArray(); }
    bool flag(int column) const { return integer(column, 0, 1) == 1; }
    QDateTime time(int column) const { return QDateTime::fromSecsSinceEpoch(count(column)); }

    qint64 integer(int column, qint64 least = -largestStored, qint64 most = largestStored) const;
    /// Any 64 bits, such as an identity.
    qint64 bits(int column) const
    {
        return integer(column, std::numeric_limits<qint64>::min(), std::numeric_limits<qint64>::max());
    }
    qint64 count(int column) const { return integer(column, 0); }
    int smallCount(int column, int most = std::numeric_limits<int>::max()) const
    {
        return static_cast<int>(integer(column, 0, most));
    }
    template <typename Enum>
    Enum choice(int column, Enum last) const
    {
        return static_cast<Enum>(smallCount(column, static_cast<int>(last)));
    }

private:
    Transaction &m_transaction;
    QSqlQuery &m_query;
};

/// What a Database keeps from one transaction to the next.
struct Connection {
    QSqlDatabase handle;
    QFile file; ///< Opened only to be copied, and then kept: closing it would drop SQLite's locks.
    std::map<std::string, QSqlQuery, std::less<>> statements;
    bool isStale = false; ///< SQLite opens a write-protected file for reading only, until it is opened anew.
};

/// One call of Database::read() or write(), and what the stores speak SQL through. A failure throws an Error,
/// which those two catch and return after rolling back.
class Transaction {
    Q_DECLARE_TR_FUNCTIONS(Storage)

public:
    explicit Transaction(Connection &connection) : m_connection(connection) {}
    Q_DISABLE_COPY_MOVE(Transaction)

    /// Only one Rows may be open for one statement at a time.
    template <typename... Values>
    Rows select(std::string_view sql, const Values &...values)
    {
        return {*this, execute(sql, {bindable(values)...})};
    }

    /// Returns the number of rows changed.
    template <typename... Values>
    int run(std::string_view sql, const Values &...values)
    {
        return execute(sql, {bindable(values)...}).numRowsAffected();
    }

    /// Returns the new row's id.
    template <typename... Values>
    qint64 insert(std::string_view sql, const Values &...values)
    {
        return execute(sql, {bindable(values)...}).lastInsertId().toLongLong();
    }

    /// The one number that a query gives.
    template <typename... Values>
    int count(std::string_view sql, const Values &...values)
    {
        Rows rows = select(sql, values...);
        rows.expect();
        return rows.smallCount(0);
    }

    /// The database file, open at its start and as it was when this transaction began.
    QFile &file();

    /// Rolls back, and makes read() or write() return the error.
    [[noreturn]] static void abort(const Error &error) { throw Error(error); }
    /// Aborts, naming the place of an impossible stored value.
    [[noreturn]] void damaged(const QString &place) const;
    void require(bool condition, const QString &place) const
    {
        if (!condition)
            damaged(place);
    }
    [[noreturn]] void fail(const QSqlError &error);

    static qint64 now() { return QDateTime::currentSecsSinceEpoch(); }

private:
    template <typename T>
    static QVariant bindable(const T &value)
    {
        if constexpr (std::is_enum_v<T> || std::is_integral_v<T>)
            return static_cast<qint64>(value);
        else if constexpr (std::is_same_v<T, std::string_view>)
            return bindable(QString::fromLatin1(value));
        else if constexpr (requires { value.has_value(); })
            return value ? bindable(*value) : QVariant();
        else // The driver binds a null string or byte array as NULL.
            return value.isNull() ? T("") : value;
    }

    QSqlQuery &execute(std::string_view sql, std::initializer_list<QVariant> values);

    Connection &m_connection;
};

/// The value of a step. Its failure is thrown, which aborts the transaction if there is one.
template <typename T>
T orAbort(Result<T> result)
{
    if (!result)
        Transaction::abort(result.error());
    return std::move(*result);
}

/// An Error of the kind Failed, from a sentence that has the path as %1 and any details after it.
Error failure(const QString &sentence, const QString &path, const auto &...details)
{
    return {sentence.arg(QDir::toNativeSeparators(path), details...), Error::Kind::Failed};
}

/// The same of the kind Damaged.
Error damage(const QString &sentence, const QString &path, const auto &...details)
{
    return {failure(sentence, path, details...).message, Error::Kind::Damaged};
}

/// For a database that another connection did not let go of in time.
Error busyError(const QString &path);

/// Reports how far the work in a transaction is, and aborts it if that is answered with a Cancel.
inline void stopIfCancelled(const Progress &progress, qint64 done, qint64 total)
{
    if (!progress(done, total))
        Transaction::abort(Error::cancelled());
}

} // namespace parlour::storage
