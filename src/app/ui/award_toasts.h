#pragma once

#include "play/ui/context.h"

class QMainWindow;
class QStackedWidget;

namespace parlour {

class Toast;

/// Shows earned achievements in a Toast. It waits until the current page's scenes are still, so as not to
/// give a result away.
class AwardToasts : public QObject {
    Q_OBJECT

public:
    /// It is owned by the window.
    AwardToasts(const Context &context, QMainWindow &window, const QStackedWidget &pages);

    /// Awards that are earned while it is paused are shown afterwards.
    void setPaused(bool isPaused);

private:
    void showPending();

    QMainWindow &m_window;
    const QStackedWidget &m_pages;
    bool m_isGentle;
    Toast *m_toast = nullptr;
    std::vector<Award> m_pending;
    bool m_isPaused = false;
};

} // namespace parlour
