#include "kit/bind_keys.h"

#include <QAbstractButton>
#include <QShortcut>

namespace parlour {

void bindKeys(QAbstractButton *button, const QKeySequence &keys)
{
    QObject::connect(new QShortcut(keys, button), &QShortcut::activated, button, &QAbstractButton::click);
}

} // namespace parlour
