#include "players/ui/task_prompt.h"

#include "kit/banner.h"
#include "kit/dialogs.h"
#include "players/ui/pin_guard.h"

namespace parlour {

void askToCarryOut(PlayerTasks &tasks, const Result<PlayerTasks::Proposal> &proposal, Banner &banner)
{
    if (!banner.report(proposal))
        return;
    const auto &whom = proposal->thorough;
    confirm(
        banner.parentWidget(),
        {proposal->question, proposal->consequences, proposal->verb,
         whom ? PlayerTasks::tr("Erase…") : QString()},
        [&tasks, step = *proposal] { tasks.carryOut(step); },
        [&tasks, &banner, whom] { askToCarryOut(tasks, tasks.proposeErasure(*whom), banner); });
}

void reportWithUndo(PlayerTasks &tasks, Banner &banner)
{
    QObject::connect(&tasks.session(), &DataSession::undoChanged, &banner, &Banner::clear);
    QObject::connect(&tasks, &PlayerTasks::failed, &banner,
                     [&](const Error &error) { banner.report(Result<>(error)); });
    QObject::connect(&tasks, &PlayerTasks::succeeded, &banner, [&](const QString &message) {
        banner.say(Banner::Tone::Success, message);
        if (tasks.session().undo())
            banner.offer(PlayerTasks::tr("Undo"),
                         PinGuard(tasks.session(), banner.parentWidget()).before([&] { tasks.undo(); }));
    });
}

} // namespace parlour
