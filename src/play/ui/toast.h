#pragma once

#include "play/achievement.h"

#include <QTimer>
#include <QWidget>

class QMainWindow;

namespace parlour {

/// Shows new achievements, all in one line, beside the menus where it covers nothing. It takes no focus
/// and no click.
class Toast : public QWidget {
    Q_OBJECT

public:
    Toast(QMainWindow &window, bool isGentle);

    /// Shows and announces them, with any that are still on show.
    void add(const std::vector<Award> &awards);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QString textOf(const std::vector<Award> &awards) const;
    void place();

    QMainWindow &m_window;
    bool m_isGentle;
    std::vector<Award> m_awards;
    QTimer m_timer{this};
};

} // namespace parlour
