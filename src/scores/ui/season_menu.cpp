#include "scores/ui/season_menu.h"

#include "kit/text_dialog.h"
#include "players/ui/pin_guard.h"
#include "players/ui/task_prompt.h"
#include "scores/model/corrections.h"

namespace parlour {

SeasonMenu::SeasonMenu(Session &session, PeriodBox &periods, Banner &banner, QWidget *parent)
    : QMenu(parent), m_session(session), m_periods(periods)
{
    const auto chosen = [this] { return Season{m_periods.period().season, m_periods.currentText()}; };
    const PinGuard guard(session, parent);
    addAction(tr("Rename the season…"), this, guard.before([this, chosen] {
        const QString title = tr("Rename “%1”").arg(isolated(chosen().name));
        askForText(
            parentWidget(), {title, {}, tr("Name of the season"), tr("Rename")},
            [this, id = chosen().id](const QString &name) { return m_session.renameSeason(id, name); });
    }));
    addAction(tr("Remove the season…"), this, guard.before([this, chosen, &banner] {
        askToCarryOut(m_tasks, Corrections::removeSeason(chosen()), banner);
    }));
    reportWithUndo(m_tasks, banner);
}

void SeasonMenu::askToStart()
{
    const TextRequest request{
        tr("Start a new season"),
        tr("Its boards begin empty. Nothing is deleted: earlier seasons and all time stay to be looked at."),
        tr("Name of the season"), tr("Start")};
    askForText(parentWidget(), request, [this](const QString &name) -> Result<> {
        const Result<Season> season = m_session.startSeason(name);
        if (!season)
            return season.error();
        m_periods.choose(Period::of(season->id));
        return {};
    });
}

} // namespace parlour
