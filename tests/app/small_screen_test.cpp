
#include "support/players.h"
#include "support/screen.h"
#include "support/window.h"

#include <QScreen>

using namespace parlour;
using namespace parlour::test;

namespace {

/// Leaves room for a title bar.
bool isOnScreen(const QWidget &window)
{
    const QRect screen = window.screen()->availableGeometry();
    return screen.contains(window.geometry()) && window.height() <= screen.height() - 30;
}

} // namespace

/// The window on a screen of 1024×600.
class SmallScreenTest : public QObject {
    Q_OBJECT

private slots:

    void firstWindowFitsTheScreen()
    {
        const Sandbox sandbox;
        const Window window(sandbox, fishingPage);
        QCOMPARE(window->screen()->size(), QSize(1024, 600));
        QVERIFY(isOnScreen(*window));
    }

    void windowFromALargerScreenFits()
    {
        const Sandbox sandbox;
        const QRect large(300, 200, 1500, 900);
        Window(sandbox, fishingPage)->setGeometry(large);
        const Window window(sandbox, fishingPage);
        QVERIFY(isOnScreen(*window));

        window->setGeometry(large);
        emit window->screen()->availableGeometryChanged(window->screen()->availableGeometry());
        QVERIFY(isOnScreen(*window));
    }
};

int main(int argc, char *argv[])
{
    const auto application = applicationOnScreen({1024, 600}, argc, argv);
    SmallScreenTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "small_screen_test.moc"
