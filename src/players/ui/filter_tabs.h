#pragma once

#include "kit/tabs.h"
#include "players/model/import_table_model.h"

namespace parlour {

/// Counts the rows of the import preview by kind. Its tabs stand in the order of ImportTableModel::Filter.
class FilterTabs : public Tabs {
    Q_OBJECT

public:
    using Tabs::Tabs;

    void showCounts(const ImportDraft &draft);
};

} // namespace parlour
