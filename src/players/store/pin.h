#pragma once

#include "db/transaction.h"

// The PIN that keeps children's hands off. It is no protection against anyone who can reach the file.

namespace parlour::storage {

bool hasPin(Transaction &tx);
bool isPin(Transaction &tx, const QString &attempt);
/// An empty one removes it.
void setPin(Transaction &tx, const QString &pin);
/// Takes over that of the database `other`, if it has one.
void keepPin(Transaction &tx);

} // namespace parlour::storage
