#pragma once

#include "play/ui/context.h"

class QAction;

namespace parlour {

/// A page, which is built when it is first shown.
struct PageEntry {
    PageId id;
    QString title;
    const char *shortcut;
    Page *(*make)(const Context &);
    QAction *action = nullptr;
    Page *page = nullptr;
};

/// In the order of the rail.
std::vector<PageEntry> listPages(const GameList &games);

} // namespace parlour
