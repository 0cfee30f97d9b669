#include "players/store/pin.h"

#include <QCryptographicHash>
#include <QUuid>

namespace parlour::storage {
namespace {

constexpr int saltSize = 16;

QByteArray salted(const QByteArray &salt, const QString &pin)
{
    return salt + QCryptographicHash::hash(salt + pin.toUtf8(), QCryptographicHash::Sha256);
}

} // namespace

bool hasPin(Transaction &tx)
{
    return tx.count("SELECT count(pin) FROM choices") > 0;
}

bool isPin(Transaction &tx, const QString &attempt)
{
    Rows rows = tx.select("SELECT pin FROM choices");
    rows.expect();
    return rows.bytes(0) == salted(rows.bytes(0).left(saltSize), attempt);
}

void setPin(Transaction &tx, const QString &pin)
{
    tx.run("UPDATE choices SET pin = ?",
           pin.isEmpty() ? std::nullopt : std::optional(salted(QUuid::createUuid().toRfc4122(), pin)));
}

void keepPin(Transaction &tx)
{
    tx.run("UPDATE main.choices SET pin = ifnull((SELECT pin FROM other.choices), pin)");
}

} // namespace parlour::storage
