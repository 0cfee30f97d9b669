#include "players/model/pin_lock.h"

#include "players/store/pin.h"

namespace parlour {

bool PinLock::isSet()
{
    return m_session.readOrReport(storage::hasPin);
}

Result<> PinLock::set(const QString &pin)
{
    return m_session.write([&](storage::Transaction &tx) { storage::setPin(tx, pin); });
}

Result<> PinLock::enter(const QString &pin)
{
    return m_session.read([&](storage::Transaction &tx) {
        if (!storage::isPin(tx, pin))
            storage::Transaction::abort({tr("That is not the PIN.")});
        if (m_remembers)
            m_unlocked.setRemainingTime(std::chrono::minutes(2));
    });
}

void PinLock::setRemembers(bool remembers)
{
    m_remembers = remembers;
    m_unlocked.setRemainingTime(0);
}

} // namespace parlour
