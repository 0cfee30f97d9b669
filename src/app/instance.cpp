#include "app/instance.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocalSocket>
#include <QThread>

namespace parlour {
namespace {

using namespace std::chrono_literals;

constexpr int socketWaitMs = 1000;

/// A digest, because a socket's name must be short, and one folder can be spelled in many ways.
QString addressOf(const storage::DataFolder &folder)
{
    const QByteArray digest =
        QCryptographicHash::hash(QDir(folder.path()).canonicalPath().toUtf8(), QCryptographicHash::Sha256);
    return "parlour-" + digest.toHex().left(20);
}

} // namespace

Instance::Instance(const storage::DataFolder &folder)
    : m_address(addressOf(folder)), m_lock(folder.path() + "/parlour.lock")
{
    m_lock.setStaleLockTime(0);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, &Instance::accept);
}

Instance::Role Instance::claim(const Message &message)
{
    // The holder of the lock may be starting or stopping, and so not listening for a moment.
    for (const QDeadlineTimer patience(5s); !patience.hasExpired();) {
        const bool isTaken = !m_lock.tryLock() && m_lock.error() == QLockFile::LockFailedError;
        if (isTaken && send(message))
            return Role::Forwarded;
        // A lock that cannot be made or removed is no reason to stop: the database will name the cause.
        if (!isTaken || !QFileInfo(QFileInfo(m_lock.fileName()).path()).isWritable()) {
            QLocalServer::removeServer(m_address);
            m_server.listen(m_address);
            return Role::First;
        }
        // This clears a lock that a power cut left unreadable, and fails while its holder lives.
        if (!m_lock.removeStaleLockFile())
            QThread::msleep(50);
    }
    return Role::Unanswered;
}

bool Instance::send(const Message &message) const
{
    QLocalSocket socket;
    socket.connectToServer(m_address);
    if (!socket.waitForConnected(socketWaitMs))
        return false;
    QDataStream stream(&socket);
    stream << message.request << message.file << message.page.has_value()
           << message.page.value_or(PageId::Home);
    return socket.waitForBytesWritten(socketWaitMs) || socket.bytesToWrite() == 0;
}

void Instance::accept()
{
    while (QLocalSocket *socket = m_server.nextPendingConnection()) {
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            QDataStream stream(socket);
            stream.startTransaction();
            Message message;
            bool hasPage = false;
            PageId page = PageId::Home;
            stream >> message.request >> message.file >> hasPage >> page;
            if (hasPage && page >= PageId::Home && page <= PageId::Scores)
                message.page = page;
            if (stream.commitTransaction())
                emit received(message);
        });
    }
}

} // namespace parlour
