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

void PeriodBox::list(const std::vector<Season> &seasons)
{
    QSignalBlocker blocker(this);
    const Period chosen = period();
    clear();
    addItem(tr("All time"), QVariant::fromValue(Period()));
    addItem(tr("Today"), QVariant::fromValue(Period::today()));
    for (const Season &season : seasons)
        addItem(season.name, QVariant::fromValue(Period::of(season.id)));
    choose(chosen);
    blocker.unblock();
    if (period() != chosen) // Its season has been removed.
        emit currentIndexChanged(currentIndex());
}

} // namespace parlour
