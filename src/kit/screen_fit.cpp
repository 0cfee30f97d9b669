#include "kit/screen_fit.h"

#include <QApplication>
#include <QLayout>
#include <QScreen>
#include <QWidget>
#include <QWindow>

namespace parlour {
namespace {

/// A window manager tells the real frame only once the window is in view.
constexpr QMargins usualFrame(2, 38, 2, 2);

void fit(QWidget &window)
{
    const bool isFramed = window.windowType() == Qt::Window || window.windowType() == Qt::Dialog;
    if (!isFramed || !window.windowHandle() || window.isMaximized() || window.isFullScreen())
        return;
    const QMargins frame = window.windowHandle()->frameMargins() | usualFrame;
    // A dialog is still on the first screen, until it has been placed over its parent.
    const QRect room =
        (window.parentWidget() ? window.parentWidget() : &window)->screen()->availableGeometry() - frame;
    window.resize(window.size().boundedTo(room.size()));
    if (window.parentWidget()) // On changing screens, a dialog takes the size that its handle has.
        window.windowHandle()->resize(window.size());
    if (!window.testAttribute(Qt::WA_Moved) && !window.windowHandle()->isVisible())
        return; // It is still to be given a place.
    QRect place = window.geometry();
    place.moveTo(std::max(room.left(), std::min(place.left(), room.right() + 1 - place.width())),
                 std::max(room.top(), std::min(place.top(), room.bottom() + 1 - place.height())));
    if (place != window.geometry())
        window.setGeometry(place);
}

/// Qt's minimum size for a window leaves out the lines that wrapping adds.
bool growForWrappedText(QWidget &window)
{
    if (window.windowType() != Qt::Dialog && window.windowType() != Qt::Sheet)
        return false;
    QLayout *layout = window.layout();
    if (!layout || !layout->hasHeightForWidth())
        return false;
    const int needed = layout->totalMinimumHeightForWidth(window.width());
    if (needed <= window.height())
        return false;
    window.resize(window.width(), needed);
    return true;
}

void fitAll()
{
    for (QWidget *window : QApplication::topLevelWidgets()) {
        if (window->isVisible())
            fit(*window);
    }
}

} // namespace

ScreenFit::ScreenFit(QObject *parent) : QObject(parent)
{
    qApp->installEventFilter(this);
    const auto follow = [this](const QScreen *screen) {
        connect(screen, &QScreen::availableGeometryChanged, this, fitAll);
    };
    std::ranges::for_each(QGuiApplication::screens(), follow);
    connect(qApp, &QGuiApplication::screenAdded, this, follow);
    // Queued, because the windows have yet to move to another screen.
    connect(qApp, &QGuiApplication::screenRemoved, this, fitAll, Qt::QueuedConnection);
}

bool ScreenFit::eventFilter(QObject *watched, QEvent *event)
{
    const bool isShown = event->type() == QEvent::Show && !event->spontaneous();
    if ((isShown || event->type() == QEvent::LayoutRequest) && watched->isWidgetType()) {
        auto &widget = *static_cast<QWidget *>(watched);
        if (growForWrappedText(widget) || isShown)
            fit(widget);
    }
    return false;
}

} // namespace parlour
