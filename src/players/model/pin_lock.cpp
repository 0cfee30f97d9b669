#include "players/model/pin_lock.h"

#include "players/store/pin.h"

namespace parlour {

PinLock::PinLock(DataSession &session) : m_session(session)
{
    m_unlocked.callOnTimeout(this, &PinLock::lock);
}

void PinLock::lock()
{
    m_unlocked.stop();
    emit locked();
}

bool PinLock::isSet()
{
    return m_session.readOrReport(storage::hasPin);
}

Result<> PinLock::set(const QString &pin)
{
    lock();
    return m_session.write([&](storage::Transaction &tx) { storage::setPin(tx, pin); });
}

Result<> PinLock::enter(const QString &pin)
{
    const auto isRight = m_session.read([&](storage::Transaction &tx) { return storage::isPin(tx, pin); });
    if (!isRight || !*isRight)
        return isRight ? Error{tr("That is not the PIN.")} : isRight.error();
    if (m_remembers) {
        m_unlocked.start(std::chrono::minutes(2));
        emit unlocked();
    }
    return {};
}

void PinLock::setRemembers(bool remembers)
{
    m_remembers = remembers;
    lock();
}

} // namespace parlour
