#include "db/transaction.h"

#include <QSqlError>
#include <QSqlRecord>

namespace parlour::storage {
namespace {

/// SQLite's primary result codes; its header is not there where Qt has its own copy.
enum SqliteCode {
    Permission = 3,
    Busy = 5,
    Locked = 6,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26,
};

} // namespace

bool Rows::next()
{
    if (m_query.next())
        return true;
    if (m_query.lastError().isValid())
        m_transaction.fail(m_query.lastError());
    return false;
}

void Rows::expect()
{
    if (!next())
        m_transaction.damaged(m_query.record().fieldName(0));
}

qint64 Rows::integer(int column, qint64 least, qint64 most) const
{
    const QVariant value = m_query.value(column);
    const qint64 number = value.toLongLong();
    if (value.typeId() != QMetaType::LongLong || value.isNull() || number < least || number > most)
        m_transaction.damaged(m_query.record().fieldName(column) + " = " + value.toString());
    return number;
}

void Transaction::damaged(const QString &place) const
{
    abort(
        damage(tr("%1 is damaged: it holds an impossible value (%2)."), m_connection.file.fileName(), place));
}

void Transaction::fail(const QSqlError &error)
{
    const QString file = m_connection.file.fileName();
    switch (error.nativeErrorCode().toInt() & 0xFF) {
    case Busy:
    case Locked: abort(busyError(file));
    case Full: abort(failure(tr("The disk that holds %1 is full. Free some space and try again."), file));
    case Permission:
    case ReadOnly:
        m_connection.isStale = true;
        abort(failure(tr("%1 or its folder is read-only. Allow writing and try again."), file));
    case CannotOpen:
        abort(failure(
            tr("%1 cannot be opened. Check that it is there, and that it and its folder are not read-only."),
            file));
    case InputOutput:
        abort(failure(
            tr("An input/output error occurred on %1. The disk may be full or faulty. Check it and try again."),
            file));
    case NotADatabase: abort(damage(tr("%1 is damaged, or is not a Parlour database."), file));
    case Corrupt: abort(damage(tr("%1 is damaged (%2)."), file, error.databaseText()));
    default: abort(failure(tr("%1 could not be used (%2)."), file, error.text()));
    }
}

QFile &Transaction::file()
{
    QFile &file = m_connection.file;
    if ((!file.isOpen() && !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) || !file.seek(0))
        abort(failure(tr("%1 could not be used (%2)."), file.fileName(), file.errorString()));
    return file;
}

Error busyError(const QString &path)
{
    return failure(Transaction::tr(
                       "%1 is busy: another program or a long task is writing to it. Try again in a moment."),
                   path);
}

QSqlQuery &Transaction::execute(std::string_view sql, std::initializer_list<QVariant> values)
{
    auto statement = m_connection.statements.find(sql);
    if (statement == m_connection.statements.end()) {
        QSqlQuery prepared(m_connection.handle);
        prepared.setForwardOnly(true);
        if (!prepared.prepare(QString::fromUtf8(sql)))
            fail(prepared.lastError());
        statement = m_connection.statements.emplace(sql, std::move(prepared)).first;
    }
    QSqlQuery &query = statement->second;
    for (int index = 0; const QVariant &value : values)
        query.bindValue(index++, value);
    if (!query.exec())
        fail(query.lastError());
    return query;
}

} // namespace parlour::storage
