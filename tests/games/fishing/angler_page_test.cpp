#include "games/fishing/on_the_water.h"
#include "games/fishing/ui/angler_view.h"
#include "games/fishing/ui/aquarium_scene.h"
#include "support/data_files.h"
#include "support/window.h"

#include <QAbstractEventDispatcher>
#include <QListWidget>

using namespace parlour;
using namespace parlour::test;
using Phase = AnglerState::Phase;

namespace {

class AnglerPageTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;
    std::optional<Window> m_window;

    MainWindow &window() { return **m_window; }
    AnglerModel &angler() { return m_window->session.host().match<AnglerModel>(); }
    QString told() { return control<Scene>(window(), "Angler scene").accessibleDescription(); }
    static void press(Qt::Key key) { QTest::keyClick(QApplication::focusWidget(), key); }

    /// The classes of the objects that have a timer running.
    QStringList ticking()
    {
        QStringList classes;
        for (QObject *object : window().findChildren<QObject *>()) {
            if (!QAbstractEventDispatcher::instance()->registeredTimers(object).isEmpty())
                classes += object->metaObject()->className();
        }
        return classes;
    }

private slots:
    void init()
    {
        m_window.emplace(m_sandbox.emplace(), fishingPage);
        QObject::disconnect(&m_window->session.host(), &MatchHost::earned, nullptr, nullptr);
        must(m_window->session.registerPlayer("Ada", Session::Then::MakeCurrent));
    }

    void cleanup() { m_window.reset(); }

    void nothingOfItIsMadeUntilItIsChosenAndThenItIsRemembered()
    {
        QVERIFY(!window().findChild<AnglerView *>() && !window().findChild<AquariumScene *>());
        click(window(), "Angler");
        click(window(), "Start");
        m_window.emplace(*m_sandbox, fishingPage);
        QVERIFY(told().contains("Cast 1 of 10"));
        click(window(), "Lucky cast");
        QVERIFY(control(window(), "Cast").isEnabled());
    }

    void aWholeOutingIsPlayedByItsWordsAlone()
    {
        click(window(), "Angler");
        control(window(), "Take my time").click();
        press(Qt::Key_Space);
        for (int presses = 0; presses < 1000 && !told().contains("Trip finished"); ++presses) {
            if (told().contains("landed"))
                click(window(), "Next cast"); // Space is not heard so soon after a result.
            else if (told().contains(QRegularExpression("Wait for|Ease off!|Shadow 1")))
                press(Qt::Key_W);
            else
                window().findChild<AnglerView *>()->primaryButton()->click();
            QCOMPARE(ticking().filter("Angler"), QStringList());
        }
        QCOMPARE(std::ranges::count(angler().state().report->outing.haul, fishing::Species::Nothing), 0);
        QVERIFY(visibleText(window()).contains("Ada landed: "));

        press(Qt::Key_Space);
        QVERIFY(told().contains("Trip finished"));
    }

    void holdingSpaceAimsAndLettingGoThrows()
    {
        click(window(), "Angler");
        press(Qt::Key_Space);
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_Space);
        must(angler().advance(100));
        QTest::keyRelease(QApplication::focusWidget(), Qt::Key_Space);
        QCOMPARE(angler().state().phase, Phase::Fishing);
        QCOMPARE(angler().state().line->reach(), 1700);
    }

    void inRealTimeItSaysHoldAndLetGo()
    {
        click(window(), "Angler");
        QVERIFY(visibleText(window()).contains("Hold to aim, let go over a shadow"));
        press(Qt::Key_Space);
        QVERIFY(findControl(window(), "Hold to aim") && !findControl<QWidget>(window(), "Water"));
        throwAtLargest(angler());
        QSet<QString> advice;
        while (angler().state().phase == Phase::Fishing) {
            if (angler().state().fight())
                advice += told().section('\n', 0, 0).contains("Hold!") ? "Hold!"
                                                                       : told().section('\n', 0, 0).right(7);
            must(fishOn(angler()));
        }
        QCOMPARE(advice, (QSet<QString>{"Hold!", "Let go!"}));
    }

    void leavingPausesAndStopsTheClock()
    {
        click(window(), "Angler");
        click(window(), "Start");
        throwAtLargest(angler());
        QVERIFY(ticking().contains("parlour::AnglerView"));
        window().showPage(homePage);
        QVERIFY(!ticking().contains("parlour::AnglerView"));
        window().showPage(fishingPage);
        QVERIFY(told().startsWith("Paused."));
        QVERIFY(!ticking().contains("parlour::AnglerView"));
        click(window(), "Resume");
        QVERIFY(angler().state().isRunning());

        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY_WITH_TIMEOUT(angler().state().isPaused, patience);
    }

    void theAquariumHoldsTheSpeciesOfEveryMode()
    {
        m_window->preferences.setSpeed(Speed::Normal);
        click(window(), "Aquarium");
        auto &tank = control<AquariumScene>(window(), "Aquarium scene");
        const auto &journal = control<QListWidget>(window(), "Journal");
        QCOMPARE(journal.findItems("Not caught yet", Qt::MatchContains).size(), 16);
        QVERIFY(!ticking().contains("parlour::AquariumScene"));
        click(window(), "Go fishing");
        click(window(), "Cast");
        must(angler().start(fishing::Water::Sea));
        finishOuting(angler());
        click(window(), "Aquarium");
        QVERIFY(journal.item(0)->text().contains(QRegularExpression("(?s)^Minnow.*Caught 1 time")));
        QVERIFY(
            journal.item(15)->text().contains(QRegularExpression("(?s)^Giant Squid.*Your heaviest: .* kg")));
        QVERIFY(ticking().contains("parlour::AquariumScene"));
        click(window(), "Feed the fish");
        QVERIFY(!tank.tank().flakes().empty());

        must(m_window->session.registerPlayer("Bo", Session::Then::MakeCurrent));
        QVERIFY(tank.tank().specimens().empty());
    }

    void noTimerRunsOnAnyPageAtRest()
    {
        m_window->preferences.setSpeed(Speed::Fast);
        click(window(), "Cast");
        click(window(), "Aquarium");
        for (const QString &page : games().pageNames()) {
            if (page == "fishing")
                continue;
            window().showPage({page});
            window().setFocus(); // A text cursor blinks.
            QTRY_COMPARE_WITH_TIMEOUT(ticking(), QStringList(), patience);
        }
    }
};

} // namespace

QTEST_MAIN(AnglerPageTest)

#include "angler_page_test.moc"
