#include "games/fishing/model/fishing_model.h"
#include "games/studio/model/studio_model.h"
#include "support/window.h"

#include <QLineEdit>
#include <QSpinBox>

using namespace parlour;
using namespace parlour::test;

namespace {

/// One press with five repeats, by the way that the platform's keys come, so that shortcuts see them too.
void hold(const Window &window, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    constexpr int presses = 6;
    const QString text = key < Qt::Key_Escape && !modifiers ? QString(QChar(char16_t(key))) : QString();
    for (int press = 0; press < presses; ++press) {
        qt_handleKeyEvent(window->windowHandle(), QEvent::KeyPress, key, modifiers, text, press > 0, 1);
        qt_handleKeyEvent(window->windowHandle(), QEvent::KeyRelease, key, modifiers, text,
                          press < presses - 1, 1);
    }
}

} // namespace

class HeldKeysTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;

private slots:
    void init() { m_sandbox.emplace(); }

    void spaceCastsOnceForEachPress()
    {
        Window window(*m_sandbox, fishingPage);
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        const fishing::Fisher &fisher = window.session.host().match<FishingModel>().fisher();
        int presses = 0;
        for (const char *focus : {"castButton", "log", "waters"}) {
            window->findChild<QWidget *>(focus)->setFocus();
            hold(window, Qt::Key_Space);
            hold(window, Qt::Key_Space);
            presses += 2;
            QCOMPARE(fisher.casts, presses);
        }
        auto &command = control<QLineEdit>(*window, "Command");
        command.setFocus();
        hold(window, Qt::Key_7);
        QCOMPARE(command.text(), "777777");
    }

    void theTimesOverruleAWrongFlag()
    {
        Window window(*m_sandbox, fishingPage);
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        const fishing::Fisher &fisher = window.session.host().match<FishingModel>().fisher();
        quint64 now = 0;
        // Six presses and releases, as X11 sends them: the first release so long after the first press.
        const auto strike = [&](QWidget &widget, int delay, int interval, bool isFlagged) {
            const auto send = [&](QEvent::Type type, bool flag) {
                QKeyEvent event(type, Qt::Key_Space, {}, 65, 32, 0, " ", flag);
                event.setTimestamp(now);
                QCoreApplication::sendEvent(&widget, &event);
            };
            now += 1000;
            for (int press = 0; press < 6; ++press) {
                send(QEvent::KeyPress, isFlagged && press > 0);
                now += press == 0 ? delay : interval;
                send(QEvent::KeyRelease, isFlagged && press < 5);
            }
        };
        int casts = 0;
        for (const char *focus : {"castButton", "log"}) {
            strike(*window->findChild<QWidget *>(focus), 660, 40, false);
            casts += 1;
            QCOMPARE(fisher.casts, casts);
            strike(*window->findChild<QWidget *>(focus), 1, 1, true);
            casts += 6;
            QCOMPARE(fisher.casts, casts);
        }
    }

    void shortcutsAndEnterPlayOnce()
    {
        Window window(*m_sandbox, studioPage);
        auto &model = window.session.host().match<StudioModel>();
        const studio::Table &table = model.table();
        hold(window, Qt::Key_R, Qt::ControlModifier);
        model.job().finishBy(QDeadlineTimer::Forever);
        QCOMPARE(table.roundsDone, 3);
        control<QSpinBox>(*window, "Rounds").setFocus();
        hold(window, Qt::Key_Return);
        model.job().finishBy(QDeadlineTimer::Forever);
        QCOMPARE(table.roundsDone, 6);
    }

    void aDigitChoosesOnceAndEnterTakesOnce()
    {
        const Window window(*m_sandbox, nimPage);
        control<QSpinBox>(*window, "Pieces").setValue(93);
        control<QSpinBox>(*window, "Limit per move").setValue(30);
        click(*window, "New game");
        const auto &count = control<QSpinBox>(*window, "Pieces to take");
        hold(window, Qt::Key_2);
        QCOMPARE(count.value(), 2);
        hold(window, Qt::Key_Return);
        QVERIFY2(visibleText(*window).contains("62 piece"), qPrintable(visibleText(*window)));
    }
};

QTEST_MAIN(HeldKeysTest)
#include "held_keys_test.moc"
