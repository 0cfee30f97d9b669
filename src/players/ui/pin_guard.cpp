#include "players/ui/pin_guard.h"

#include "kit/text_dialog.h"

namespace parlour {

void PinGuard::pass(const Step &step) const
{
    if (!m_session.pin().isLocked())
        return step();
    askForText(
        m_parent,
        {tr("Enter the PIN"), tr("This step is for whoever looks after the scores."), tr("PIN"), tr("Go on"),
         TextRequest::Echo::Hidden},
        [&session = m_session](const QString &pin) { return session.pin().enter(pin); }, step);
}

void PinGuard::change(const Step &afterwards) const
{
    pass([&session = m_session, parent = m_parent, afterwards] {
        askForText(
            parent,
            {tr("Choose a PIN"),
             tr("It guards changes to players, groups, seasons and backups, and playing never asks for it. Leave it empty to have none."),
             tr("New PIN"), tr("Save"), TextRequest::Echo::HiddenTwice},
            [&session](const QString &pin) { return session.pin().set(pin); }, afterwards);
    });
}

} // namespace parlour
