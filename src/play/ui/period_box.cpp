#include "play/ui/period_box.h"

namespace parlour {

PeriodBox::PeriodBox(QWidget *parent) : ElidedComboBox(parent)
{
    setAccessibleName(tr("Period"));
    setMinimumContentsLength(12);
}

void PeriodBox::follow(Session &session)
{
    list(session.seasons());
    connect(&session, &Session::playersChanged, this, [this, &session] { list(session.seasons()); });
}

void PeriodBox::choose(const Period &period)
{
    const auto found = std::ranges::find(m_periods, period);
    setCurrentIndex(found == m_periods.end() ? 0 : static_cast<int>(found - m_periods.begin()));
}

void PeriodBox::list(const std::vector<Season> &seasons)
{
    QSignalBlocker blocker(this);
    const Period chosen = period();
    clear();
    addItems({tr("All time"), tr("Today")});
    m_periods = {Period(), Period::today()};
    for (const Season &season : seasons) {
        addItem(season.name);
        m_periods.push_back(Period::of(season.id));
    }
    choose(chosen);
    blocker.unblock();
    if (period() != chosen) // Its season has been removed.
        emit currentIndexChanged(currentIndex());
}

} // namespace parlour
