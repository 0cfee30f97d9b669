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

} // namespace parlour
