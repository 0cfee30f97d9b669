#pragma once

#include "ui/kit/art.h"

#include <QAction>
#include <QToolButton>

namespace parlour {

/// Gives the action its icon and the button its action, whose full text is then the button's accessible name.
inline void bindButton(QToolButton *button, QAction *action, const QString &icon)
{
    action->setIcon(art::icon(icon));
    button->setDefaultAction(action);
    button->setAccessibleName(action->text());
}

} // namespace parlour
