#pragma once

#include "play/ui/period_box.h"
#include "players/model/player_tasks.h"

#include <QMenu>

namespace parlour {

class Banner;

/// Renames or removes the season that is chosen in a box. Outcomes go to the banner.
class SeasonMenu : public QMenu {
    Q_OBJECT

public:
    SeasonMenu(Session &session, PeriodBox &periods, Banner &banner, QWidget *parent);

    /// The new season is then chosen.
    void askToStart();

private:
    Session &m_session;
    PeriodBox &m_periods;
    PlayerTasks m_tasks{m_session};
};

} // namespace parlour
