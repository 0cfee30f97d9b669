#pragma once

#include <QFont>
#include <QPointer>
#include <QWidget>

namespace parlour {

/// While it lives, the window fills its screen, and everything is enlarged until text is 1/36 of the screen's
/// height. It changes the font, which FlatStyle and zoomed() follow, and the limits of size that the forms
/// set.
class Projector : public QObject {
public:
    explicit Projector(QWidget &window);
    ~Projector() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Limits {
        QPointer<QWidget> widget;
        QSize minimum;
        QSize maximum;
    };

    void enlarge(QWidget &widget);

    QWidget &m_window;
    Qt::WindowStates m_stateBefore;
    QRect m_geometryBefore;
    QFont m_fontBefore;
    QList<Limits> m_limitsBefore;
};

} // namespace parlour
