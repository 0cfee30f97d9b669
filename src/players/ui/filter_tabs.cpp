#include "players/ui/filter_tabs.h"

#include <QLocale>

namespace parlour {

void FilterTabs::showCounts(const ImportDraft &draft)
{
    using Filter = ImportTableModel::Filter;
    const auto show = [this](Filter filter, const QString &text, int rows) {
        const int tab = static_cast<int>(filter);
        if (tab == count())
            addTab({});
        setTabText(tab, text.arg(QLocale().toString(rows)));
        setTabVisible(tab, rows > 0 || filter == Filter::All || tab == currentIndex());
    };
    int notices = 0;
    for (int row = 0; row < draft.rowCount(); ++row)
        notices += draft.hasNotice(row);
    show(Filter::All, tr("All (%1)"), draft.rowCount());
    show(Filter::New, tr("New (%1)"), draft.count(ImportDraft::Fate::New));
    show(Filter::Known, tr("Known (%1)"), draft.count(ImportDraft::Fate::Known));
    show(Filter::Notices, tr("Notices (%1)"), notices);
    show(Filter::Problems, tr("Problems (%1)"), draft.problemCount());
    update();
}

} // namespace parlour
