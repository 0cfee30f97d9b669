#pragma once

#include "play/ui/context.h"

#include <QTimer>

class QMainWindow;
class QStackedWidget;

namespace parlour {

/// Shows new achievements, all in one line, beside the menus where it covers nothing. It takes no focus
/// and no click. It waits until the current page's scenes are still, so as not to give a result away.
class Toast : public QWidget {
    Q_OBJECT

public:
    Toast(const Context &context, QMainWindow &window, const QStackedWidget &pages);

    /// Awards that are earned while it is paused are shown afterwards.
    void setPaused(bool isPaused);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QString textOf(const std::vector<Award> &awards) const;
    /// Shows and announces them, with any that are still on show.
    void showPending();
    void place();

    QMainWindow &m_window;
    const QStackedWidget &m_pages;
    bool m_isGentle;
    bool m_isPaused = false;
    std::vector<Award> m_pending;
    std::vector<Award> m_awards; ///< Those on show.
    QTimer m_timer{this};
};

} // namespace parlour
