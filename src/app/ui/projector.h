#pragma once

#include <QFont>
#include <QList>
#include <QRect>

class QWidget;

namespace parlour {

/// While it lives, the window fills its screen with the given widgets hidden, and text is 1/36 of the
/// screen's height.
class Projector {
public:
    Projector(QWidget &window, QList<QWidget *> widgetsToHide);
    ~Projector();
    Q_DISABLE_COPY_MOVE(Projector)

private:
    QWidget &m_window;
    QList<QWidget *> m_hiddenWidgets;
    Qt::WindowStates m_stateBefore;
    QRect m_geometryBefore;
    QFont m_fontBefore;
};

} // namespace parlour
