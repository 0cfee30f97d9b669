#include "games/nim/at_the_table.h"
#include "kit/scene.h"

#include <QScreen>

using namespace parlour;
using namespace parlour::test;

namespace {

/// After an animation, the screen must show what a fresh painting would.
class RepaintingTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;
    std::optional<Window> m_window;

    MainWindow &window() { return **m_window; }

    /// Pixels that differ from a fresh painting by more than rounding.
    int stalePixels(const QString &name)
    {
        auto &scene = control<Scene>(window(), name);
        if (!QTest::qWaitFor([&] { return !scene.isMoving(); }, patience))
            qFatal("The scene did not settle");
        for (int pass = 0; pass < 5; ++pass)
            QCoreApplication::processEvents();
        const QRect box(scene.mapTo(&window(), QPoint()), scene.size());
        const QImage shown = window().screen()->grabWindow(window().winId()).toImage().copy(box);
        const QImage fresh = window().grab(box).toImage();
        int stale = 0;
        for (int y = 0; y < box.height(); ++y) {
            for (int x = 0; x < box.width(); ++x)
                stale += std::abs(qGray(shown.pixel(x, y)) - qGray(fresh.pixel(x, y))) > 24 ? 1 : 0;
        }
        return stale;
    }

private slots:
    void init()
    {
        m_window.emplace(m_sandbox.emplace(), homePage, Speed::Fast);
        must(m_window->session.registerPlayer("Ada", Session::Then::MakeCurrent));
    }

    void cleanup() { m_window.reset(); }

    void casts()
    {
        window().showPage(fishingPage);
        click(window(), "Start trip");
        for (int cast = 1; cast <= 21; ++cast) {
            click(window(), "Cast");
            if (cast < 5 || cast > 18)
                QCOMPARE(stalePixels("Fishing scene"), 0);
        }
    }

    void rolls()
    {
        window().showPage(studioPage);
        for (const char *button : {"Roll", "Roll", "Play rounds", "Roll"}) {
            click(window(), button);
            QCOMPARE(stalePixels("Race"), 0);
        }
    }

    void takes_data()
    {
        QTest::addColumn<int>("heaps");
        QTest::newRow("one heap") << 1;
        QTest::newRow("four heaps") << 4;
    }

    void takes()
    {
        QFETCH(int, heaps);
        window().showPage(nimPage);
        chooseOptions(window(), "Perfect", heaps);
        newGame(window(), 13, 5);
        for (int move = 0; control(window(), "Take").isEnabled(); ++move) {
            if (move == 1)
                click(window(), "Coach");
            click(window(), "Take");
            QCOMPARE(stalePixels("NIM table"), 0);
        }
    }
};

} // namespace

QTEST_MAIN(RepaintingTest)

#include "repainting_test.moc"
